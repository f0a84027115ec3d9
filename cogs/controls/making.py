"""A control holds no state but its address, so it works for as long as its message is there."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

import discord

from cogs.common.replies import Control, legible
from render.words import clip

#: These ids sit in old messages. Later releases must go on reading them.
ADDRESS: Final = (
    r"(?P<area>panel|game|learn):(?P<table>\d+):(?P<question>[^:]*):(?P<deed>\w+):(?P<detail>.*)"
)

_LABEL: Final = 80
_OPTION: Final = 100


@dataclass(frozen=True, slots=True)
class Address:
    area: str
    deed: str
    table: int = 0
    question: str = ""
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.area}:{self.table}:{self.question}:{self.deed}:{self.detail}"

    @classmethod
    def read(cls, match: re.Match[str]) -> "Address":
        table = int(match["table"])
        return cls(match["area"], match["deed"], table, match["question"], match["detail"])


class _Shown(discord.ui.DynamicItem[discord.ui.Item[Any]], template=ADDRESS):
    """Only ever sent. `presses` hears of what is done with it."""


def button(
    address: Address,
    label: str,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    *,
    disabled: bool = False,
) -> Control:
    text = legible(clip(label, _LABEL), _LABEL)
    return _Shown(
        discord.ui.Button(label=text, style=style, custom_id=str(address), disabled=disabled)
    )


def option(
    value: str, label: str, description: str = "", *, chosen: bool = False
) -> discord.SelectOption:
    return discord.SelectOption(
        label=legible(clip(label, _OPTION), _OPTION),
        value=value,
        description=clip(description, _OPTION) or None,
        default=chosen,
    )


def menu(
    address: Address,
    placeholder: str,
    options: Sequence[discord.SelectOption],
    fewest: int = 1,
    most: int = 1,
) -> Control:
    return _Shown(
        discord.ui.Select(
            custom_id=str(address),
            placeholder=clip(placeholder, _OPTION),
            options=list(options),
            min_values=fewest,
            max_values=most,
        )
    )


def people_menu(address: Address, placeholder: str, most: int) -> Control:
    return _Shown(
        discord.ui.UserSelect(custom_id=str(address), placeholder=placeholder, max_values=most)
    )

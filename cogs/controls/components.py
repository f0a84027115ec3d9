"""Buttons and menus. Each holds only its address, so it works for as long as its message does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final, TypeAlias

import discord

from cogs.common.replies import Control, legible
from render.words import clip

#: These ids sit in old messages, so later releases must go on reading them. Most are
#: area:table:question:deed:detail. A Faro night's have the deed first, and a round for a question.
ADDRESS: Final = (
    r"(?P<area>[a-z]+):(?P<table>\d{1,18}):(?P<first>[^:]*):(?P<second>\w+):(?P<detail>.*)"
)
_DEED_FIRST: Final = "faro"

Style: TypeAlias = discord.ButtonStyle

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
        pair = (
            (self.deed, self.question) if self.area == _DEED_FIRST else (self.question, self.deed)
        )
        return ":".join((self.area, str(self.table), *pair, self.detail))

    @classmethod
    def read(cls, match: re.Match[str]) -> "Address":
        area, pair = match["area"], match.group("first", "second")
        deed, question = pair if area == _DEED_FIRST else reversed(pair)
        return cls(area, deed, int(match["table"]), question, match["detail"])


class _Shown(discord.ui.DynamicItem[discord.ui.Item[Any]], template=ADDRESS):
    """Only ever sent. The router handles its presses."""


def button(
    address: Address,
    label: str,
    style: Style = Style.secondary,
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

"""A control holds nothing but its address, so it works after any number of restarts."""

import re
from collections.abc import Sequence
from typing import Any, Final, NamedTuple

import discord

from cogs.common.replies import Control

#: These ids sit in old messages. Later releases must go on reading them.
ADDRESS: Final = (
    r"faro:(?P<table>\d{1,18}):(?P<deed>\w+):(?P<round>\d{1,6}):(?P<amount>\d{1,6}):(?P<spot>.*)"
)


Style = discord.ButtonStyle


class Address(NamedTuple):
    table: int
    deed: str
    round: int = 0  # or which week, on an invitation
    amount: int = 0
    spot: str = ""

    def __str__(self) -> str:
        return ":".join(map(str, ("faro", *self)))

    @classmethod
    def read(cls, match: re.Match[str]) -> "Address":
        table, round_, amount = (int(match[name]) for name in ("table", "round", "amount"))
        return cls(table, match["deed"], round_, amount, match["spot"])


class _Shown(discord.ui.DynamicItem[discord.ui.Item[Any]], template=ADDRESS):
    """Only ever sent. `presses` hears of what is done with it."""


def button(
    address: Address, label: str, style: Style = Style.secondary, *, disabled: bool = False
) -> Control:
    return _Shown(
        discord.ui.Button(label=label, style=style, custom_id=str(address), disabled=disabled)
    )


def menu(address: Address, placeholder: str, options: Sequence[discord.SelectOption]) -> Control:
    """Each option's value is "amount:spot", and stands for those parts of the address."""
    return _Shown(
        discord.ui.Select(custom_id=str(address), placeholder=placeholder, options=list(options))
    )

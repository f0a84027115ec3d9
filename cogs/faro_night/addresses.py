"""How a Faro night's controls fill in an address, and how a press of one is read back."""

import re
from typing import NamedTuple

from cogs.controls.router import Press
from engine.faro_night.house import HouseRuleError
from render.message import controls as components


def faro_address(
    table: int,
    deed: str,
    round: int = 0,  # noqa: A002
    amount: int = 0,
    spot: str = "",
) -> components.Address:
    """On an invitation, `round` counts the weeks. A menu's values are "amount:spot"."""
    return components.Address("faro", deed, table, str(round), f"{amount}:{spot}")


class FaroPress(NamedTuple):
    table: int
    round: int
    amount: int
    spot: str

    @classmethod
    def read(cls, press: Press) -> "FaroPress":
        detail = press.values[-1] if press.values else press.detail
        parts = re.fullmatch(r"(\d{1,6}):(\d{1,6}):(.*)", f"{press.question}:{detail}", re.ASCII)
        if parts is None:
            raise HouseRuleError("no_such_bet")
        return cls(press.table, int(parts[1]), int(parts[2]), parts[3])

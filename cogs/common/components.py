"""A message's controls and boxes as discord.py wants them."""

from collections.abc import Sequence
from typing import Any, Final

import discord

from render.message.controls import Button, Control, Menu, PeopleMenu
from render.message.mentions import clickable
from render.message.reply import DESCRIPTION_LENGTH, Box

_GOLD: Final = discord.Colour(0xD9A441)
_KINDS: Final = discord.ComponentType


class _Rows(discord.ui.View):
    """Only ever sent, so it needs no items. The router finds a press's handler from its id."""

    def __init__(self, rows: Sequence[Sequence[Control]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # or discord.py would track it

    def to_components(self) -> list[dict[str, Any]]:
        return [
            {"type": _KINDS.action_row.value, "components": [*map(_payload, row)]}
            for row in self._rows
        ]


def as_embed(box: Box) -> discord.Embed:
    description = clickable(box.description, DESCRIPTION_LENGTH)
    return discord.Embed(title=box.title, description=description, colour=_GOLD)


def as_view(rows: Sequence[Sequence[Control]]) -> discord.ui.View | None:
    filled = [row for row in rows if row]
    return _Rows(filled) if filled else None


def _payload(control: Control) -> dict[str, Any]:
    rest: dict[str, object]
    match control:
        case Button(_, label, style, disabled):
            kind, rest = _KINDS.button, {"label": label, "style": style.value, "disabled": disabled}
        case Menu(_, placeholder, options, fewest, most):
            listed = [
                {"value": value, "label": label, "default": chosen}
                | ({"description": description} if description else {})
                for value, label, description, chosen in options
            ]
            kind, rest = _KINDS.string_select, {"placeholder": placeholder, "options": listed}
            rest |= {"min_values": fewest, "max_values": most}
        case PeopleMenu(_, placeholder, most):
            kind, rest = _KINDS.user_select, {"placeholder": placeholder, "max_values": most}
    return {"type": kind.value, "custom_id": control.custom_id, **rest}

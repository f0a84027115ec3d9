"""Discord's modals. Like a button, one holds only its address, and so outlasts a restart."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

import discord

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.responding import Responder
from render.message.controls import Address
from render.words import clip

_LABEL: Final = 45
_ONE_LINE: Final = 100


class Field(NamedTuple):
    key: str
    label: str
    text: str  # what it holds at first
    longest: int = _ONE_LINE
    choices: Mapping[str, str] = {}  # labels by value, for a menu in place of typed text


async def open_form(
    interaction: Interaction, address: Address, title: str, fields: Sequence[Field]
) -> None:
    """At most five fields. The address's handler gets a value for each, in their order."""
    form = discord.ui.Modal(title=clip(title, _LABEL), custom_id=str(address))
    for field in fields:
        form.add_item(discord.ui.Label(text=clip(field.label, _LABEL), component=_input(field)))
    form.stop()  # or discord.py would keep it until it is submitted
    if not await Responder.of(interaction).respond(lambda: interaction.response.send_modal(form)):
        raise DeclinedError(words_of(interaction)("guard-form-late"))


def _input(field: Field) -> discord.ui.Item[Any]:
    if field.choices:
        options = [
            discord.SelectOption(label=label, value=value, default=value == field.text)
            for value, label in field.choices.items()
        ]
        return discord.ui.Select(custom_id=field.key, options=options, required=False)
    return discord.ui.TextInput(
        custom_id=field.key,
        style=discord.TextStyle.paragraph if field.longest > _ONE_LINE else discord.TextStyle.short,
        default=field.text or None,
        required=False,
        max_length=field.longest,
    )

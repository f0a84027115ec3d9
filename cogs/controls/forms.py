"""Discord's modals. Like a button, one holds only its address, and so outlasts a restart."""

import re
from collections.abc import Mapping
from typing import Any, Final

import discord

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.responding import Responder
from cogs.controls.components import ADDRESS, Address
from cogs.controls.router import dispatch
from render.words import clip

_LABEL: Final = 45


async def ask_for_text(
    interaction: Interaction, address: Address, title: str, label: str, text: str, longest: int
) -> None:
    """Open a form that holds `text`. The address's handler gets what is typed as its one value."""
    form = discord.ui.Modal(title=clip(title, _LABEL), custom_id=str(address))
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph,
        default=text or None,
        required=False,
        max_length=longest,
    )
    form.add_item(discord.ui.Label(text=clip(label, _LABEL), component=field))
    form.stop()  # or discord.py would keep it until it is submitted
    if not await Responder.of(interaction).respond(lambda: interaction.response.send_modal(form)):
        raise DeclinedError(words_of(interaction)("guard-form-late"))


async def on_form_submitted(interaction: Interaction) -> None:
    if interaction.type is not discord.InteractionType.modal_submit:
        return
    data: Mapping[str, Any] = interaction.data or {}
    if match := re.fullmatch(ADDRESS, data["custom_id"]):
        typed = [part["component"].get("value") or "" for part in data["components"]]
        await dispatch(interaction, Address.read(match), typed)

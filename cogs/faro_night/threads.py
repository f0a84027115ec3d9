"""Moving a night into a thread, out of a board game's way."""

from contextlib import suppress
from typing import Final

import discord

from cogs.common.base_bot import Interaction
from cogs.common.guard import DISCORD_ERRORS
from cogs.common.language import words_of
from cogs.common.people import person_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import edit
from engine.faro_night.house import HouseRuleError
from render.words import words_for
from services.faro_night.service import FaroNights

_HAS_A_THREAD: Final = 160004


async def move_to_thread(nights: FaroNights, interaction: Interaction, night_id: int) -> None:
    person, offer, channel = person_of(interaction), interaction.message, interaction.channel
    table = await nights.check_host(night_id, person)
    if table.channel_id != interaction.channel_id:
        raise HouseRuleError("moved")
    allowed, public = interaction.app_permissions, words_for(table.language)
    may = allowed.create_public_threads and allowed.send_messages_in_threads
    if not may or offer is None or not isinstance(channel, discord.TextChannel):
        raise DeclinedError(words_of(interaction)("faro-night-cannot-thread"))
    thread_id = await _thread_of(offer, public("faro-night-title"))
    left_behind = await nights.move(night_id, person, channel.id, thread_id)
    # Only the offer is replaced: the hash must stay where it was first posted.
    opening = offer.content.removesuffix(public("faro-night-thread-offer"))
    with suppress(*DISCORD_ERRORS):
        await edit(offer, opening + public("faro-night-moved", thread=f"<#{thread_id}>"))
        if left_behind:
            await channel.get_partial_message(left_behind).delete()


async def _thread_of(message: discord.Message, name: str) -> int:
    try:
        return (await message.create_thread(name=name)).id
    except discord.HTTPException as error:
        if error.code != _HAS_A_THREAD:
            raise
        return message.id  # which is its thread's id too

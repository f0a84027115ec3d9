"""Deletes a server's data 30 days after it has removed the bot."""

import logging
from contextlib import suppress
from datetime import timedelta
from typing import Final

import discord

from cogs.common.base_bot import Bot
from data.store import personal_data
from data.store.queries import retention
from services.upkeep import privacy

KEPT: Final = timedelta(days=30)
_MESSAGES_TRIED: Final = 20

log = logging.getLogger(__name__)


async def forget_lost_servers(bot: Bot) -> None:
    """A server that has an outage is still among `bot.guilds`."""
    store, now = bot.store, bot.store.now()
    known = await store.database.read(personal_data.servers_known)
    present = {guild.id for guild in bot.guilds}
    if not await _owns_database(bot, present, on_all=known <= present):
        return
    absent = await store.database.write(retention.note_absent, known - present, now)
    for guild_id in (guild_id for guild_id, since in absent.items() if now - since >= KEPT):
        try:
            await bot.fetch_guild(guild_id, with_counts=False)  # a second witness
        except (discord.NotFound, discord.Forbidden):
            await privacy.forget_server(store, guild_id)
            log.info("Deleted the data of server %d, which has removed the bot", guild_id)


async def _owns_database(bot: Bot, present: set[int], *, on_all: bool) -> bool:
    """With another application's token, every server would look lost.

    The database belongs to the first application that is on all its servers, or wrote its messages.
    """
    owner, me = await bot.store.fact("application"), str(bot.application_id)
    if owner is None and (on_all or await _wrote_its_messages(bot, present)):
        await bot.store.set_fact("application", owner := me)
    return owner == me


async def _wrote_its_messages(bot: Bot, present: set[int]) -> bool:
    for channel_id, message_id in await bot.store.database.read(
        retention.oldest_messages, present, _MESSAGES_TRIED
    ):
        with suppress(discord.NotFound, discord.Forbidden):
            message = await bot.get_partial_messageable(channel_id).fetch_message(message_id)
            return message.author == bot.user
    return False

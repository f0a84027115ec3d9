"""Mirrors a booking as one of the server's scheduled events, where the bot may create them."""

import logging
from datetime import datetime, timedelta
from typing import Final

import discord
from discord.utils import utcnow

from cogs.common.access import is_public
from cogs.common.responding import DISCORD_ERRORS, describe_failure
from cogs.courier.delivery import Delivery
from render.faro_night.phrases import terms
from render.message.markup import channel_link
from render.words import Words
from services.faro_night.guest_list import MAX_GUESTS
from services.faro_night.messages import Listing

_REVEAL_SECONDS: Final = 30

log = logging.getLogger(__name__)


def may_list(guild: discord.Guild) -> bool:
    return guild.me is not None and guild.me.guild_permissions.create_events


async def update(delivery: Delivery, words: Words, listing: Listing) -> None:
    """The booking stands without its event, so a failure is only logged."""
    guild, channel_id = delivery.bot.get_guild(delivery.owed.guild_id), delivery.owed.channel_id
    if guild is None or not may_list(guild):
        return
    if not is_public(delivery.bot, channel_id):
        listing = Listing(None, listing.options)
    try:
        await _update(guild, channel_link(guild.id, channel_id), words, listing)
    except DISCORD_ERRORS as error:
        log.warning("A scheduled event was not updated: %s", describe_failure(error))


async def interested(delivery: Delivery, at: datetime) -> list[int]:
    """Who has pressed Interested on the event of the night at `at`."""
    guild, channel_id = delivery.bot.get_guild(delivery.owed.guild_id), delivery.owed.channel_id
    if guild is None or not may_list(guild) or not is_public(delivery.bot, channel_id):
        return []
    try:
        for event in await _own_events(guild, channel_link(guild.id, channel_id)):
            if event.start_time == at:
                return [user.id async for user in event.users(limit=MAX_GUESTS) if not user.bot]
    except DISCORD_ERRORS as error:
        log.warning("A scheduled event could not be read: %s", describe_failure(error))
    return []


async def _own_events(guild: discord.Guild, link: str) -> list[discord.ScheduledEvent]:
    """They are found by their place and not by a stored id, so a retry makes no second one."""
    events = await guild.fetch_scheduled_events(with_counts=False)
    return [each for each in events if each.creator_id == guild.me.id and each.location == link]


async def _update(guild: discord.Guild, link: str, words: Words, listing: Listing) -> None:
    now = utcnow()
    event = next((each for each in await _own_events(guild, link) if each.start_time > now), None)
    start, options = listing.at, listing.options
    if start is None or start <= now:
        if event:
            await event.delete()
        return
    end = start + timedelta(seconds=options.rounds * (options.seconds + _REVEAL_SECONDS))
    about = words("faro-night-event-about", terms=terms(words, options))
    if event:
        await event.edit(description=about, start_time=start, end_time=end, location=link)
    else:
        await guild.create_scheduled_event(
            name=words("faro-night-title"),
            description=about,
            start_time=start,
            end_time=end,
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=link,
        )

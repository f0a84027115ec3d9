"""The one rule of access: the bot does nothing for a person that they could not do there
themselves, and shows them nothing that they could not see.

Discord vouches for the channel in which an interaction happens. Anywhere else is looked up.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from enum import IntEnum, auto
from typing import Final, TypeAlias, TypeVar, cast
from weakref import WeakKeyDictionary

import discord
from cachetools import TTLCache

from cogs.common.base_bot import Bot, Interaction
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.responding import DISCORD_ERRORS
from data.store.errors import DeniedError
from data.store.table import SERVER_WIDE, Kind, Table
from services.board_game.table.snapshots import GameInfo

T = TypeVar("T")
Channel: TypeAlias = discord.abc.GuildChannel | discord.Thread

#: How long Discord's answer about a person or a thread is believed.
CACHE_SECONDS: Final = 30
LOOK_UP_ERRORS: Final = (*DISCORD_ERRORS, discord.ClientException)
#: Unknown Channel, Member, User and Command Permissions.
_NOT_THERE: Final = (10003, 10007, 10013, 10066)

_caches: WeakKeyDictionary[Bot, TTLCache[tuple[object, ...], object]] = WeakKeyDictionary()


class Access(IntEnum):
    """What a person may do in a channel. Compare with `>=` from `NO_CHANNEL` on."""

    UNKNOWN = auto()  # Discord did not say: show nothing, and take nothing away
    LEFT = auto()  # not a member of the server
    HIDDEN = auto()
    NO_CHANNEL = auto()  # a member, but the channel is deleted or closed to the bot
    SEES = auto()
    POSTS = auto()


async def access_of(bot: Bot, guild_id: int, user_id: int, channel_id: int) -> Access:
    """For when the person is not here to ask, as when the queue seats them. It never raises."""
    try:
        member = await member_of(bot, guild_id, user_id)
        return await _access(bot, member, channel_id) if member else Access.LEFT
    except LOOK_UP_ERRORS:
        return Access.UNKNOWN


async def access_to(interaction: Interaction, guild_id: int, channel_id: int) -> Access:
    """The same for whoever is asking, which on their own server seldom takes a request."""
    bot, user = interaction.client, interaction.user
    if guild_id != interaction.guild_id or not isinstance(user, discord.Member):
        return await access_of(bot, guild_id, user.id, channel_id)
    if channel_id == interaction.channel_id:
        return _level(interaction.channel, interaction.permissions)
    try:
        return await _access(bot, user, channel_id)
    except LOOK_UP_ERRORS:
        return Access.UNKNOWN


async def check_table(interaction: Interaction, table_id: int) -> None:
    """Before anything is done at a table, or shown of it. Raises `DeclinedError`."""
    bot, words = interaction.client, words_of(interaction)
    try:
        kind, guild_id, channel_id = await bot.store.place_of(table_id)
    except DeniedError as error:
        if error.code == "no_game":
            return  # the handler knows what to say about that
        raise
    if guild_id == interaction.guild_id and (
        channel_id == interaction.channel_id or kind in SERVER_WIDE
    ):
        return
    access = await access_to(interaction, guild_id, channel_id)
    if access < Access.NO_CHANNEL:
        raise DeclinedError(words("access-unknown" if access is Access.UNKNOWN else "access-lost"))
    if guild_id != interaction.guild_id:
        member = await member_of(bot, guild_id, interaction.user.id)
        if member and member.is_timed_out():
            raise DeclinedError(words("access-timed-out"))


async def still_theirs(interaction: Interaction, games: Iterable[GameInfo]) -> list[GameInfo]:
    """A person's own games, less those that they are known to be out of. For lists only."""
    return [
        game
        for game in games
        if not await _is_out(interaction, game.guild_id, game.setup.parent_id or game.channel_id)
    ]


async def own_tables(interaction: Interaction, kind: Kind) -> list[Table]:
    """The same for their open tables of any other kind."""
    tables = await interaction.client.store.tables_of(interaction.user.id, kind)
    return [one for one in tables if not await _is_out(interaction, one.guild_id, one.channel_id)]


async def _is_out(interaction: Interaction, guild_id: int, channel_id: int) -> bool:
    return await access_to(interaction, guild_id, channel_id) in (Access.LEFT, Access.HIDDEN)


async def sees(interaction: Interaction, channel_id: int, parent_id: int | None = None) -> bool:
    """`parent_id` is given for a thread that the bot opened, and so knows to be public."""
    if channel_id == interaction.channel_id:
        return True
    guild_id = interaction.guild_id or 0
    return await access_to(interaction, guild_id, parent_id or channel_id) >= Access.SEES


def sees_cached(interaction: Interaction, channel_id: int) -> bool:
    """For a channel or forum, all of which discord.py keeps. False for any thread."""
    channel = interaction.guild.get_channel(channel_id) if interaction.guild else None
    member = interaction.user
    if channel is None or not isinstance(member, discord.Member):
        return False
    return channel.permissions_for(member).view_channel


def is_public(bot: Bot, channel_id: int) -> bool:
    """Whether every member of the server can see it, as far as the bot can tell."""
    channel = bot.get_channel(channel_id)
    if isinstance(channel, discord.Thread):
        return not channel.is_private() and is_public(bot, channel.parent_id)
    if not isinstance(channel, discord.abc.GuildChannel):
        return False
    shuts_out = any(one.view_channel is False for one in channel.overwrites.values())
    return channel.permissions_for(channel.guild.default_role).view_channel and not shuts_out


async def is_for_all(
    interaction: Interaction, channel_id: int, parent_id: int | None = None
) -> bool:
    """Whether everybody who reads this channel can see that one too."""
    here = interaction.channel_id in (channel_id, parent_id)
    return here or is_public(interaction.client, parent_id or channel_id)


async def moderates(interaction: Interaction, guild_id: int, channel_id: int) -> bool:
    """Manage Channels in that channel or, if it is gone, on the server as a whole."""
    member = interaction.user
    if guild_id != interaction.guild_id or not isinstance(member, discord.Member):
        return False
    if channel_id == interaction.channel_id:
        return interaction.permissions.manage_channels
    try:
        channel = await channel_of(interaction.client, member.guild, channel_id)
        allowed = channel.permissions_for(member) if channel else member.guild_permissions
    except LOOK_UP_ERRORS:
        return False
    return allowed.manage_channels


async def member_of(
    bot: Bot, guild_id: int, user_id: int, *, fresh: bool = False
) -> discord.Member | None:
    """None if they have left the server. Raises one of `LOOK_UP_ERRORS` if that is not known."""
    guild = bot.get_guild(guild_id)
    if guild is None or guild.unavailable:
        raise discord.ClientException("The server cannot be reached.")
    key = ("member", guild_id, user_id)
    return await look_up(bot, key, lambda: guild.fetch_member(user_id), fresh=fresh)


async def channel_of(bot: Bot, guild: discord.Guild, channel_id: int) -> Channel | None:
    """None if it is deleted, or closed to the bot."""

    async def fetch() -> Channel | None:  # an archived thread is not in discord.py's cache
        try:
            return await guild.fetch_channel(channel_id)
        except discord.Forbidden:
            return None

    channel: Channel | None = guild.get_channel_or_thread(channel_id)
    if channel is None:
        channel = await look_up(bot, ("channel", channel_id), fetch)
    return None if isinstance(channel, discord.Thread) and channel.parent is None else channel


async def look_up(
    bot: Bot, key: tuple[object, ...], fetch: Callable[[], Awaitable[T]], *, fresh: bool = False
) -> T | None:
    """Discord's answer, remembered for a moment. None if it knows no such thing."""
    if bot not in _caches:
        _caches[bot] = TTLCache(10_000, CACHE_SECONDS, asyncio.get_running_loop().time)
    cache = _caches[bot]
    if not fresh:
        with suppress(KeyError):
            return cast("T | None", cache[key])
    try:
        found = await fetch()
    except discord.HTTPException as error:
        if error.code not in _NOT_THERE:
            raise
        found = None
    cache[key] = found
    return found


async def _access(bot: Bot, member: discord.Member, channel_id: int) -> Access:
    channel = await channel_of(bot, member.guild, channel_id)
    if channel is None:
        return Access.NO_CHANNEL
    allowed = channel.permissions_for(member)
    if isinstance(channel, discord.Thread) and channel.is_private() and not allowed.manage_threads:
        key = ("in thread", channel_id, member.id)
        if not await look_up(bot, key, lambda: channel.fetch_member(member.id)):
            return Access.HIDDEN
    return _level(channel, allowed)


def _level(channel: object, allowed: discord.Permissions) -> Access:
    if not allowed.view_channel:
        return Access.HIDDEN
    in_thread = isinstance(channel, discord.Thread)
    posts = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    return Access.POSTS if posts else Access.SEES


async def notice_departure(bot: Bot, game: GameInfo, user_id: int) -> bool:
    """Ask Discord whether someone has left the game's server, and if so tell the game.

    Being told unasked would take a privileged intent.
    """
    try:
        if await member_of(bot, game.guild_id, user_id, fresh=True):
            return False
    except LOOK_UP_ERRORS:
        return False  # a failed look-up takes nobody's seat
    await bot.games.seats.left_server(game.id, user_id)
    return True

"""Watches for channels that the bot loses and regains, so that their games wait meanwhile."""

from collections.abc import Callable

import discord
from discord.ext import commands

from cogs.common.base_bot import Bot
from cogs.common.permissions import may_post
from cogs.common.responding import DISCORD_ERRORS
from cogs.courier.retries import Retries
from data.store.errors import DeniedError, StorageError
from data.store.queries.retention import note_deleted_channel
from data.store.table import SERVER_WIDE, Table
from services.runtime.kinds import TableKind


class ChannelWatch(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._lost: dict[int, dict[int, int]] = {}  # by server: each table's channel
        #: For refusals that no event will lift, or that Discord never explained.
        self.retries = Retries()

    async def cog_load(self) -> None:
        for parked in await self._bot.store.outbox.parked():
            self._lost.setdefault(parked.guild_id, {})[parked.table_id] = parked.channel_id

    async def cut_off(self, table_id: int, guild_id: int, channel_id: int) -> None:
        await (await self._kind_of(table_id)).cut_off(table_id)
        self._lost.setdefault(guild_id, {})[table_id] = channel_id

    async def note_deleted(self, table_id: int) -> None:
        """Its channel will never be back, so housekeeping warns its people now."""
        now = self._bot.store.now()
        await self._bot.store.database.write(note_deleted_channel, table_id, now)
        self._bot.dispatch("channel_lost")

    def lost_in(self, guild_id: int, channel_id: int) -> list[int]:
        return [t for t, where in self._lost.get(guild_id, {}).items() if where == channel_id]

    def where_lost(self, table_id: int) -> tuple[int, int] | None:
        """The server and channel of a table that is cut off."""
        for guild_id, tables in self._lost.items():
            if table_id in tables:
                return guild_id, tables[table_id]
        return None

    def looks_open(self, guild_id: int, channel_id: int) -> bool:
        """From the cache. If it says no, an event will tell when that changes."""
        guild = self._bot.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return False
        channel = guild.get_channel_or_thread(channel_id)
        return channel is None or may_post(channel)

    def forget(self, table_id: int) -> None:
        self.retries.remove(table_id)
        for tables in self._lost.values():
            tables.pop(table_id, None)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._lose(guild.id, lambda _: True)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._deleted(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._deleted(thread.guild_id, thread.thread_id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, thread: discord.RawThreadUpdateEvent) -> None:
        guild = self._bot.get_guild(thread.guild_id)
        if guild is None:
            return
        if not thread.data["thread_metadata"].get("locked"):
            await self._regain(guild, only=thread.thread_id)
        elif any(
            table.channel_id == thread.thread_id for table in await self._watched(guild.id)
        ) and await _is_closed(guild, thread.thread_id):
            await self._lose(guild.id, lambda channel_id: channel_id == thread.thread_id)

    @commands.Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        if before.permissions_for(after.guild.me) != after.permissions_for(after.guild.me):
            await self._review(after.guild)

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions and after in after.guild.me.roles:
            await self._review(after.guild)

    @commands.Cog.listener()
    async def on_member_update(self, _: discord.Member, after: discord.Member) -> None:
        """Without the members intent, Discord reports only the bot's own roles."""
        await self._review(after.guild)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_guild_back(self, guild: discord.Guild) -> None:
        if self._bot.is_ready() and self._lost.get(guild.id):
            await self._bot.timekeeper.hold_servers(self._bot.unavailable_servers)  # see on_ready
            await self._regain(guild)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        # The outage goes on record first, or a game resumed now would be given that time twice.
        await self._bot.timekeeper.resume()
        await self._bot.timekeeper.hold_servers(self._bot.unavailable_servers)
        for guild_id in list(self._lost):
            if guild := self._bot.get_guild(guild_id):
                await self._regain(guild)

    async def _review(self, guild: discord.Guild) -> None:
        def closed(channel_id: int) -> bool:
            channel = guild.get_channel_or_thread(channel_id)
            return channel is not None and not may_post(channel)

        await self._lose(guild.id, closed)
        await self._regain(guild)

    async def _deleted(self, guild_id: int, channel_id: int) -> None:
        """A channel's threads go with it."""
        for table in await self._bot.store.open_tables(guild_id):
            places = (table.channel_id, self._bot.kinds[table.kind].parent_of(table))
            if channel_id in places and table.kind not in SERVER_WIDE:
                await self.cut_off(table.id, guild_id, table.channel_id)
                await self.note_deleted(table.id)

    async def _lose(self, guild_id: int, gone: Callable[[int], bool]) -> None:
        for table in await self._watched(guild_id):
            if gone(table.channel_id):
                await self.cut_off(table.id, guild_id, table.channel_id)

    async def _watched(self, guild_id: int) -> list[Table]:
        """Any other table finds out when its next message is refused."""
        tables, kinds = await self._bot.store.open_tables(guild_id), self._bot.kinds
        return [t for t in tables if kinds[t.kind].watches_channel and t.status == "running"]

    async def _kind_of(self, table_id: int) -> TableKind:
        return self._bot.kinds[(await self._bot.store.table(table_id)).kind]

    async def _regain(self, guild: discord.Guild, only: int | None = None) -> None:
        for table_id, channel_id in list(self._lost.get(guild.id, {}).items()):
            if only not in (None, channel_id):
                continue
            try:
                if await _is_open(guild, channel_id):
                    await self.reconnect(guild.id, table_id)
            except (*DISCORD_ERRORS, StorageError):
                self.retries.add(table_id)
                self._bot.store.announce()

    async def reconnect(self, guild_id: int, table_id: int) -> None:
        lost = self._lost[guild_id]
        channel_id = lost.pop(table_id, None)
        if channel_id is None:
            return
        try:
            await (await self._kind_of(table_id)).reconnect(table_id)
        except StorageError:
            lost[table_id] = channel_id
            raise
        except DeniedError:
            # An unreadable game stays paused, but can be ended and say so.
            await self._bot.store.outbox.release(table_id)


async def _is_open(guild: discord.Guild, channel_id: int) -> bool:
    try:
        # An archived thread is not in the cache.
        channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
    except discord.NotFound:
        return False
    return may_post(channel)


async def _is_closed(guild: discord.Guild, channel_id: int) -> bool:
    try:
        return not await _is_open(guild, channel_id)
    except DISCORD_ERRORS:
        return True

"""Runs the timekeeper while clicks can arrive, and tells it of outages and leaps of the clock."""

import asyncio
import contextvars
import logging
import time
from datetime import datetime, timedelta
from typing import Final

import discord
from discord.ext import commands

from cogs.common.base_bot import Bot
from cogs.common.timing.alarm import Alarm
from services.runtime.steady_clock import FreezeWatch, SteadyClock
from services.runtime.timekeeper import HEARTBEAT

#: A leap beyond this is more likely a mistake than a night's sleep, so it must last to be believed.
_PLAUSIBLE: Final = timedelta(days=1)
_DOUBT_SECONDS: Final = 60
_LOOK_AGAIN: Final = timedelta(seconds=5)

log = logging.getLogger(__name__)


class Clock(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._freezes = FreezeWatch()
        # The demo's simulated Discord replaces both clocks, but only in the bot's own context.
        context = contextvars.copy_context()
        self._clock = SteadyClock(
            lambda: context.copy().run(discord.utils.utcnow),
            lambda: context.copy().run(time.monotonic),
            self._freezes.seconds,
        )
        self._alarm = Alarm(self._tick, self._clock.now)
        self._ready = False
        self._cut_off: set[int] = set()  # shards
        self._servers_changed = True
        self._doubted_since: float | None = None

    async def cog_load(self) -> None:
        loop = asyncio.get_running_loop()
        self._freezes.start()
        self._clock.on_leap = lambda: loop.call_soon_threadsafe(self._alarm.ring)
        self._bot.store.clock = self._clock.now
        self._bot.store.due_listeners.append(self._changed)
        self._alarm.start()

    async def cog_unload(self) -> None:
        await self._alarm.stop()
        await self._bot.timekeeper.close()
        self._bot.store.clock = discord.utils.utcnow
        self._freezes.stop()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._ready = self._servers_changed = True
        self._alarm.ring()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._cut_off.add(shard_id)
        self._alarm.ring()

    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_ready")
    async def on_shard_back(self, shard_id: int) -> None:
        self._cut_off.discard(shard_id)
        self._servers_changed = True
        self._alarm.ring()

    @commands.Cog.listener("on_guild_unavailable")
    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def on_server_change(self, _: discord.Guild) -> None:
        self._servers_changed = True
        self._alarm.ring()

    def _changed(self, due: datetime | None) -> None:
        """While games are played, the heartbeat does not slow down."""
        next_beat = self._clock.now() + HEARTBEAT
        self._alarm.ring_by(min(due or next_beat, next_beat))

    async def _tick(self) -> datetime | None:
        """Nobody's time runs while their clicks cannot arrive."""
        timekeeper = self._bot.timekeeper
        await self._follow_leap()
        if not self._ready or self._cut_off:
            await timekeeper.suspend()
            return None
        await timekeeper.resume()
        await self._note_unavailable_servers()
        again = await timekeeper.tick()
        return min(again, self._clock.now() + _LOOK_AGAIN) if self._doubted_since else again

    async def _follow_leap(self) -> None:
        leap = self._clock.leap
        if abs(leap) > _PLAUSIBLE:
            self._doubted_since = self._doubted_since or time.monotonic()
            if time.monotonic() - self._doubted_since < _DOUBT_SECONDS:
                return
        self._doubted_since = None
        if leap:
            log.warning(
                "The clock leapt by %+.0f seconds, or the machine slept. Deadlines move with it",
                leap.total_seconds(),
            )
            await self._bot.timekeeper.leap(leap, lambda: self._clock.accept(leap))

    async def _note_unavailable_servers(self) -> None:
        if self._servers_changed:
            self._servers_changed = False
            try:
                await self._bot.timekeeper.hold_servers(self._bot.unavailable_servers)
            except BaseException:
                self._servers_changed = True
                raise


async def setup(bot: Bot) -> None:
    await bot.add_cog(Clock(bot))

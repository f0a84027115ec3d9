"""Runs the timekeeper while the bot is connected to Discord, and suspends it otherwise."""

import logging
import time
from datetime import datetime
from typing import Final

import discord
from discord.ext import commands

from cogs.common.alarm import Alarm
from cogs.common.base_bot import Bot

_ASLEEP_SECONDS: Final = 30

log = logging.getLogger(__name__)


class Clock(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._alarm = Alarm(self._tick)
        self._ready = False
        self._cut_off: set[int] = set()  # shards
        self._skew = _skew()

    async def cog_load(self) -> None:
        self._bot.store.listeners.append(self._alarm.ring)
        self._alarm.start()

    async def cog_unload(self) -> None:
        await self._alarm.stop()
        await self._bot.timekeeper.close()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._ready = True
        self._alarm.ring()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._cut_off.add(shard_id)
        self._alarm.ring()

    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_ready")
    async def on_shard_back(self, shard_id: int) -> None:
        self._cut_off.discard(shard_id)
        self._alarm.ring()

    async def _tick(self) -> datetime | None:
        """Nobody's time runs while their clicks cannot arrive."""
        timekeeper = self._bot.timekeeper
        before, self._skew = self._skew, _skew()
        if self._skew - before > _ASLEEP_SECONDS:
            log.warning("This machine was asleep for %.0f seconds", self._skew - before)
            timekeeper.overslept()
        if not self._ready or self._cut_off:
            await timekeeper.suspend()
            return None
        await timekeeper.resume()
        return await timekeeper.tick()


def _skew() -> float:
    """It grows while the machine sleeps, since only the wall clock goes on."""
    return discord.utils.utcnow().timestamp() - time.monotonic()


async def setup(bot: Bot) -> None:
    await bot.add_cog(Clock(bot))

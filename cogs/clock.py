"""Deadlines, reminders and computers' moves are rows. This wakes them while Discord is there."""

import logging
from datetime import datetime

from discord.ext import commands

from cogs.common.alarm import Alarm
from cogs.common.services import Bot

log = logging.getLogger(__name__)


class Clock(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._alarm = Alarm(self._tick)
        self._ready = False
        self._cut_off: set[int] = set()  # shards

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
        if not self._ready or self._cut_off:
            await timekeeper.suspend()
            return None
        await timekeeper.resume()
        return await timekeeper.tick()


async def setup(bot: Bot) -> None:
    await bot.add_cog(Clock(bot))

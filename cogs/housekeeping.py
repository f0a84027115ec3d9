"""Once an hour: deletes the games kept long enough, and scrubs the database's log."""

import logging
from datetime import datetime, timedelta
from typing import Final

from discord.ext import commands

from cogs.common.alarm import Alarm
from cogs.common.base_bot import Bot
from services import retention

_INTERVAL: Final = timedelta(hours=1)
_WHILE_BUSY: Final = timedelta(seconds=30)

log = logging.getLogger(__name__)


class Housekeeping(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._alarm = Alarm(self._tidy, bot.store.now)

    async def cog_load(self) -> None:
        self._alarm.start()

    async def cog_unload(self) -> None:
        await self._alarm.stop()

    @commands.Cog.listener()
    async def on_erased(self) -> None:
        if self._bot.store.database.needs_scrub:
            self._alarm.ring()

    async def _tidy(self) -> datetime:
        store, days = self._bot.store, self._bot.keep_days
        if deleted := await retention.sweep(store, timedelta(days=days) if days else None):
            log.info("Deleted %d tables that were over for %d days", deleted, days)
        if store.database.needs_scrub:
            await store.database.scrub()
        return store.now() + (_WHILE_BUSY if store.database.needs_scrub else _INTERVAL)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Housekeeping(bot))

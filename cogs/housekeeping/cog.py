"""Once an hour: backs the database up if that is due, and clears away what is no longer needed."""

import asyncio
import logging
import sqlite3
from datetime import datetime, timedelta
from typing import Final

from discord.ext import commands

from cogs.common.base_bot import Bot
from cogs.common.responding import DISCORD_ERRORS, describe_failure
from cogs.common.timing.alarm import Alarm
from cogs.housekeeping.lost_servers import forget_lost_servers
from cogs.housekeeping.stuck_tables import clear_stuck_tables
from data.store.errors import CannotOpenError, StorageError
from data.store.personal_data import forget_old_withdrawals
from data.store.queries import lessons, retention
from data.store.safe_logging import describe
from services.server.season import quarter_of
from services.upkeep import backups

_INTERVAL: Final = timedelta(hours=1)
_WHILE_BUSY: Final = timedelta(seconds=30)
#: In one transaction, so that no click waits long for the database.
_AT_ONCE: Final = 20

log = logging.getLogger(__name__)


class Housekeeping(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._alarm = Alarm(self._tidy, bot.store.now)

    async def cog_load(self) -> None:
        self._alarm.start()

    async def cog_unload(self) -> None:
        await self._alarm.stop()

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_erased")
    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    @commands.Cog.listener("on_channel_lost")
    async def on_news(self, *_: object) -> None:
        self._alarm.ring()

    async def _tidy(self) -> datetime:
        bot, store = self._bot, self._bot.store
        if not bot.is_ready():
            return store.now() + _INTERVAL
        for chore in (_delete_old_tables, clear_stuck_tables, forget_lost_servers, _keep_copies):
            try:
                await chore(bot)
            except (StorageError, *DISCORD_ERRORS) as error:
                log.warning("Housekeeping must wait (%s)", describe_failure(error))
            except Exception as error:  # the other chores must still be done
                log.error("Housekeeping failed: %s", describe(error))
        if store.database.needs_scrub:
            await store.database.scrub()
        return store.now() + (_WHILE_BUSY if store.database.needs_scrub else _INTERVAL)


async def _delete_old_tables(bot: Bot) -> None:
    store, now, days = bot.store, bot.store.now(), bot.keep_days
    await store.database.write(retention.note_closings, now)
    await store.database.write(forget_old_withdrawals, quarter_of(now).key, now)
    if not days:
        return
    cutoff = now - timedelta(days=days)
    await store.database.write(lessons.delete_untouched, cutoff)
    while count := await store.database.write(retention.delete_closed, cutoff, _AT_ONCE):
        store.database.needs_scrub = True
        log.info("Deleted %d tables that were over for %d days", count, days)


async def _keep_copies(bot: Bot) -> None:
    path, now = bot.store.database.path, bot.store.now()
    try:
        await asyncio.to_thread(backups.back_up_if_due, path, now)
    except (sqlite3.Error, OSError, CannotOpenError) as error:
        log.error("The daily backup failed: %s", error)
    await asyncio.to_thread(backups.delete_old_copies, path, now)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Housekeeping(bot))

"""Posts the messages that tables owe: in order for each table, and many tables at once."""

import asyncio
import logging
from datetime import datetime, timedelta
from typing import Final

import discord
from discord.ext import commands

from cogs.common.alarm import Alarm
from cogs.common.base_bot import Bot
from cogs.common.guard import DISCORD_ERRORS, describe_failure
from cogs.courier.channel_watch import ChannelWatch
from cogs.courier.delivery import Delivery
from cogs.courier.failures import Failure, asked_to_wait, failure_of
from data.store.errors import StorageError
from data.store.outbox import Owed
from data.store.safe_logging import describe

AT_ONCE: Final = 32
_HICCUPS: Final = 3  # more failures in a row are an outage for that table
_REST: Final = timedelta(seconds=20)

log = logging.getLogger(__name__)


class Courier(commands.Cog):
    def __init__(self, bot: Bot, watch: ChannelWatch) -> None:
        self._bot = bot
        self._watch = watch
        self._outbox = bot.store.outbox
        self._alarm = Alarm(self._set_out)
        self._under_way: dict[int, asyncio.Task[None]] = {}  # by table
        self._sent: dict[int, tuple[int, dict[str, int]]] = {}  # by table: an owed id, its parts
        self._rest_until: datetime | None = None

    async def cog_load(self) -> None:
        self._bot.store.listeners.append(self._alarm.ring)
        self._alarm.start()

    async def cog_unload(self) -> None:
        await self._alarm.stop()
        if tasks := list(self._under_way.values()):
            await asyncio.wait(tasks, timeout=3)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._alarm.ring()

    async def _set_out(self) -> datetime | None:
        if not self._bot.is_ready():
            return None
        if self._rest_until and discord.utils.utcnow() < self._rest_until:
            return self._rest_until
        room = AT_ONCE - len(self._under_way)
        for owed in await self._outbox.ready(list(self._under_way), room) if room else ():
            self._under_way[owed.table_id] = asyncio.create_task(self._carry(owed))
        if len(self._under_way) == AT_ONCE:
            return None  # the first to finish rings
        return await self._outbox.next_at(list(self._under_way))

    async def _carry(self, owed: Owed) -> None:
        try:
            await self._attempt(owed)
        except StorageError:
            self._rest_until = discord.utils.utcnow() + _REST
        finally:
            del self._under_way[owed.table_id]
            self._alarm.ring()

    async def _attempt(self, owed: Owed) -> None:
        if self._sent.get(owed.table_id, (None,))[0] != owed.id:
            self._sent[owed.table_id] = (owed.id, {})
        delivery = Delivery(self._bot, owed, self._sent[owed.table_id][1])
        try:
            await self._bot.kinds[owed.kind].present(delivery)
        except StorageError:
            raise
        except DISCORD_ERRORS as error:
            if await self._keep(owed, error):
                return
        except Exception as error:
            log.error("Table %d: a message is skipped: %s", owed.table_id, describe(error))
        await self._outbox.done(owed, delivery.message_id)
        del self._sent[owed.table_id]

    async def _keep(self, owed: Owed, error: Exception) -> bool:
        """Whether the message is worth another try."""
        cause = describe_failure(error)
        match failure_of(error):
            case Failure.PASSING:
                at = await self._outbox.retry(owed, asked_to_wait(error))
                log.warning("Table %d: %s; next try at %s", owed.table_id, cause, f"{at:%X}")
                if owed.attempts >= _HICCUPS:
                    await self._bot.kinds[owed.kind].hold_clocks(owed.table_id, at)
            case Failure.BLOCKED:
                await self._watch.cut_off(owed.table_id, owed.guild_id, owed.channel_id)
                log.warning("Table %d: %s; its messages wait for the channel", owed.table_id, cause)
            case Failure.REJECTED:
                log.error("Table %d: %s; the message is skipped", owed.table_id, cause)
                return False
        return True

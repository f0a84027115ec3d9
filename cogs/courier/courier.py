"""Posts the messages that tables owe: in order for each table, and many tables at once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import Final, TypeAlias

import discord
import msgspec
from discord.ext import commands

from cogs.common.base_bot import Bot, Lister
from cogs.common.error_codes import THREAD_LOCKED, UNKNOWN_CHANNEL
from cogs.common.responding import DISCORD_ERRORS, describe_failure
from cogs.common.timing.alarm import Alarm
from cogs.courier.channel_watch import ChannelWatch
from cogs.courier.delivery import Delivery
from cogs.courier.failures import Failure, asked_to_wait, code_of, failure_of
from cogs.courier.notify import present_notice
from data.store.errors import DeniedError, StorageError
from data.store.outbox import Owed
from data.store.safe_logging import describe
from data.store.table import SERVER_WIDE, Kind
from services.runtime.kinds import TableKind
from services.runtime.notices import NOTICE_KEY, Notice

#: Sends one message that a table owes.
Presenter: TypeAlias = Callable[[Delivery], Awaitable[None]]

AT_ONCE: Final = 32
_HICCUPS: Final = 3  # more failures in a row are an outage for that table
_REST: Final = timedelta(seconds=20)
_PATIENCE_SECONDS: Final = 10  # of somebody who waits for a table's first messages
#: Trying again is no use. Discord reports it when a thread is unlocked.
_NO_RETRY: Final = (UNKNOWN_CHANNEL, THREAD_LOCKED)

log = logging.getLogger(__name__)


class Progress(Enum):
    POSTED = auto()
    DELAYED = auto()
    REFUSED = auto()


class Courier(commands.Cog):
    def __init__(self, bot: Bot, watch: ChannelWatch) -> None:
        self.presenters: dict[Kind, Presenter] = {}
        self._bot = bot
        self._watch = watch
        self._outbox = bot.store.outbox
        self._alarm = Alarm(self._set_out, bot.store.now)
        self._under_way: dict[int, asyncio.Task[None]] = {}  # by table
        self._sent: dict[int, tuple[int, dict[str, int]]] = {}  # by table: an owed id, its parts
        self._rest_until: datetime | None = None
        self._attempt_over = asyncio.Event()

    @classmethod
    def of(cls, bot: Bot) -> "Courier":
        courier = bot.get_cog(cls.__name__)
        assert isinstance(courier, cls)
        return courier

    async def cog_load(self) -> None:
        self._bot.store.outbox_listeners.append(self._alarm.ring)
        self._bot.on_sign_of_life = self._heard_from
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

    async def wait_for(self, table_id: int) -> Progress:
        """Until the messages that a table owes now have been tried, or for ten seconds."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while True:
                    attempt_over = self._attempt_over
                    owes = await self._outbox.owes_now(table_id)
                    stuck = await self._outbox.is_stuck(table_id)
                    if self._watch.where_lost(table_id):
                        return Progress.REFUSED
                    if (stuck or not owes) and table_id not in self._under_way:
                        return Progress.DELAYED if stuck else Progress.POSTED
                    await attempt_over.wait()
        return Progress.DELAYED

    async def discard(self, table_id: int) -> None:
        """Delete a table that could never show itself."""
        await self._bot.store.discard(table_id)
        self._watch.forget(table_id)
        self._sent.pop(table_id, None)

    async def _heard_from(self, guild_id: int, channel_id: int) -> None:
        """Somebody has clicked where the bot's permissions look right."""
        for table_id in self._watch.lost_in(guild_id, channel_id):
            if channel_id not in self._bot.refusals:
                await self._watch.reconnect(guild_id, table_id)
                continue
            if table_id not in self._under_way:
                self._start(table_id, self._try_parked(guild_id, table_id))
            await asyncio.wait([self._under_way[table_id]], timeout=_PATIENCE_SECONDS)

    async def _set_out(self) -> datetime | None:
        now, retries = self._bot.store.now, self._watch.retries
        if not self._bot.is_ready():
            return None
        if self._rest_until and now() < self._rest_until <= now() + _REST:
            return self._rest_until
        room = max(AT_ONCE - len(self._under_way), 0)
        ready, next_at = (
            await self._outbox.look(list(self._under_way), room) if room else ([], None)
        )
        for owed in ready:
            if owed.table_id not in self._under_way:  # a click may have started it meanwhile
                self._start(owed.table_id, self._send(owed))
        if len(self._under_way) >= AT_ONCE:
            return None  # the first to finish rings
        if (table_id := retries.take()) and table_id not in self._under_way:
            where = self._watch.where_lost(table_id)
            if where and self._watch.looks_open(*where):
                self._start(table_id, self._try_parked(where[0], table_id))
            else:
                retries.remove(table_id)
        if (seconds := retries.seconds_to_next()) is None:
            return next_at
        return min(filter(None, [next_at, now() + timedelta(seconds=seconds)]))

    def _start(self, table_id: int, work: Coroutine[None, None, None]) -> None:
        async def carry() -> None:
            try:
                await work
            except StorageError:
                self._rest_until = self._bot.store.now() + _REST
            except DeniedError:  # the operator has deleted the table meanwhile
                self._watch.forget(table_id)
            finally:
                del self._under_way[table_id], self._outbox.sending_since[table_id]
                self._attempt_over.set()
                self._attempt_over = asyncio.Event()
                self._alarm.ring()

        self._outbox.sending_since[table_id] = self._bot.store.now()
        self._under_way[table_id] = asyncio.create_task(carry())

    async def _send(self, owed: Owed) -> None:
        try:
            await self._attempt(owed)
        except DISCORD_ERRORS as error:
            await self._put_off(owed, error)

    async def _try_parked(self, guild_id: int, table_id: int) -> None:
        """The game stays paused until a message really gets through."""
        try:
            while (owed := await self._outbox.first(table_id)) and not await self._attempt(owed):
                pass
        except DISCORD_ERRORS as error:
            log.info("Table %d: still %s", table_id, describe_failure(error))
            if code_of(error) in _NO_RETRY:
                self._watch.retries.remove(table_id)
        else:
            self._watch.retries.add(table_id)  # in case the database fails now
            await self._watch.reconnect(guild_id, table_id)

    async def _attempt(self, owed: Owed) -> bool:
        """Whether the channel took a new message. Raises only what is worth another try."""
        if self._sent.get(owed.table_id, (None,))[0] != owed.id:
            self._sent[owed.table_id] = (owed.id, {})
        delivery = Delivery(self._bot, owed, self._sent[owed.table_id][1])
        try:
            if owed.key == NOTICE_KEY:
                await present_notice(delivery, msgspec.json.decode(owed.payload, type=Notice))
            else:
                await self.presenters[owed.kind](delivery)
        except StorageError:
            raise
        except DISCORD_ERRORS as error:
            if failure_of(error) is not Failure.REJECTED:
                raise
            log.error(
                "Table %d: %s; the message is skipped", owed.table_id, describe_failure(error)
            )
        except Exception as error:
            log.error("Table %d: a message is skipped: %s", owed.table_id, describe(error))
        await self._outbox.done(owed, delivery.message_id)
        self._sent.pop(owed.table_id, None)
        if delivery.reached_channel:
            self._bot.refusals.pop(owed.channel_id, None)
            self._watch.retries.remove(owed.table_id)
        return delivery.reached_channel

    async def _put_off(self, owed: Owed, error: Exception) -> None:
        table_id, cause = owed.table_id, describe_failure(error)
        if isinstance(error, discord.HTTPException) and error.status == 401:
            self._bot.dispatch("token_refused")
        if failure_of(error) is Failure.PASSING:
            wait = asked_to_wait(error, owed.attempts)
            at = await self._outbox.retry(owed, wait)
            log.warning("Table %d: %s; next try at %s", table_id, cause, f"{at:%X}")
            if wait or owed.attempts >= _HICCUPS:
                await self._bot.kinds[owed.kind].hold_clocks(table_id, at)
            return
        self._bot.refusals[owed.channel_id] = code_of(error)
        await self._watch.cut_off(table_id, owed.guild_id, owed.channel_id)
        if code_of(error) == UNKNOWN_CHANNEL and owed.kind not in SERVER_WIDE:
            await self._watch.note_deleted(table_id)
        log.warning("Table %d: %s; its messages wait for the channel", table_id, cause)
        if code_of(error) not in _NO_RETRY:
            self._watch.retries.add(table_id)


def add_table_kind(
    bot: Bot, kind: TableKind, present: Presenter, lister: Lister | None = None
) -> None:
    """Give a kind of table its Discord side, and make it known to the clock and the courier."""
    bot.kinds[kind.name] = kind
    Courier.of(bot).presenters[kind.name] = present
    if lister:
        bot.listers.append(lister)

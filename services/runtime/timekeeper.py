"""Wakes each table when something is due at it, and records the bot's outages."""

import asyncio
import logging
import sqlite3
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice
from typing import Final

from data.store import outages
from data.store.errors import StorageError
from data.store.queries import clock
from data.store.safe_logging import describe
from data.store.store import Store
from data.store.table import Kind
from services.runtime.kinds import TableKind

#: After a crash, the outage counts from the last heartbeat. It slows while nothing is stored.
HEARTBEAT: Final = timedelta(seconds=60)
SLOWEST_HEARTBEAT: Final = timedelta(minutes=30)
MAX_FAILURES: Final = 3
RETRY: Final = timedelta(seconds=20)
#: After a leap ahead. If the clock is put right meanwhile, no booking or season has been missed.
_AFTER_A_LEAP: Final = timedelta(seconds=5)
_AT_ONCE: Final = 64  # of each kind, so that thinking computers never hold up a Faro round

log = logging.getLogger(__name__)


class Timekeeper:
    """It starts suspended: `resume` it once Discord is there."""

    def __init__(self, store: Store, kinds: Mapping[Kind, TableKind]) -> None:
        self._store = store
        self._kinds = kinds
        self._waking: dict[int, asyncio.Task[None]] = {}
        self._load: Counter[Kind] = Counter()
        self.running = False
        self._beat: datetime | None = None
        self._missed_a_beat = False
        self._rest_until: datetime | None = None
        self._stirred = store.now()
        self._set_back: dict[int, Kind] = {}  # tables whose due times are from before a leap back
        self._servers_down: Collection[int] | None = None
        store.due_listeners.append(self._stir)

    async def resume(self) -> None:
        """Record the time since the last heartbeat as an outage, and wake tables again."""
        if self.running:
            return
        await self._end_outage(self._store.now())
        self.running = True
        self._store.announce()

    async def leap(self, by: timedelta, accept: Callable[[], None]) -> None:
        """Move every deadline with the clock. Then `accept` moves the store's clock."""
        running = self.running
        await self.suspend()
        await self._end_outage(self._store.now() + by)
        accept()
        now = self._store.now()
        self.running, self._stirred = running, now
        self._rest_until = now + _AFTER_A_LEAP if by > timedelta() else None
        self._store.announce()

    async def hold_servers(self, down: Collection[int]) -> None:
        """Nothing falls due on these servers, and their tables get the time back afterwards."""
        if down != self._servers_down:
            now = self._store.now()
            await self._store.database.write(outages.hold_servers, down, now)
            self._servers_down = down

    async def suspend(self) -> None:
        """Discord is gone: nothing falls due until `resume`."""
        if self.running:
            self.running = False
            with suppress(StorageError):
                await self._write_beat(self._store.now())

    async def close(self) -> None:
        await self.suspend()
        for task in self._waking.values():
            task.cancel()
        await self.idle()

    async def idle(self) -> None:
        """Wait for the tables that are being woken."""
        await asyncio.gather(*self._waking.values(), return_exceptions=True)

    async def tick(self) -> datetime:
        """Start waking what is due, and say when to tick next, unless the store announces first."""
        now = self._store.now()
        if not self.running:
            return now + HEARTBEAT
        if self._rest_until and now < self._rest_until:
            return self._rest_until
        try:
            if self._beat is None or now - self._beat >= HEARTBEAT / 2:
                await self._write_beat(now)
            busy = list(self._waking)
            full = [kind for kind, load in self._load.items() if load >= _AT_ONCE]
            upcoming = await self._store.database.glance(clock.upcoming, now, busy, full, _AT_ONCE)
        except StorageError:
            return self._rest()
        for table_id, kind in list(islice(self._set_back.items(), _AT_ONCE)):
            if self._start_waking(table_id, kind):
                del self._set_back[table_id]
        next_beat = now + max(HEARTBEAT, min((now - self._stirred) / 4, SLOWEST_HEARTBEAT))
        for table_id, kind, at in upcoming:
            if at > now:
                return min(at, next_beat)
            self._start_waking(table_id, kind)
        return now if len(upcoming) == _AT_ONCE else next_beat

    def _start_waking(self, table_id: int, kind: Kind) -> bool:
        if not self.running or table_id in self._waking or self._load[kind] >= _AT_ONCE:
            return False
        self._load[kind] += 1
        self._waking[table_id] = asyncio.create_task(self._wake(table_id, kind))
        return True

    async def _end_outage(self, now: datetime) -> None:
        def record(db: sqlite3.Connection) -> dict[int, Kind]:
            return outages.tables_with_due_times(db) if outages.end_outage(db, now) else {}

        self._set_back |= await self._store.database.write(record)
        self._beat, self._missed_a_beat = now, False

    async def _write_beat(self, now: datetime) -> None:
        """A database that refuses this write refuses clicks too, which counts as an outage."""
        note = outages.end_outage if self._missed_a_beat else outages.beat
        try:
            await self._store.database.write(note, now)
        except StorageError:
            self._missed_a_beat = True
            raise
        self._beat, self._missed_a_beat = now, False

    def _stir(self, _: datetime | None) -> None:
        self._stirred = self._store.now()

    def _rest(self) -> datetime:
        self._rest_until = self._store.now() + RETRY
        return self._rest_until

    async def _wake(self, table_id: int, kind: Kind) -> None:
        try:
            try:
                await self._kinds[kind].wake(table_id)
            except StorageError:
                raise
            except Exception as error:
                log.error("Table %d failed on what was due: %s", table_id, describe(error))
                await self._count_failure(table_id, kind)
            else:
                await self._forget_failures(table_id)
        except Exception as error:
            log.warning("Table %d must wait: %s", table_id, type(error).__name__)
            self._rest()
        finally:
            del self._waking[table_id]
            self._load[kind] -= 1
        self._store.announce()

    async def _count_failure(self, table_id: int, kind: Kind) -> None:
        async with self._store.edit(table_id) as edit:
            table = edit.table
            table.last_outage = edit.before.last_outage  # its kind has yet to make up for them
            table.failures += 1
            table.due = {name: max(at, edit.now + RETRY) for name, at in table.due.items()}
            if table.failures >= MAX_FAILURES:
                table.failures, table.due, table.waiting_on = 0, {}, set()
                if table.status == "running":
                    table.status = "paused"
                self._kinds[kind].halt(edit)

    async def _forget_failures(self, table_id: int) -> None:
        if await self._store.database.glance(clock.has_failed, table_id):
            await self._store.database.write(clock.forget_failures, table_id)

"""The connections. A whole transaction is one plain function, run in one trip to a thread."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Final, TypeAlias, TypeVar

import aiosqlite

from data.store import schema
from data.store.errors import CannotOpenError, DenialCode, StorageError
from data.store.process_lock import ProcessLock

T = TypeVar("T")
Work: TypeAlias = Callable[[sqlite3.Connection], T]

#: How long a request waits for another program's lock, its time in our own queue included.
PATIENCE_SECONDS: Final = 2.0
#: However long it has queued: our own reader takes the write lock for a moment now and then.
_LEAST_PATIENCE: Final = 0.01
#: Transactions that wait for their turn, from which on the bot is falling behind.
BACKLOG: Final = 16
_SCRUB_SECONDS: Final = 0.5  # writes wait meanwhile

_FAULTS: Final[dict[int, DenialCode]] = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_BUSY: "database_locked",
    sqlite3.SQLITE_LOCKED: "database_locked",
}

log = logging.getLogger(__name__)


def connect(path: Path) -> sqlite3.Connection:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # it holds every hand
    db = sqlite3.connect(
        path, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        # FULL: what was shown survives a power cut too. Erased data is overwritten.
        db.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )
    except sqlite3.Error:
        db.close()
        raise
    return db


def transact(db: sqlite3.Connection, work: Work[T], begin: str = "BEGIN IMMEDIATE") -> T:
    db.execute(begin)
    try:
        result = work(db)
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")
    return result


def empty_log(db: sqlite3.Connection) -> bool:
    """The `-wal` file keeps old copies of deleted rows. False if a long read is still using it."""
    db.execute(f"PRAGMA busy_timeout = {_SCRUB_SECONDS * 1000:.0f}")
    return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


class _Connection(aiosqlite.Connection):
    """Statement by statement, a click would queue for the interpreter a dozen times."""

    async def run(self, work: Work[T]) -> T:
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


class Database:
    """One writer and one reader, so that looking never waits for the disk or for a lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        #: Deleted rows may still be in the `-wal` file, as they may after a crash.
        self.needs_scrub = True
        self._claim: ProcessLock | None = None
        self._writer: _Connection | None = None
        self._reader: _Connection | None = None
        self._queued = 0

    @property
    def backed_up(self) -> bool:
        return self._queued >= BACKLOG

    async def open(self) -> None:
        """Raises `CannotOpenError`."""
        try:
            self._claim = ProcessLock.take(self.path)
            self._writer = await self._connect()
            await self._writer.run(lambda db: schema.migrate(db, self.path))
            self._reader = await self._connect()
        except BaseException as error:
            await self.close()
            if isinstance(error, sqlite3.Error | OSError):
                raise CannotOpenError(f"{self.path} cannot be opened: {error}.") from error
            raise

    async def close(self) -> None:
        connections, self._reader, self._writer = (self._reader, self._writer), None, None
        claim, self._claim = self._claim, None
        for connection in connections:
            if connection is not None:
                await connection.close()
        if claim:
            claim.close()

    async def read(self, work: Work[T]) -> T:
        """Run `work` on one consistent moment. Raises `StorageError`."""
        return await self._run(self._reader, lambda db: transact(db, work, "BEGIN"))

    async def write(self, work: Work[T]) -> T:
        """Run `work` as one transaction. Raises `StorageError`."""
        give_up = time.monotonic() + PATIENCE_SECONDS

        def patiently(db: sqlite3.Connection) -> T:
            patience = max(_LEAST_PATIENCE, give_up - time.monotonic())
            db.execute(f"PRAGMA busy_timeout = {patience * 1000:.0f}")
            return transact(db, work)

        return await self._run(self._writer, patiently)

    async def scrub(self) -> None:
        """Leave no copy of deleted rows on disk, or else set `needs_scrub`."""
        self.needs_scrub = True
        self.needs_scrub = not await self._run(self._writer, empty_log)

    async def _connect(self) -> _Connection:
        # Opened first, since aiosqlite leaves its thread behind if that fails.
        db = await asyncio.to_thread(connect, self.path)
        connection = _Connection(lambda: db, iter_chunk_size=64)
        # A program that forgets `close` must still be able to exit. Every commit is on disk.
        connection._thread.daemon = True
        await connection
        return connection

    async def _run(self, connection: _Connection | None, work: Work[T]) -> T:
        if connection is None:
            raise StorageError("database_failed")
        self._queued += 1
        try:
            return await connection.run(work)
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.DatabaseError as error:
            log.warning("The database failed: %s", error)
            primary = getattr(error, "sqlite_errorcode", 0) & 0xFF
            raise StorageError(_FAULTS.get(primary, "database_failed")) from error
        finally:
            self._queued -= 1

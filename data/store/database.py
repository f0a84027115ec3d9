"""The connections. A whole transaction is one plain function, run in one trip to a thread."""

import asyncio
import logging
import os
import sqlite3
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Concatenate, Final, ParamSpec, TypeAlias, TypeVar

import aiosqlite
from filelock import FileLock, Timeout

from data.store import schema
from data.store.errors import CannotOpenError, DenialCode, StorageError

T = TypeVar("T")
More = ParamSpec("More")
Work: TypeAlias = Callable[[sqlite3.Connection], T]
#: Work that takes more arguments after the connection.
Query: TypeAlias = Callable[Concatenate[sqlite3.Connection, More], T]
_Write: TypeAlias = tuple[Work[object], Future[Any]]

OLDEST_SQLITE: Final = (3, 35)
#: How long a request waits for another program's lock, its time in our own queue included.
PATIENCE_SECONDS: Final = 2.0
#: However long it has queued: our own reader takes the write lock for a moment now and then.
_LEAST_PATIENCE: Final = 0.01
_MOST_TOGETHER: Final = 32  # writes in one commit
_SLOW_GLANCE: Final = 0.1
_SLOW_FOR: Final = 10.0
_SCRUB_SECONDS: Final = 0.5  # writes wait meanwhile

_FAULTS: Final[dict[int, DenialCode]] = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_BUSY: "database_locked",
    sqlite3.SQLITE_LOCKED: "database_locked",
}

log = logging.getLogger(__name__)


def check_usable(path: Path) -> None:
    """Raises `CannotOpenError` for what would otherwise fail later, or with no useful message."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise CannotOpenError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Ante Up needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or later. Use a newer Python, or Docker."
        )
    folder = next(parent for parent in path.absolute().parents if os.access(parent, os.F_OK))
    for needed in (folder, path):
        if os.access(needed, os.F_OK) and not os.access(needed, os.W_OK):
            raise CannotOpenError(
                f"{needed} cannot be written by this user, and the database needs it. "
                "Give them the right to, or set ANTEUP_DATABASE to another place."
            )


def claim(path: Path) -> AbstractContextManager[object]:
    """Keeps other processes from running on a database, until it is left or we die."""
    check_usable(path)
    try:
        lock = FileLock(f"{path.resolve()}.lock", is_singleton=True, thread_local=False)
        return lock.acquire(blocking=False)
    except Timeout:
        raise CannotOpenError(
            f"Another Ante Up process is already running on {path}. Stop that one first."
        ) from None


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


def transact(
    db: sqlite3.Connection, work: Work[T], begin: str = "BEGIN IMMEDIATE", end: str = "COMMIT"
) -> T:
    db.execute(begin)
    try:
        result = work(db)
        db.execute(end)
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")
    return result


def _commit_together(db: sqlite3.Connection, queue: deque[_Write]) -> None:
    """The writes that are waiting share one wait for the disk. One that raises is undone alone."""
    taken = [queue.popleft()]

    def each(db: sqlite3.Connection) -> list[object]:
        taken.extend(queue.popleft() for _ in range(min(len(queue), _MOST_TOGETHER - 1)))
        return [_undoably(db, *write) for write in taken]

    try:
        results = transact(db, each)
    except Exception as error:
        for _, outcome in taken:
            if not outcome.done():
                outcome.set_exception(error)
    else:
        for (_, outcome), result in zip(taken, results, strict=True):
            if not outcome.done():
                outcome.set_result(result)


def _undoably(db: sqlite3.Connection, work: Work[object], outcome: Future[Any]) -> object:
    db.execute("SAVEPOINT write")
    try:
        return work(db)
    except Exception as error:
        if not db.in_transaction:  # a full disk has undone the others too
            raise
        db.execute("ROLLBACK TO write")
        outcome.set_exception(error)
        return None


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
    """The writer has a connection to itself, so that looking never waits for a commit."""

    def __init__(self, path: Path) -> None:
        self.path = path
        #: Deleted rows may still be in the `-wal` file, as they may after a crash.
        self.needs_scrub = True
        self._claim = ExitStack()
        self._writer: _Connection | None = None
        self._reader: _Connection | None = None
        self._glancer: sqlite3.Connection | None = None
        self._slow_until = 0.0
        self._writes: deque[_Write] = deque()
        self._checks: dict[object, Callable[[], Awaitable[None]]] = {}  # by task

    async def open(self) -> None:
        """Raises `CannotOpenError`."""
        try:
            self._claim.enter_context(claim(self.path))
            self._writer = await self._connect()
            await self._writer.run(lambda db: schema.migrate(db, self.path))
            self._reader = await self._connect()
            self._glancer = await asyncio.to_thread(connect, self.path)
            self._glancer.execute("PRAGMA busy_timeout = 0")
        except BaseException as error:
            await self.close()
            if isinstance(error, sqlite3.Error | OSError):
                raise CannotOpenError(f"{self.path} cannot be opened: {error}.") from error
            raise

    async def close(self) -> None:
        if glancer := self._glancer:
            self._glancer = None
            glancer.close()
        connections, self._reader, self._writer = (self._reader, self._writer), None, None
        for connection in connections:
            if connection is not None:
                await connection.close()
        self._claim.close()

    async def read(self, work: Query[More, T], *args: More.args, **kwargs: More.kwargs) -> T:
        """Run `work` on one consistent moment. Raises `StorageError`."""

        def whole(db: sqlite3.Connection) -> T:
            return transact(db, lambda db: work(db, *args, **kwargs), "BEGIN")

        return await self._run(self._reader, whole)

    async def glance(self, work: Query[More, T], *args: More.args, **kwargs: More.kwargs) -> T:
        """`read` for a few rows by their keys, which is quicker done here than handed to a thread.

        It never waits for a lock, and once the disk has been slow it is `read` for a while.
        """
        if self._glancer and (began := time.monotonic()) > self._slow_until:
            try:
                with suppress(sqlite3.DatabaseError):
                    return transact(self._glancer, lambda db: work(db, *args, **kwargs), "BEGIN")
            finally:
                if time.monotonic() - began > _SLOW_GLANCE:
                    self._slow_until = time.monotonic() + _SLOW_FOR
        return await self.read(work, *args, **kwargs)

    @contextmanager
    def asking_first(self, check: Callable[[], Awaitable[None]]) -> Iterator[None]:
        """Until it has passed once, `check` runs before this task writes, and may raise."""
        task = asyncio.current_task()
        self._checks[task] = check
        try:
            yield
        finally:
            self._checks.pop(task, None)

    async def write(self, work: Query[More, T], *args: More.args, **kwargs: More.kwargs) -> T:
        """All of `work` is on disk when this returns, or none of it. Raises `StorageError`."""
        if check := self._checks.get(task := asyncio.current_task()):
            await check()
            del self._checks[task]
        give_up, outcome = time.monotonic() + PATIENCE_SECONDS, Future[T]()
        if self._writer:
            self._writes.append((lambda db: work(db, *args, **kwargs), outcome))

        def patiently(db: sqlite3.Connection) -> T:
            if not outcome.done():
                patience = max(_LEAST_PATIENCE, give_up - time.monotonic())
                db.execute(f"PRAGMA busy_timeout = {patience * 1000:.0f}")
                _commit_together(db, self._writes)
            return outcome.result()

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
        try:
            return await connection.run(work)
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.DatabaseError as error:
            log.warning("The database failed: %s", error)
            primary = getattr(error, "sqlite_errorcode", 0) & 0xFF
            raise StorageError(_FAULTS.get(primary, "database_failed")) from error

"""One bot process to a database."""

import sqlite3
from pathlib import Path
from weakref import WeakValueDictionary

from data.store.errors import CannotOpenError


class ProcessLock:
    """SQLite's own lock on a file beside the database: portable, and gone when we die."""

    def __init__(self, path: Path) -> None:
        self._holders = 0
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = sqlite3.connect(f"{path}.lock", timeout=0, check_same_thread=False)
        try:
            self._lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            self._lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise CannotOpenError(
                f"Another Ante Up process is already running on {path}. Stop that one first."
            ) from None

    @classmethod
    def take(cls, path: Path) -> "ProcessLock":
        path = path.resolve()
        claim = _claims[path] = _claims.get(path) or cls(path)
        claim._holders += 1
        return claim

    def close(self) -> None:
        self._holders -= 1
        if not self._holders:
            del _claims[self._path]
            self._lock.close()


_claims: WeakValueDictionary[Path, ProcessLock] = WeakValueDictionary()

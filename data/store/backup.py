"""Copies of the database, and other files that hold secrets."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def private_file(target: Path) -> Iterator[Path]:
    """A path to fill, readable by its owner alone, which becomes `target` only when complete."""
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def sidecars(path: Path) -> list[Path]:
    """A database, and the files that SQLite keeps beside it."""
    return [path.with_name(path.name + suffix) for suffix in ("", "-wal", "-shm")]


def own_copies(path: Path) -> list[Path]:
    """The copies that migrations and restores have left beside a database."""
    prefixes = (f"{path.name}.before-migration-", f"{path.name}.replaced-")
    return sorted(file for file in path.parent.iterdir() if file.name.startswith(prefixes))


def copy_database(db: sqlite3.Connection, target: Path) -> None:
    """One consistent moment, in a single checked file. Writers are not held up."""
    with private_file(target) as draft, closing(sqlite3.connect(draft)) as copy:
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        verdict = copy.execute("PRAGMA quick_check(1)").fetchone()[0]
        if verdict != "ok":
            raise sqlite3.DatabaseError(f"the database is damaged ({verdict})")

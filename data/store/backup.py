"""Copies of the database, and other files that hold secrets."""

import os
import re
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Final

from data.store.table import moment

_PAGES_A_STEP: Final = 500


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


def daily_path(database: Path, day: datetime) -> Path:
    return database.parent / "backups" / f"{database.name}.daily-{day:%Y-%m-%d}"


def daily_copies(database: Path) -> list[Path]:
    """Oldest first."""
    return [
        file for file in own_copies(database) if file.name.startswith(f"{database.name}.daily-")
    ]


def own_copies(database: Path) -> list[Path]:
    """Oldest first: daily ones, those of migrations and restores, and drafts that a crash left."""
    name = re.escape(database.name)
    ours = re.compile(rf"\.?{name}\.(daily|before-migration|replaced)-.*|\.{name}\.\w{{8}}")
    files = [*database.parent.glob("*"), *database.parent.glob("backups/*")]
    return sorted((file for file in files if ours.fullmatch(file.name)), key=made_at)


def made_at(copy: Path) -> datetime:
    return moment(copy.stat().st_mtime)


def damage_in(db: sqlite3.Connection) -> str | None:
    verdict: str = db.execute("PRAGMA quick_check(1)").fetchone()[0]
    return None if verdict == "ok" else verdict


def copy_database(db: sqlite3.Connection, target: Path) -> None:
    """One consistent moment, in a single checked file. Writers are not held up."""
    with private_file(target) as draft, closing(sqlite3.connect(draft)) as copy:
        # Synced in steps: all at once, it would keep every commit waiting for the disk.
        with draft.open("rb+") as file:
            db.execute("SAVEPOINT moment")  # or each commit meanwhile would start it again
            db.execute("SELECT 1 FROM sqlite_master").fetchall()
            db.backup(copy, pages=_PAGES_A_STEP, progress=lambda *_: os.fsync(file.fileno()))
            db.execute("RELEASE moment")
        copy.execute("PRAGMA journal_mode = DELETE")
        if verdict := damage_in(copy):
            raise sqlite3.DatabaseError(f"the database is damaged ({verdict})")

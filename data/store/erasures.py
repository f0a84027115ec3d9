"""A file beside the database with a line for each erasure, so that no restore can undo one.

A line is a time, `person` or `server`, and a checksum of the id. The database notes the lines that
it has carried out, and a backup lacks the later ones.
"""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from hashlib import blake2b
from pathlib import Path
from typing import Literal, NamedTuple


class Erasure(NamedTuple):
    at: datetime
    subject: str
    mark: str

    @property
    def fact(self) -> str:
        return f"erased {self.at.timestamp()} {self.mark[:4]}"


def record(
    database: Path, subject: Literal["person", "server"], number: int, now: datetime
) -> Erasure:
    """Before the erasing itself, so that the next start finishes one that was cut short."""
    erasure, path = Erasure(now, subject, _mark(number)), _path(database)
    path.touch(mode=0o600)
    with path.open("a", encoding="ascii") as file:
        # The line break comes first, so that a line which a crash tore spoils no other.
        file.write(f"\n{now.isoformat()} {subject} {erasure.mark}")
        file.flush()
        os.fsync(file.fileno())
    return erasure


def read(database: Path) -> list[Erasure]:
    found, path = [], _path(database)
    for line in path.read_text("ascii", "replace").splitlines() if path.exists() else ():
        with suppress(ValueError):
            at, subject, mark = line.split()
            found.append(Erasure(datetime.fromisoformat(at), subject, mark))
    return found


def among(erased: Iterable[Erasure], subject: str, numbers: Iterable[int]) -> list[int]:
    """Which of these ids the lines are about."""
    marks = {one.mark for one in erased if one.subject == subject}
    return [number for number in numbers if _mark(number) in marks]


def pending(db: sqlite3.Connection, database: Path) -> list[Erasure]:
    query = "SELECT 1 FROM facts WHERE name = ?"
    return [one for one in read(database) if not db.execute(query, (one.fact,)).fetchone()]


def note_done(db: sqlite3.Connection, *done: Erasure) -> None:
    db.executemany("INSERT OR IGNORE INTO facts VALUES (?, '')", [(one.fact,) for one in done])


def _path(database: Path) -> Path:
    return database.with_name(f"{database.name}.erasures")


def _mark(number: int) -> str:
    return blake2b(str(number).encode(), digest_size=8).hexdigest()

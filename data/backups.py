"""Putting back a whole backup, without reopening what its players have since seen."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from data.faro_night import notices
from data.store import rows, schema
from data.store.backup import copy_database, private_file, sidecars
from data.store.claim import Claim
from data.store.edit import Edit
from data.store.table import OPEN, Table
from data.tables.host import close
from data.tables.room import RESTORED


class _Latest(NamedTuple):
    status: str
    revision: int


class Restored(NamedTuple):
    aside: Path | None  # the database that made way
    ended: list[int]  # tables that the backup had open


def restore(backup: Path, database: Path, now: datetime) -> Restored:
    """Replace a database that no bot is using."""
    with (
        closing(Claim.take(database)),
        schema.read_only(backup) as source,
        private_file(database) as draft,
    ):
        copy_database(source, draft)
        with closing(sqlite3.connect(draft)) as db, db:
            ended = _end_spoiled(db, _latest_in(database), now)
            db.execute(
                "INSERT OR REPLACE INTO due SELECT id, ?, ? FROM tables "
                "WHERE kind = 'game' AND status IN ('running', 'paused')",
                (RESTORED, now.timestamp()),
            )
        aside = database.with_name(f"{database.name}.replaced-{now:%Y%m%d-%H%M%S-%f}")
        # A write-ahead log left in place would be replayed into the backup.
        for old, new in zip(sidecars(database), sidecars(aside), strict=True):
            if old.exists():
                old.rename(new)
    return Restored(aside if aside.exists() else None, ended)


def _latest_in(database: Path) -> dict[int, _Latest]:
    """Nothing if it cannot be read, which may be why it is being replaced.

    `schema.read_only` would refuse a newer release's database, which a roll-back replaces.
    """
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as db,
    ):
        found = db.execute("SELECT id, status, revision FROM tables")
        return {table_id: _Latest(*rest) for table_id, *rest in found}
    return {}


def _end_spoiled(db: sqlite3.Connection, latest: dict[int, _Latest], now: datetime) -> list[int]:
    opened = rows.select(db, rows.IS_OPEN)
    spoiled = [
        table for table in opened if table.id in latest and _is_spoiled(table, latest[table.id])
    ]
    for table in spoiled:
        db.execute("DELETE FROM outbox WHERE table_id = ?", (table.id,))
        close(edit := Edit(table, now), None)
        if latest[table.id].status in OPEN:
            edit.owe(notices.encode(notices.Scrapped()), not_before=table.created_at)
        edit.write(db)
    return [table.id for table in spoiled]


def _is_spoiled(table: Table, latest: _Latest) -> bool:
    """A game that is over has shown its secrets, and a night would deal the same cards again."""
    dealt_on = table.kind == "faro-night" and latest.revision > table.revision
    return latest.status not in OPEN or dealt_on

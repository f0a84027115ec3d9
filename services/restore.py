"""Restores a backup, and ends the tables whose players have since seen the cards to come."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Final, NamedTuple

from data.store import rows, schema
from data.store.backup import copy_database, private_file, sidecars
from data.store.edit import Edit
from data.store.process_lock import ProcessLock
from services.board_game.service import BoardGames
from services.faro_night.bookings import Bookings
from services.faro_night.service import FaroNights
from services.kinds import Superseded
from services.server.queue import Queue
from services.server.season_service import Seasons

KINDS: Final = {kind.name: kind for kind in (BoardGames, FaroNights, Bookings, Queue, Seasons)}


class Restored(NamedTuple):
    aside: Path | None  # the database that made way
    ended: list[int]  # tables that the backup had open


def restore(backup: Path, database: Path, now: datetime) -> Restored:
    """Replace a database that no bot is using."""
    with (
        closing(ProcessLock.take(database)),
        schema.read_only(backup) as source,
        private_file(database) as draft,
    ):
        copy_database(source, draft)
        with closing(sqlite3.connect(draft)) as db, db:
            schema.apply_migrations(db, schema.check_version(db, backup))
            ended = _restore_tables(db, _latest_in(database), now)
        aside = database.with_name(f"{database.name}.replaced-{now:%Y%m%d-%H%M%S-%f}")
        # A write-ahead log left in place would be replayed into the backup.
        for old, new in zip(sidecars(database), sidecars(aside), strict=True):
            if old.exists():
                old.rename(new)
    return Restored(aside if aside.exists() else None, ended)


def _latest_in(database: Path) -> dict[int, Superseded]:
    """Nothing if it cannot be read, which may be why it is being replaced.

    `schema.read_only` would refuse a newer release's database, which a roll-back replaces.
    """
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as db,
    ):
        found = db.execute("SELECT id, status, revision FROM tables")
        return {table_id: Superseded(*rest) for table_id, *rest in found}
    return {}


def _restore_tables(
    db: sqlite3.Connection, latest: dict[int, Superseded], now: datetime
) -> list[int]:
    """The ids of those that had to end."""
    tables = rows.select(db, rows.IS_OPEN)
    for table in tables:
        KINDS[table.kind].restore(edit := Edit(table, now), latest.get(table.id))
        if edit.changed:
            edit.write(db)
    return [table.id for table in tables if not table.open]

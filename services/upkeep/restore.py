"""Restores a backup, and ends the tables whose players have since seen the cards to come."""

import os
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple

from data.store import erasures, schema
from data.store.backup import copy_database, private_file, sidecars
from data.store.database import claim
from data.store.edit import Edit
from data.store.errors import CannotOpenError
from data.store.personal_data import servers_known
from data.store.queries import listing, restoring
from data.store.table import OPEN
from services.board_game.service import BoardGames
from services.faro_night.bookings import Bookings
from services.faro_night.service import FaroNights
from services.runtime.kinds import Superseded
from services.server import ratings
from services.server.queue import Queue
from services.server.season_service import Seasons

KINDS: Final = {kind.name: kind for kind in (BoardGames, FaroNights, Bookings, Queue, Seasons)}


class Restored(NamedTuple):
    aside: Path | None  # the database that made way
    ended: list[int]  # tables that the backup had open
    left_behind: list[int]  # open tables that only the other one has
    results_kept: bool  # those since the backup
    taken_at: datetime | None
    erasures: int  # since the backup, which the bot repeats when it starts


def restore(backup: Path, database: Path, now: datetime) -> Restored:
    """Replace a database that no bot is using."""
    aside = database.with_name(f"{database.name}.replaced-{now:%Y%m%d-%H%M%S-%f}")
    with claim(database), private_file(database) as draft:
        _copy_upgraded(backup, draft)
        with closing(sqlite3.connect(draft)) as db:
            latest, was_open = _progress_in(database), listing.all_open(db)
            known = {table_id for table_id, *_ in restoring.progress(db)}
            # One that was begun afresh, as on a new disk, has none of the results in between.
            afresh = bool(known and latest) and known.isdisjoint(latest)
            results_kept = _carry_over(db, database) and bool(latest) and not afresh
            with db:
                for guild_id in servers_known(db) if afresh else ():
                    ratings.rate_again(db, guild_id)
                for table in listing.all_open(db):
                    superseded = latest.get(table.id)
                    KINDS[table.kind].restore(edit := Edit(table, now), superseded)
                    if edit.changed:
                        edit.write(db)
            is_open = {table.id for table in listing.all_open(db)}
            restored = Restored(
                aside if database.exists() else None,
                [table.id for table in was_open if table.id not in is_open],
                [
                    n
                    for n, one in latest.items()
                    if one.status in OPEN and n not in known and n not in is_open
                ],
                results_kept,
                restoring.last_heartbeat(db),
                len(erasures.pending(db, database)),
            )
        # A write-ahead log left in place would be replayed into the backup.
        for old, new in zip(sidecars(database), sidecars(aside), strict=True):
            if old.exists():
                os.utime(old.rename(new), (now.timestamp(),) * 2)  # its days as a copy begin now
    return restored


def _copy_upgraded(source: Path, target: Path) -> None:
    with schema.read_only(source) as db:
        copy_database(db, target)
    with closing(sqlite3.connect(target)) as db:
        schema.apply_migrations(db, schema.check_version(db, source))


def _carry_over(db: sqlite3.Connection, database: Path) -> bool:
    """False if that one is missing, damaged or a later release's."""
    with (
        suppress(CannotOpenError, sqlite3.DatabaseError),
        TemporaryDirectory(dir=database.parent) as folder,
    ):
        _copy_upgraded(database, newer := Path(folder, "newer.db"))
        restoring.carry_over(db, newer)
        return True
    return False


def _progress_in(database: Path) -> dict[int, Superseded]:
    """Nothing if it cannot be read, which may be why it is being replaced.

    `schema.read_only` would refuse a newer release's database, which a roll-back replaces.
    """
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as db,
    ):
        return {row[0]: Superseded(*row[1:]) for row in restoring.progress(db)}
    return {}

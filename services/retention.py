"""Deletes the tables that have been over for longer than the operator keeps them."""

import sqlite3
from datetime import datetime, timedelta
from typing import Final

from data.store.rows import IS_OPEN
from data.store.store import Store

#: In one transaction, so that no click waits long for the database.
_AT_ONCE: Final = 20


async def sweep(store: Store, keep: timedelta | None) -> int:
    """Note which tables have closed, and delete the old ones unless `keep` is None."""
    now, deleted = store.now(), 0
    await store.database.write(lambda db: _note_closings(db, now))
    if keep is not None:
        cutoff = now - keep
        while count := await store.database.write(lambda db: _delete_some(db, cutoff)):
            deleted += count
    if deleted:
        await store.database.scrub()
    return deleted


def _note_closings(db: sqlite3.Connection, now: datetime) -> None:
    query = f"INSERT OR IGNORE INTO closings SELECT id, ? FROM tables WHERE NOT {IS_OPEN}"
    db.execute(query, (now.timestamp(),))
    # A server's queue opens again whenever somebody joins it.
    db.execute(f"DELETE FROM closings WHERE table_id IN (SELECT id FROM tables WHERE {IS_OPEN})")


def _delete_some(db: sqlite3.Connection, cutoff: datetime) -> int:
    query = f"""DELETE FROM tables WHERE id IN (
        SELECT id FROM closings JOIN tables ON id = table_id
        WHERE at <= ? AND NOT {IS_OPEN} LIMIT {_AT_ONCE})"""
    return db.execute(query, (cutoff.timestamp(),)).rowcount

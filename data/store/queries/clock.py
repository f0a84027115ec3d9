"""What is due next, and the tables at which that keeps failing."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime

from data.store.table import Kind, moment


def upcoming(
    db: sqlite3.Connection, now: datetime, busy: list[int], full: list[Kind], most: int
) -> list[tuple[int, Kind, datetime]]:
    """What is due, and the first thing that is not. Every click makes the clock ask."""
    found = db.execute(
        "SELECT table_id, kind, at FROM due CROSS JOIN tables ON id = table_id "
        "WHERE table_id NOT IN (SELECT value FROM json_each(?)) "
        "AND kind NOT IN (SELECT value FROM json_each(?)) "
        "AND guild_id NOT IN (SELECT guild_id FROM unavailable_servers) ORDER BY at LIMIT ?",
        (json.dumps(busy), json.dumps(full), most),
    )
    due = []
    with closing(found):
        for table_id, kind, at in found:
            due.append((table_id, kind, moment(at)))
            if moment(at) > now:
                break
    return due


def has_failed(db: sqlite3.Connection, table_id: int) -> bool:
    query = "SELECT 1 FROM tables WHERE id = ? AND failures"
    return bool(db.execute(query, (table_id,)).fetchone())


def forget_failures(db: sqlite3.Connection, table_id: int) -> None:
    db.execute("UPDATE tables SET failures = 0 WHERE id = ?", (table_id,))

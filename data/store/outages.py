"""Records the time that counts against nobody. Each table makes up for it when next opened."""

import json
import sqlite3
from collections.abc import Collection
from datetime import datetime

from data.store.table import Kind


def beat(db: sqlite3.Connection, now: datetime) -> None:
    """The bot was running up to this moment."""
    db.execute("INSERT OR REPLACE INTO facts VALUES ('heartbeat', ?)", (str(now.timestamp()),))


def end_outage(db: sqlite3.Connection, now: datetime) -> bool:
    """The time since the last heartbeat was an outage. True if the clock has gone backwards."""
    row = db.execute("SELECT value FROM facts WHERE name = 'heartbeat'").fetchone()
    ended = now.timestamp()
    began = float(row[0]) if row else ended
    beat(db, now)
    if abs(ended - began) <= 1:
        return False
    # A server's own outage is split around this one, so that no time is given back twice.
    _record_servers(db, began, except_for=())
    db.execute("UPDATE unavailable_servers SET since = ?", (ended,))
    db.execute("INSERT INTO outages (began, ended) VALUES (?, ?)", (began, ended))
    db.execute("UPDATE stuck_tables SET ends_at = ends_at + ?", (ended - began,))
    if ended < began:
        db.execute("UPDATE outbox SET not_before = not_before - ?", (began - ended,))
    return ended < began


def hold_servers(db: sqlite3.Connection, down: Collection[int], now: datetime) -> None:
    """These servers are unavailable now, and any other's outage is over."""
    at, listed = now.timestamp(), json.dumps(list(down))
    _record_servers(db, at, except_for=down)
    db.execute(
        "DELETE FROM unavailable_servers WHERE guild_id NOT IN (SELECT value FROM json_each(?))",
        (listed,),
    )
    db.execute(
        "INSERT OR IGNORE INTO unavailable_servers SELECT value, ? FROM json_each(?)", (at, listed)
    )


def tables_with_due_times(db: sqlite3.Connection) -> dict[int, Kind]:
    """The most urgent first."""
    return dict(db.execute("SELECT id, kind FROM due JOIN tables ON id = table_id ORDER BY at"))


def _record_servers(db: sqlite3.Connection, until: float, except_for: Collection[int]) -> None:
    db.execute(
        "INSERT INTO outages (began, ended, guild_id) "
        "SELECT since, :until, guild_id FROM unavailable_servers "
        "WHERE since < :until AND guild_id NOT IN (SELECT value FROM json_each(:still_down))",
        {"until": until, "still_down": json.dumps(list(except_for))},
    )

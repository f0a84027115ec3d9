"""Carries what was earned since a backup over from the database that it replaces."""

import sqlite3
from datetime import datetime
from pathlib import Path
from typing import Final

from data.store.personal_data import holders_of
from data.store.rows import IS_OPEN
from data.store.table import moment

#: Tables that have closed since, and seasons that have begun.
_NEWS: Final = f"""
    SELECT id FROM newer.tables WHERE kind != 'queue' AND NOT {IS_OPEN}
        AND id NOT IN (SELECT id FROM main.tables WHERE NOT {IS_OPEN})
    UNION SELECT id FROM newer.tables WHERE kind = 'season'
        AND id NOT IN (SELECT id FROM main.tables)
"""
_NOT_CARRIED: Final = {"tables", "outbox", "held_messages", "outages", "unavailable_servers"}


def last_heartbeat(db: sqlite3.Connection) -> datetime | None:
    row = db.execute("SELECT value FROM facts WHERE name = 'heartbeat'").fetchone()
    return moment(float(row[0])) if row else None


def progress(db: sqlite3.Connection) -> list[tuple[int, str, int]]:
    """Each table's id, status and revision, in a database of any release."""
    return db.execute("SELECT id, status, revision FROM tables").fetchall()


def carry_over(db: sqlite3.Connection, newer: Path) -> None:
    """Both must have this release's schema."""
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("ATTACH ? AS newer", (str(newer),))
    try:
        with db:
            _copy_news(db)
    finally:
        db.execute("DETACH newer")


def _copy_news(db: sqlite3.Connection) -> None:
    db.execute(f"CREATE TEMP TABLE news AS {_NEWS}")
    db.execute("DELETE FROM main.tables WHERE id IN news")
    db.execute("DELETE FROM main.seasons WHERE id IN news")
    db.execute("INSERT OR IGNORE INTO main.tables SELECT * FROM newer.tables WHERE id IN news")
    db.execute("""DELETE FROM main.standings AS old WHERE games < (
        SELECT games FROM newer.standings
        WHERE (guild_id, season, user_id) = (old.guild_id, old.season, old.user_id))""")
    names = {"contents", *holders_of(db, "table_id"), *holders_of(db, "guild_id")}
    for name in names - _NOT_CARRIED:
        query = f"INSERT OR IGNORE INTO main.{name} SELECT * FROM newer.{name}"
        # The others, such as ratings and leaderboards, outlive the tables that they came from.
        if db.execute(f"PRAGMA main.foreign_key_list({name})").fetchall():
            query += " WHERE table_id IN (SELECT id FROM main.tables WHERE id IN news)"
        db.execute(query)

"""Each person's practice game, and whether it has been offered to them."""

import sqlite3
from datetime import datetime


def load(db: sqlite3.Connection, user_id: int, *, on_track: bool = False) -> bytes | None:
    query = "SELECT game, on_track FROM lessons WHERE user_id = ?"
    row = db.execute(query, (user_id,)).fetchone()
    return row[on_track] if row else None


def save(db: sqlite3.Connection, user_id: int, game: bytes, on_track: bool, now: datetime) -> None:
    db.execute(
        """INSERT INTO lessons VALUES (?1, ?2, ?3, ?4) ON CONFLICT (user_id)
        DO UPDATE SET game = ?2, on_track = coalesce(?3, on_track), touched_at = ?4""",
        (user_id, game, game if on_track else None, now.timestamp()),
    )


def mark_offered(db: sqlite3.Connection, user_id: int, table_id: int, now: datetime) -> bool:
    """False for somebody who has met the lesson, or any other game than this table's."""
    query = """INSERT OR IGNORE INTO lessons SELECT ?1, NULL, NULL, ?3 WHERE NOT EXISTS (
        SELECT 1 FROM members JOIN tables ON id = table_id
        WHERE user_id = ?1 AND kind = 'game' AND id != ?2)"""
    return db.execute(query, (user_id, table_id, now.timestamp())).rowcount > 0


def delete_untouched(db: sqlite3.Connection, cutoff: datetime) -> int:
    return db.execute("DELETE FROM lessons WHERE touched_at <= ?", (cutoff.timestamp(),)).rowcount

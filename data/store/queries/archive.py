"""What a board game keeps beside its events: its content, replay frames and people's decisions."""

import sqlite3
from collections.abc import Iterable, Sequence


def save_content(db: sqlite3.Connection, digest: str, body: bytes) -> None:
    db.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", (digest, body))


def content(db: sqlite3.Connection, digest: str) -> bytes:
    """Empty if it is missing."""
    row = db.execute("SELECT body FROM contents WHERE hash = ?", (digest,)).fetchone()
    return row[0] if row else b""


def frames(db: sqlite3.Connection, table_id: int) -> list[tuple[int, bytes]]:
    query = "SELECT turn, body FROM replay_frames WHERE table_id = ? ORDER BY turn"
    return db.execute(query, (table_id,)).fetchall()


def drop_frames(db: sqlite3.Connection, table_id: int, turns: Iterable[int]) -> None:
    query = "DELETE FROM replay_frames WHERE table_id = ? AND turn = ?"
    db.executemany(query, [(table_id, turn) for turn in turns])


def decisions(db: sqlite3.Connection, table_id: int, user_id: int, most: int) -> tuple[bytes, ...]:
    """The latest first."""
    query = """SELECT body FROM decisions WHERE table_id = ? AND user_id = ?
        ORDER BY event DESC LIMIT ?"""
    return tuple(body for (body,) in db.execute(query, (table_id, user_id, most)))


def attached(db: sqlite3.Connection, name: str, table_id: int) -> tuple[tuple[object, ...], ...]:
    """A game's rows in that SQL table, which an older release's backup may lack, less its id."""
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchone():
        return ()
    query = f"SELECT * FROM {name} WHERE table_id = ? ORDER BY 2"
    return tuple(row[1:] for row in db.execute(query, (table_id,)))


def attach(db: sqlite3.Connection, name: str, table_id: int, row: Sequence[object]) -> None:
    db.execute(f"INSERT OR REPLACE INTO {name} VALUES (?{', ?' * len(row)})", (table_id, *row))

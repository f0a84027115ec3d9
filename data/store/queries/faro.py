"""The Faro leaderboard and past winners. Both outlive the nights that they come from."""

import math
import sqlite3
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from data.store.table import Table


class Placing(NamedTuple):
    user_id: int
    name: str
    place: int


class Winner(NamedTuple):
    night_id: int
    user_id: int  # negative for a regular; 0 stands for the night, and outlasts an erasure
    name: str
    terms: str | None
    result: int | None


def add_placings(
    db: sqlite3.Connection, night: Table, placings: Iterable[Placing], at: datetime
) -> None:
    db.executemany(
        "INSERT INTO faro_placings VALUES (?, ?, ?, ?, ?, ?)",
        [
            (night.id, user, night.guild_id, name, place, at.timestamp())
            for user, name, place in placings
        ],
    )


def placings(
    db: sqlite3.Connection, guild_id: int, since: datetime | None, until: datetime | None = None
) -> list[Placing]:
    """Oldest first."""
    found = db.execute(
        "SELECT user_id, name, place FROM faro_placings "
        "WHERE guild_id = ? AND finished_at >= ? AND finished_at < ? ORDER BY finished_at",
        (guild_id, since.timestamp() if since else 0, until.timestamp() if until else math.inf),
    )
    return [Placing(*row) for row in found]


def placed_at(db: sqlite3.Connection, night_id: int) -> set[int]:
    found = db.execute("SELECT user_id FROM faro_placings WHERE table_id = ?", (night_id,))
    return {user_id for (user_id,) in found}


def months(db: sqlite3.Connection, guild_id: int) -> list[datetime]:
    """Those in which a night counted, the latest first."""
    found = db.execute(
        "SELECT DISTINCT strftime('%Y-%m', finished_at, 'unixepoch') FROM faro_placings "
        "WHERE guild_id = ? ORDER BY 1 DESC",
        (guild_id,),
    )
    return [datetime.fromisoformat(f"{month}-01T00:00Z") for (month,) in found]


def add_winners(db: sqlite3.Connection, guild_id: int, won: Iterable[Winner], at: datetime) -> None:
    db.executemany(
        "INSERT INTO faro_winners (table_id, user_id, name, terms, result, guild_id, finished_at) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(*winner, guild_id, at.timestamp()) for winner in won],
    )


def winners(db: sqlite3.Connection, guild_id: int) -> list[Winner]:
    """The latest night first."""
    found = db.execute(
        "SELECT table_id, user_id, name, terms, result FROM faro_winners "
        "WHERE guild_id = ? ORDER BY finished_at DESC, table_id",
        (guild_id,),
    )
    return [Winner(*row) for row in found]


def has_played_elsewhere(db: sqlite3.Connection, user_id: int, night_id: int) -> bool:
    found = db.execute(
        "SELECT 1 FROM members JOIN tables ON id = table_id "
        "WHERE user_id = ? AND kind = 'faro-night' AND id != ? "
        "UNION ALL SELECT 1 FROM faro_placings WHERE user_id = ?",
        (user_id, night_id, user_id),
    )
    return found.fetchone() is not None

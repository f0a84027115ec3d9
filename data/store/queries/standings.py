"""Each person's rating on a server, for all time and for each season."""

import sqlite3
from typing import NamedTuple


class Standing(NamedTuple):
    user_id: int
    name: str
    mu: float
    sigma: float
    rating: int
    games: int = 0
    wins: int = 0


_SELECT = f"SELECT {', '.join(Standing._fields)} FROM standings WHERE guild_id = ? AND season = ?"


def find(db: sqlite3.Connection, guild_id: int, season: str, user_id: int) -> Standing | None:
    row = db.execute(f"{_SELECT} AND user_id = ?", (guild_id, season, user_id)).fetchone()
    return Standing(*row) if row else None


def of_season(db: sqlite3.Connection, guild_id: int, season: str) -> list[Standing]:
    return [Standing(*row) for row in db.execute(f"{_SELECT} ORDER BY user_id", (guild_id, season))]


def save(db: sqlite3.Connection, guild_id: int, season: str, standing: Standing) -> None:
    query = "INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    db.execute(query, (guild_id, season, *standing))


def seasons(db: sqlite3.Connection, guild_id: int) -> list[str]:
    """It steps through the index from one season to the next, and so reads few rows."""
    query, keys = "SELECT min(season) FROM standings WHERE guild_id = ? AND season > ?", [""]
    while key := db.execute(query, (guild_id, keys[-1])).fetchone()[0]:
        keys.append(key)
    return keys[1:]


def servers_of(db: sqlite3.Connection, user_id: int) -> set[int]:
    found = db.execute("SELECT guild_id FROM standings WHERE user_id = ?", (user_id,))
    return {guild_id for (guild_id,) in found}


def clear(db: sqlite3.Connection, guild_id: int) -> None:
    db.execute("DELETE FROM standings WHERE guild_id = ?", (guild_id,))


def take_rate_again(db: sqlite3.Connection) -> bool:
    """True once, after a migration that changed how ratings are worked out."""
    return bool(db.execute("DELETE FROM facts WHERE name = 'rate_again'").rowcount)

"""How each person did in each board game. These rows outlive the games."""

import sqlite3
from datetime import datetime
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from data.store.table import moment

Role: TypeAlias = Literal["player", "dropout", "substitute"]


class Placing(NamedTuple):
    user_id: int
    place: int | None  # among all seats; None if the seat's place is not theirs, or it has none
    role: Role = "player"
    deadlines_kept: int = 0
    deadlines_missed: int = 0
    rating: int | None = None  # of all time, after this game; None if it was not rated
    change: int | None = None


class PlacedGame(NamedTuple):
    table_id: int
    guild_id: int
    finished_at: datetime
    seats: int
    placings: list[Placing]


_COLUMNS = f"table_id, guild_id, finished_at, seats, {', '.join(Placing._fields)}"


def save(db: sqlite3.Connection, game: PlacedGame) -> None:
    facts = (game.table_id, game.guild_id, game.finished_at.timestamp(), game.seats)
    query = f"INSERT OR REPLACE INTO placings ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    db.executemany(query, [(*facts, *one) for one in game.placings])


def of_game(db: sqlite3.Connection, table_id: int) -> list[Placing]:
    return [one for game in _select(db, "table_id = ?", table_id) for one in game.placings]


def latest(
    db: sqlite3.Connection, guild_id: int, user_id: int, most: int, *, rated: bool = False
) -> list[PlacedGame]:
    """Newest first, each with only this person's placing."""
    where = "user_id = ? AND guild_id = ? AND (rating NOTNULL OR NOT ?) ORDER BY finished_at DESC"
    return _select(db, f"{where} LIMIT ?", user_id, guild_id, rated, most)


def rated_games(db: sqlite3.Connection, guild_id: int) -> list[PlacedGame]:
    return _select(db, "guild_id = ? AND rating NOTNULL ORDER BY finished_at, table_id", guild_id)


def deadlines(db: sqlite3.Connection, guild_id: int, user_id: int) -> tuple[int, int]:
    """How many they have kept, and missed."""
    query = """SELECT total(deadlines_kept), total(deadlines_missed) FROM placings
        WHERE user_id = ? AND guild_id = ?"""
    kept, missed = db.execute(query, (user_id, guild_id)).fetchone()
    return int(kept), int(missed)


def _select(db: sqlite3.Connection, where: str, *values: object) -> list[PlacedGame]:
    found = db.execute(f"SELECT {_COLUMNS} FROM placings WHERE {where}", values)
    return [
        PlacedGame(table_id, guild_id, moment(at), seats, [Placing(*row[4:]) for row in rows])
        for (table_id, guild_id, at, seats), rows in groupby(found, lambda row: row[:4])
    ]

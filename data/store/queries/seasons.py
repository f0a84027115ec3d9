"""The seasons that somebody started, and the champions of every season."""

import sqlite3
from collections.abc import Mapping, Sequence
from datetime import datetime

from data.store.table import moment


def started(
    db: sqlite3.Connection, guild_id: int
) -> list[tuple[str, str, datetime, datetime | None]]:
    """Each one's key, name, beginning and end."""
    found = db.execute("SELECT id, name, began, ends FROM seasons WHERE guild_id = ?", (guild_id,))
    return [
        (str(key), name, moment(began), ends and moment(ends)) for key, name, began, ends in found
    ]


def start(
    db: sqlite3.Connection,
    table_id: int,
    guild_id: int,
    name: str,
    began: datetime,
    ends: datetime | None,
) -> None:
    row = (table_id, guild_id, name, began.timestamp(), ends and ends.timestamp())
    db.execute("INSERT INTO seasons VALUES (?, ?, ?, ?, ?)", row)


def end(db: sqlite3.Connection, table_id: int, now: datetime) -> None:
    query = "UPDATE seasons SET ends = min(coalesce(ends, :now), :now) WHERE id = :id"
    db.execute(query, {"now": now.timestamp(), "id": table_id})


def delete_if_no_table(db: sqlite3.Connection, table_id: int) -> None:
    db.execute(
        "DELETE FROM seasons WHERE id = ? AND id NOT IN (SELECT id FROM tables)", (table_id,)
    )


def next_faro_night(db: sqlite3.Connection, guild_id: int, since: datetime) -> datetime | None:
    query = "SELECT min(finished_at) FROM faro_placings WHERE guild_id = ? AND finished_at >= ?"
    (at,) = db.execute(query, (guild_id, since.timestamp())).fetchone()
    return moment(at) if at else None


def champions(db: sqlite3.Connection, guild_id: int, season: str) -> dict[str, list[int]]:
    """By game. Empty if the season has not been crowned."""
    query = "SELECT game, user_id FROM champions WHERE guild_id = ? AND season = ?"
    found = db.execute(query, (guild_id, season)).fetchall()
    return {game: [user for won, user in found if won == game and user] for game, _ in found}


def crown(
    db: sqlite3.Connection, guild_id: int, season: str, titles: Mapping[str, Sequence[int]]
) -> None:
    """Does nothing the second time."""
    rows = [(guild_id, season, game, user) for game in titles for user in (0, *titles[game])]
    if not champions(db, guild_id, season):
        db.executemany("INSERT INTO champions VALUES (?, ?, ?, ?)", rows)

"""Finds tables by something other than their id."""

import json
import sqlite3

from data.store.rows import IS_OPEN, select
from data.store.table import Table


def game_named(db: sqlite3.Connection, number: int) -> Table | None:
    """By its id or its channel's: the open one, or else the latest."""
    where = f"kind = 'game' AND ? IN (id, channel_id) ORDER BY {IS_OPEN} DESC, created_at DESC"
    return next(iter(select(db, f"{where} LIMIT 1", number)), None)


def last_played_in(db: sqlite3.Connection, channel_id: int) -> Table | None:
    where = "channel_id = ? AND kind = 'game' AND turn ORDER BY created_at DESC LIMIT 1"
    return next(iter(select(db, where, channel_id)), None)


def begun_by(db: sqlite3.Connection, user_id: int, most: int) -> list[Table]:
    """A person's latest board games that got past the lobby, on any server."""
    where = """id IN (SELECT table_id FROM members WHERE user_id = ?)
        AND kind = 'game' AND length(save) ORDER BY created_at DESC LIMIT ?"""
    return select(db, where, user_id, most)


def all_open(db: sqlite3.Connection) -> list[Table]:
    return select(db, IS_OPEN)


def count_open(db: sqlite3.Connection) -> int:
    return int(db.execute(f"SELECT count(*) FROM tables WHERE {IS_OPEN}").fetchone()[0])


def shut_channels(db: sqlite3.Connection) -> list[int]:
    """Those in which an open table's messages wait."""
    query = f"""SELECT DISTINCT channel_id FROM tables JOIN outbox ON table_id = tables.id
        WHERE not_before IS NULL AND {IS_OPEN}"""
    return [channel_id for (channel_id,) in db.execute(query)]


def overview(db: sqlite3.Connection) -> list[tuple[object, ...]]:
    """Board games and Faro nights, oldest first, each ending with whom it waits on."""
    query = """SELECT id, guild_id, channel_id, kind, status, turn,
            (SELECT json_group_array(user_id) FROM members WHERE table_id = id AND waiting)
        FROM tables WHERE kind IN ('game', 'faro-night') ORDER BY created_at, channel_id"""
    return [(*fields, json.loads(waiting)) for *fields, waiting in db.execute(query)]

"""Looks up a server's seasons: those that somebody started, and the calendar quarters."""

import sqlite3
from datetime import datetime
from typing import Final

from data.store.table import moment
from services.server.season import Season, quarter_named, quarter_of

_NEXT_RESULT: Final = """
    SELECT min(at) FROM (
        SELECT min(finished_at) AS at FROM faro_placings
            WHERE guild_id = :guild AND finished_at >= :since
        UNION ALL SELECT min(finished_at) FROM placings
            WHERE guild_id = :guild AND finished_at >= :since
    )
"""


def current_season(db: sqlite3.Connection, guild_id: int, now: datetime) -> Season:
    """The season that somebody started, if one is running, or else the quarter."""
    at = now.timestamp()
    running = _started(db, guild_id, "began <= ? AND coalesce(ends > ?, TRUE)", at, at)
    return running[0] if running else quarter_of(now)


def find_season(db: sqlite3.Connection, guild_id: int, key: str) -> Season | None:
    return quarter_named(key) or next(iter(_started(db, guild_id, "id = ?", key)), None)


def all_seasons(db: sqlite3.Connection, guild_id: int, now: datetime) -> list[Season]:
    """The current one, then the others from new to old. A past quarter needs a result in it."""
    seasons, since = _started(db, guild_id, "TRUE"), 0.0
    while at := db.execute(_NEXT_RESULT, {"guild": guild_id, "since": since}).fetchone()[0]:
        seasons.append(quarter := quarter_of(moment(at)))
        assert quarter.ends is not None
        since = quarter.ends.timestamp()
    seasons.sort(key=lambda season: season.began, reverse=True)
    return list(dict.fromkeys([current_season(db, guild_id, now), *seasons]))


def _started(db: sqlite3.Connection, guild_id: int, where: str, *values: object) -> list[Season]:
    found = db.execute(
        f"SELECT id, name, began, ends FROM seasons WHERE guild_id = ? AND {where}",
        (guild_id, *values),
    )
    return [
        Season(str(number), name, moment(began), None if ends is None else moment(ends))
        for number, name, began, ends in found
    ]

"""Looks up a server's seasons: those that somebody started, and the calendar quarters."""

import sqlite3
from datetime import datetime
from typing import Final

from data.store.table import moment
from services.server.season import Season, quarter_named, quarter_of

#: Each steps through an index from one season to the next, so that no query reads every result.
_NEXT_FARO_NIGHT: Final = (
    "SELECT min(finished_at) FROM faro_placings WHERE guild_id = ? AND finished_at >= ?"
)
_NEXT_RATED: Final = "SELECT min(season) FROM standings WHERE guild_id = ? AND season > ?"


def current_season(db: sqlite3.Connection, guild_id: int, now: datetime) -> Season:
    """The season that somebody started, if one is running, or else the quarter."""
    at = now.timestamp()
    running = _started(db, guild_id, "began <= ? AND coalesce(ends > ?, TRUE)", at, at)
    return running[0] if running else quarter_of(now)


def find_season(db: sqlite3.Connection, guild_id: int, key: str) -> Season | None:
    return quarter_named(key) or next(iter(_started(db, guild_id, "id = ?", key)), None)


def all_seasons(db: sqlite3.Connection, guild_id: int, now: datetime) -> list[Season]:
    """The current one, then the others from new to old. A past quarter needs a result in it."""
    seasons, key, since = _started(db, guild_id, "TRUE"), "", 0.0
    while key := db.execute(_NEXT_RATED, (guild_id, key)).fetchone()[0]:
        seasons += filter(None, [quarter_named(key)])
    while at := db.execute(_NEXT_FARO_NIGHT, (guild_id, since)).fetchone()[0]:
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

"""Looks up a server's seasons: those that somebody started, and the calendar quarters."""

import sqlite3
from datetime import datetime

from data.store.queries import seasons, standings
from data.store.table import moment
from services.server.season import Season, quarter_named, quarter_of


def current_season(db: sqlite3.Connection, guild_id: int, now: datetime) -> Season:
    """The season that somebody started, if one is running, or else the quarter."""
    running = (one for one in _started(db, guild_id) if one.began <= now and not one.is_over(now))
    return next(running, quarter_of(now))


def find_season(db: sqlite3.Connection, guild_id: int, key: str) -> Season | None:
    return next((one for one in _started(db, guild_id) if one.key == key), quarter_named(key))


def all_seasons(db: sqlite3.Connection, guild_id: int, now: datetime) -> list[Season]:
    """The current one, then the others from new to old. A past quarter needs a result in it."""
    found, since = _started(db, guild_id), moment(0)
    found += filter(None, map(quarter_named, standings.seasons(db, guild_id)))
    while at := seasons.next_faro_night(db, guild_id, since):
        found.append(quarter := quarter_of(at))
        assert quarter.ends is not None
        since = quarter.ends
    found.sort(key=lambda season: season.began, reverse=True)
    return list(dict.fromkeys([current_season(db, guild_id, now), *found]))


def _started(db: sqlite3.Connection, guild_id: int) -> list[Season]:
    return [Season(*row) for row in seasons.started(db, guild_id)]

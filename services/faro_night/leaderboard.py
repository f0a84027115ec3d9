"""A server's standings over many nights. Placings count, and money does not."""

import math
import sqlite3
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from typing import Final

from data.store.table import Table
from engine.faro_night.views import NightView, Standing
from engine.names import told_apart
from services.faro_night.leaderboard_row import POINTS, LeaderboardRow

QUORUM: Final = 3


def counts(view: NightView) -> bool:
    """Half is of the rounds planned, so that a night cannot be won by ending it after one."""
    stayers = sum(2 * each.rounds_played >= view.options.rounds for each in _people(view))
    return stayers >= QUORUM


def record(db: sqlite3.Connection, table: Table, view: NightView, now: datetime) -> None:
    """Places are counted among people alone. Posses come first, second, third and fourth."""
    places = [each.place for each in _people(view)]
    ladder = sorted(set(places) if view.posses else places)
    at = now.timestamp()
    db.executemany(
        "INSERT INTO faro_placings VALUES (?, ?, ?, ?, ?, ?)",
        [
            (table.id, each.id, table.guild_id, each.name, 1 + ladder.index(each.place), at)
            for each in view.standings
            if each.id > 0
        ],
    )


def month_of(now: datetime) -> datetime:
    return now.astimezone(UTC).replace(day=1, hour=0, minute=0, second=0, microsecond=0)


def month_after(month: datetime) -> datetime:
    return month_of(month + timedelta(days=31))


def months(db: sqlite3.Connection, guild_id: int) -> list[datetime]:
    """Those in which a night counted, the latest first."""
    found = db.execute(
        "SELECT DISTINCT strftime('%Y-%m', finished_at, 'unixepoch') FROM faro_placings "
        "WHERE guild_id = ? ORDER BY 1 DESC",
        (guild_id,),
    )
    return [datetime.fromisoformat(f"{month}-01T00:00Z") for (month,) in found]


def standings(
    db: sqlite3.Connection, guild_id: int, since: datetime | None, until: datetime | None = None
) -> list[LeaderboardRow]:
    """Best first: by points, then by wins. Each goes by the name of their latest night."""
    names: dict[int, str] = {}
    places: defaultdict[int, list[int]] = defaultdict(list)
    for user_id, name, place in db.execute(
        "SELECT user_id, name, place FROM faro_placings "
        "WHERE guild_id = ? AND finished_at >= ? AND finished_at < ? ORDER BY finished_at",
        (guild_id, since.timestamp() if since else 0, until.timestamp() if until else math.inf),
    ):
        names[user_id] = name
        places[user_id].append(place)
    names = dict(zip(names, told_apart(list(names.values())), strict=True))
    scores = {
        user_id: (sum(POINTS[min(place, len(POINTS)) - 1] for place in own), own.count(1))
        for user_id, own in places.items()
    }
    ranked: list[LeaderboardRow] = []
    for user_id in sorted(scores, key=scores.__getitem__, reverse=True):
        tied = ranked and scores[ranked[-1].user_id] == scores[user_id]
        place = ranked[-1].place if tied else len(ranked) + 1
        ranked.append(
            LeaderboardRow(place, user_id, names[user_id], *scores[user_id], len(places[user_id]))
        )
    return ranked


def _people(view: NightView) -> list[Standing]:
    return [each for each in view.standings if not each.habit]

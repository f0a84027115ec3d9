"""A server's standings over many nights. Placings count, and money does not."""

import sqlite3
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta

from data.store.queries import faro
from data.store.table import Table
from engine.core.names import told_apart
from engine.faro_night.views import NightView
from services.faro_night.scoring import NIGHTS_A_DAY, POINTS, LeaderboardRow


def record(db: sqlite3.Connection, table: Table, view: NightView, now: datetime) -> None:
    """Places are counted among people alone. Posses come first, second, third and fourth."""
    places = [each.place for each in view.standings if not each.habit]
    ladder = sorted(set(places) if view.posses else places)
    done = done_for_today(db, table.guild_id, now)
    placings = (
        faro.Placing(each.id, each.name, 1 + ladder.index(each.place))
        for each in view.standings
        if each.id > 0 and each.id not in done
    )
    faro.add_placings(db, table, placings, now)


def done_for_today(db: sqlite3.Connection, guild_id: int, now: datetime) -> set[int]:
    """Who has scored in as many nights as a day allows."""
    nights = Counter(each.user_id for each in faro.placings(db, guild_id, now - timedelta(days=1)))
    return {user_id for user_id, count in nights.items() if count >= NIGHTS_A_DAY}


def month_of(now: datetime) -> datetime:
    return now.astimezone(UTC).replace(day=1, hour=0, minute=0, second=0, microsecond=0)


def month_after(month: datetime) -> datetime:
    return month_of(month + timedelta(days=31))


def standings(
    db: sqlite3.Connection, guild_id: int, since: datetime | None, until: datetime | None = None
) -> list[LeaderboardRow]:
    """Best first: by points, then by wins. Each goes by the name of their latest night."""
    names: dict[int, str] = {}
    places: defaultdict[int, list[int]] = defaultdict(list)
    for user_id, name, place in faro.placings(db, guild_id, since, until):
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

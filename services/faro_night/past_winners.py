"""Who has won a server's earlier nights, so that the dealer knows champions and records."""

import sqlite3
from datetime import datetime
from itertools import groupby, takewhile
from typing import Final

from data.store.table import Table
from engine.faro_night.house import NightOptions
from engine.faro_night.views import NightView
from services.faro_night.leaderboard_row import Champion, PastNights

#: Regulars count here, so that two friends have a title to defend.
_FEWEST_PLAYERS: Final = 3


def makes_history(view: NightView) -> bool:
    return view.ending == "played" and len(view.standings) >= _FEWEST_PLAYERS


def record(db: sqlite3.Connection, table: Table, view: NightView, now: datetime) -> None:
    terms, at = _terms(view.options), now.timestamp()
    db.executemany(
        "INSERT INTO faro_winners VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (table.id, each.id, table.guild_id, each.name, terms, each.result, at)
            for each in view.standings
            if each.place == 1 and (each.id > 0 or each.habit)
        ],
    )


def before(
    db: sqlite3.Connection, guild_id: int, night_id: int, options: NightOptions
) -> PastNights:
    """Without that night itself. A posse wins as one, so its nights set no record."""
    found = db.execute(
        "SELECT table_id, user_id, name, terms, result FROM faro_winners "
        "WHERE guild_id = ? AND table_id != ? ORDER BY finished_at DESC, table_id",
        (guild_id, night_id),
    ).fetchall()
    nights = [{row[1]: row[2] for row in rows} for _, rows in groupby(found, lambda row: row[0])]

    def streak(user_id: int) -> int:
        return len(list(takewhile(lambda winners: user_id in winners, nights)))

    champions = [Champion(user, name, streak(user)) for user, name in (nights or [{}])[0].items()]
    alike = [row for row in found if row[3] == _terms(options) and options.format != "posses"]
    best = max(reversed(alike), key=lambda row: row[4], default=None)
    return PastNights(
        tuple(sorted(champions, key=lambda each: -each.streak)),
        record_holder=best[2] if best else "",
        record=best[4] if best else None,
    )


def _terms(options: NightOptions) -> str:
    return f"{options.table}/{options.format}/{options.rounds}"

"""Who has won a server's earlier nights, so that the dealer knows champions and records."""

import sqlite3
from datetime import datetime
from itertools import groupby, takewhile
from typing import Final

from data.store.queries import faro
from data.store.table import Table
from engine.faro_night.house import NightOptions
from engine.faro_night.views import NightView
from services.faro_night.scoring import Champion, PastNights

#: Regulars count here, so that two friends have a title to defend.
_FEWEST_PLAYERS: Final = 3


def makes_history(view: NightView) -> bool:
    return view.ending == "played" and len(view.standings) >= _FEWEST_PLAYERS


def record(db: sqlite3.Connection, table: Table, view: NightView, now: datetime) -> None:
    best = [each for each in view.standings if each.place == 1]
    named = [(each.id, each.name, each.result) for each in best if each.id > 0 or each.habit]
    winners = (
        faro.Winner(table.id, user_id, name, _terms(view.options), result)
        for user_id, name, result in [*named, (0, "", max(each.result for each in best))]
    )
    faro.add_winners(db, table.guild_id, winners, now)


def before(
    db: sqlite3.Connection, guild_id: int, night_id: int, options: NightOptions
) -> PastNights:
    """Without that night itself. A posse wins as one, so its nights set no record."""
    found = [each for each in faro.winners(db, guild_id) if each.night_id != night_id]
    nights = [
        {each.user_id: each.name for each in winners if each.user_id}
        for _, winners in groupby(found, lambda each: each.night_id)
    ]

    def streak(user_id: int) -> int:
        return len(list(takewhile(lambda winners: user_id in winners, nights)))

    def rank(winner: faro.Winner) -> tuple[int, int, bool]:
        """Of equal results the earliest holds the record, by name unless they were erased."""
        return winner.result or 0, age[winner.night_id], bool(winner.name)

    age = {each.night_id: number for number, each in enumerate(found)}
    champions = [Champion(user, name, streak(user)) for user, name in (nights or [{}])[0].items()]
    alike = [each for each in found if each.terms == _terms(options) and options.format != "posses"]
    best = max(alike, key=rank, default=None)
    return PastNights(
        tuple(sorted(champions, key=lambda each: -each.streak)),
        record_holder=best.name if best else "",
        record=best.result if best else None,
    )


def _terms(options: NightOptions) -> str:
    return f"{options.table}/{options.format}/{options.rounds}"

"""Rates people by where they finish, with openskill's Plackett-Luce model.

Ratings are brought up to date as each game ends, so that reading them never touches old games.
"""

import sqlite3
from collections.abc import Sequence
from datetime import datetime
from typing import Final, NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from engine.names import told_apart
from services.server.season import ALL_TIME, RatingRow, quarter_of
from services.server.season_list import current_season

FIRST_RATING: Final = 1000
MIN_FINISHERS: Final = 2
_POINTS_PER_MU: Final = 40
_LAST: Final = 99
_MODEL: Final = PlackettLuce()


class Placing(NamedTuple):
    """How one person did in one game."""

    user_id: int
    name: str
    place: int | None  # among all seats; None if they left, or were replaced for absence
    deadlines_kept: int = 0
    deadlines_missed: int = 0


class FinishedGame(NamedTuple):
    table_id: int
    guild_id: int
    finished_at: datetime
    seats: int
    rated: bool  # as the lobby chose
    placings: Sequence[Placing]


class RatingChange(NamedTuple):
    rating: int
    change: int


def record_game(db: sqlite3.Connection, game: FinishedGame, *, seasonal: bool = True) -> None:
    """Store and rate a game, unless that has been done. Not `seasonal`: for all time only."""
    if db.execute("SELECT 1 FROM placings WHERE table_id = ?", (game.table_id,)).fetchone():
        return
    changes: dict[int, RatingChange] = {}
    if game.rated and sum(one.place is not None for one in game.placings) >= MIN_FINISHERS:
        changes = _rate(db, game, ALL_TIME)
        if seasonal:
            at = game.finished_at
            for season in {quarter_of(at), current_season(db, game.guild_id, at)}:
                _rate(db, game, season.key)
    for one in game.placings:
        db.execute(
            "INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(game.table_id, one.user_id, game.guild_id, game.finished_at.timestamp()),
                *(one.place, game.seats, one.deadlines_kept, one.deadlines_missed),
                *changes.get(one.user_id, (None, None)),
            ),
        )


def changes_in(db: sqlite3.Connection, table_id: int) -> dict[int, RatingChange]:
    """What a game did to each person's rating of all time. Empty if it was not rated."""
    found = db.execute(
        "SELECT user_id, rating, change FROM placings WHERE table_id = ? AND rating IS NOT NULL",
        (table_id,),
    )
    return {user_id: RatingChange(*rest) for user_id, *rest in found}


def standings(db: sqlite3.Connection, guild_id: int, season_key: str) -> list[RatingRow]:
    """Best first: by rating, then by wins."""
    found = db.execute(
        "SELECT rank() OVER (ORDER BY rating DESC, wins DESC), user_id, name, rating, games, wins "
        "FROM standings WHERE guild_id = ? AND season = ? ORDER BY user_id",
        (guild_id, season_key),
    )
    rows = [RatingRow(*row) for row in found]
    names = told_apart([row.name for row in rows], stem=12)
    return sorted(row._replace(name=name) for row, name in zip(rows, names, strict=True))


def erase(db: sqlite3.Connection, user_id: int) -> None:
    """Other people keep the ratings that they won or lost against this person."""
    db.execute("DELETE FROM placings WHERE user_id = ?", (user_id,))
    db.execute("DELETE FROM standings WHERE user_id = ?", (user_id,))


def _rate(db: sqlite3.Connection, game: FinishedGame, season_key: str) -> dict[int, RatingChange]:
    keys = [(game.guild_id, season_key, one.user_id) for one in game.placings]
    stored = "SELECT mu, sigma FROM standings WHERE guild_id = ? AND season = ? AND user_id = ?"
    before = [_MODEL.rating(*db.execute(stored, key).fetchone() or ()) for key in keys]
    places: list[float] = [one.place or _LAST for one in game.placings]
    after = _MODEL.rate([[rating] for rating in before], ranks=places)
    changes = {}
    for key, one, old, (new,) in zip(keys, game.placings, before, after, strict=True):
        db.execute(
            "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?) ON CONFLICT DO UPDATE SET "
            "name = excluded.name, mu = excluded.mu, sigma = excluded.sigma, "
            "rating = excluded.rating, games = games + 1, wins = wins + excluded.wins",
            (*key, one.name, new.mu, new.sigma, _points(new), one.place == min(places)),
        )
        changes[one.user_id] = RatingChange(_points(new), _points(new) - _points(old))
    return changes


def _points(rating: PlackettLuceRating) -> int:
    """The cautious estimate, μ − 3σ, so that one lucky game does not top the leaderboard."""
    return FIRST_RATING + round(_POINTS_PER_MU * rating.ordinal())

"""Rates people by where they finish, with openskill's Bradley-Terry model.

Ratings are brought up to date as each game ends, so that reading them never touches old games.
"""

import sqlite3
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Final

from openskill.models import BradleyTerryFull

from data.store.personal_data import has_withdrawn, note_withdrawal
from data.store.queries import placings, standings
from data.store.queries.placings import PlacedGame, Placing
from data.store.queries.standings import Standing
from engine.core.names import told_apart
from services.server.season import ALL_TIME, RatingRow, quarter_of
from services.server.season_list import current_season, find_season

FIRST_RATING: Final = 1000
#: Stands for somebody who has erased their data. They are rated as a newcomer, and not stored.
ERASED: Final = Placing(0, None, "dropout")
_POINTS_PER_MU: Final = 30
_LAST: Final = 99
#: Full pairing pays for each person beaten, so half the usual doubt about a newcomer is enough.
#: If doubt could grow, a favourite could lose points by winning.
_MODEL: Final = BradleyTerryFull(sigma=25 / 6, limit_sigma=True)


def newcomer(user_id: int, name: str = "") -> Standing:
    return Standing(user_id, name, _MODEL.mu, _MODEL.sigma, FIRST_RATING)


def rate(before: Sequence[Standing], placed: Sequence[Placing]) -> list[Standing]:
    """Dropouts come last. In a game that was ended early, everybody else is level."""
    ranks = [float(_LAST if one.role == "dropout" else one.place or 1) for one in placed]
    teams = _MODEL.rate([[_MODEL.rating(old.mu, old.sigma)] for old in before], ranks=ranks)
    after = []
    for old, one, (skill,) in zip(before, placed, teams, strict=True):
        # The cautious estimate, μ − 3σ, so that neither one lucky game nor a fresh start leads.
        points = FIRST_RATING + round(
            _POINTS_PER_MU * (skill.ordinal() - _MODEL.rating().ordinal())
        )
        new = old._replace(mu=skill.mu, sigma=skill.sigma, rating=points)
        if one.role == "dropout" and points > old.rating:  # by being level with another dropout
            new = old
        after.append(new._replace(games=old.games + 1, wins=old.wins + (one.place == 1)))
    return after


def record_game(
    db: sqlite3.Connection,
    game: PlacedGame,
    names: Mapping[int, str],
    *,
    rated: bool,
    seasonal: bool = True,
) -> None:
    """Store and rate a game, unless that has been done. Not `seasonal`: for all time only."""
    if placings.of_game(db, game.table_id):
        return
    seasons = _seasons_at(db, game.guild_id, game.finished_at) if seasonal else set()
    _store(db, game, names, [*seasons, ALL_TIME] if rated else [])


def withdraw(db: sqlite3.Connection, user_id: int, forfeits: set[int], now: datetime) -> None:
    """Whoever erases their data sits out the seasons that they are in, or a bad start could be
    wiped out. `forfeits` are the servers on which they are in the middle of a rated game.
    """
    for guild_id in forfeits | standings.servers_of(db, user_id):
        for season in _seasons_at(db, guild_id, now):
            if guild_id in forfeits or standings.find(db, guild_id, season, user_id):
                note_withdrawal(db, guild_id, season, user_id)


def _seasons_at(db: sqlite3.Connection, guild_id: int, at: datetime) -> set[str]:
    return {quarter_of(at).key, current_season(db, guild_id, at).key}


def ranked(db: sqlite3.Connection, guild_id: int, season_key: str) -> list[RatingRow]:
    """Best first: by rating, then by wins."""
    found = standings.of_season(db, guild_id, season_key)
    places: dict[tuple[int, int], int] = {}
    for place, score in enumerate(sorted(((s.rating, s.wins) for s in found), reverse=True), 1):
        places.setdefault(score, place)
    names = told_apart([one.name for one in found], stem=12)
    return sorted(
        RatingRow(places[one.rating, one.wins], one.user_id, name, one.rating, one.games, one.wins)
        for one, name in zip(found, names, strict=True)
    )


def rate_again(db: sqlite3.Connection, guild_id: int) -> None:
    """Work out a server's standings afresh from its placings."""
    games = placings.rated_games(db, guild_id)
    names = {one.user_id: one.name for one in standings.of_season(db, guild_id, ALL_TIME)}
    counts_for: dict[int, list[str]] = {game.table_id: [] for game in games}
    for season in (find_season(db, guild_id, key) for key in standings.seasons(db, guild_id)):
        if season is None:
            continue
        # A game from before there were ratings counted for no season. Those that did are later.
        left = {one.user_id: one.games for one in standings.of_season(db, guild_id, season.key)}
        for game in reversed(games):
            at, people = game.finished_at, [one.user_id for one in game.placings]
            if season.began <= at and not season.is_over(at) and all(map(left.get, people)):
                counts_for[game.table_id].append(season.key)
                left.update({user: left[user] - 1 for user in people})
    standings.clear(db, guild_id)
    for game in games:
        placed = [one._replace(rating=None, change=None) for one in game.placings]
        if len(placed) == 1:  # the others have erased their data since
            won = (game.placings[0].change or 0) > 0
            placed.append(ERASED if won else ERASED._replace(place=1, role="player"))
        _store(db, game._replace(placings=placed), names, [*counts_for[game.table_id], ALL_TIME])


def _store(
    db: sqlite3.Connection, game: PlacedGame, names: Mapping[int, str], seasons: Sequence[str]
) -> None:
    """A substitute is never rated: with nothing to lose, two friends would swap seats."""
    rated = [one for one in game.placings if one.role != "substitute"]
    stored = {one.user_id: one for one in game.placings if one.user_id}
    for season in seasons if len(rated) > 1 and any(o.role == "player" for o in rated) else ():
        before = [
            standings.find(db, game.guild_id, season, one.user_id) or newcomer(one.user_id)
            for one in rated
        ]
        for one, old, new in zip(rated, before, rate(before, rated), strict=True):
            if one.user_id and not has_withdrawn(db, game.guild_id, season, one.user_id):
                named = new._replace(name=names.get(one.user_id, old.name))
                standings.save(db, game.guild_id, season, named)
            if one.user_id and season == ALL_TIME:
                stored[one.user_id] = one._replace(
                    rating=new.rating, change=new.rating - old.rating
                )
    placings.save(db, game._replace(placings=list(stored.values())))

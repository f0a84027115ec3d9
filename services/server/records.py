"""Reads what `/leaderboard`, `/stats` and a game's ending show. None of it scans old games."""

import sqlite3
from datetime import datetime, timedelta
from typing import Final, NamedTuple

from data.store import rows
from data.store.queries import placings
from data.store.queries.placings import Placing
from data.store.store import Store
from services.board_game.table.directory import infos_of
from services.board_game.table.snapshots import GameInfo
from services.faro_night import leaderboard as faro
from services.faro_night.scoring import LeaderboardRow
from services.server import ratings
from services.server.season import ALL_TIME, RatingRow, Season
from services.server.season_list import all_seasons

PAST_GAMES: Final = 5
COURSE_GAMES: Final = 50
#: For this long a crowned season is shown first, unless another has been started.
REIGN: Final = timedelta(weeks=2)


class Leaderboard(NamedTuple):
    season: Season | None  # None for all time
    rows: list[RatingRow]
    seasons: list[Season]  # the current one first


class PastGame(NamedTuple):
    game: GameInfo
    finished_at: datetime
    seats: int
    placing: Placing


class Career(NamedTuple):
    """One person on one server."""

    standing: RatingRow | None  # of all time
    rated_people: int
    course: list[int]  # their rating before their latest rated games, and after each
    past_games: list[PastGame]  # newest first
    deadlines_kept: int
    deadlines_missed: int
    faro: LeaderboardRow | None


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._read = store.database.read

    async def seasons(self, guild_id: int) -> list[Season]:
        now = self._store.now()
        return await self._read(all_seasons, guild_id, now)

    async def leaderboard(self, guild_id: int, key: str) -> Leaderboard:
        """For a season's key or `ALL_TIME`. Any other gives the usual one."""
        seasons = await self.seasons(guild_id)
        season = next(
            (one for one in seasons if one.key == key), _usual(seasons, self._store.now())
        )
        key = key if key == ALL_TIME else season.key
        found = await self._read(ratings.ranked, guild_id, key)
        return Leaderboard(None if key == ALL_TIME else season, found, seasons)

    async def placings(self, table_id: int) -> list[Placing]:
        return await self._read(placings.of_game, table_id)

    async def career(self, guild_id: int, user_id: int) -> Career:
        return await self._read(_career, guild_id, user_id)


def _usual(seasons: list[Season], now: datetime) -> Season:
    return next((one for one in seasons if one.name and not one.is_over(now - REIGN)), seasons[0])


def _career(db: sqlite3.Connection, guild_id: int, user_id: int) -> Career:
    everyone = ratings.ranked(db, guild_id, ALL_TIME)
    games = placings.latest(db, guild_id, user_id, COURSE_GAMES, rated=True)
    rated = [(one.rating or 0, one.change or 0) for game in games for one in game.placings]
    start = rated[-1][0] - rated[-1][1] if rated else ratings.FIRST_RATING
    kept, missed = placings.deadlines(db, guild_id, user_id)
    return Career(
        standing=next((row for row in everyone if row.user_id == user_id), None),
        rated_people=len(everyone),
        course=[start, *(rating for rating, _ in reversed(rated))],
        past_games=[
            PastGame(game, past.finished_at, past.seats, past.placings[0])
            for past in placings.latest(db, guild_id, user_id, PAST_GAMES)
            for game in infos_of(rows.find(db, past.table_id))
        ],
        deadlines_kept=kept,
        deadlines_missed=missed,
        faro=next((r for r in faro.standings(db, guild_id, None) if r.user_id == user_id), None),
    )

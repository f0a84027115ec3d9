"""Reads what `/leaderboard`, `/stats` and a game's ending show. None of it scans old games."""

import sqlite3
from datetime import datetime
from typing import Final, NamedTuple

from data.store import rows
from data.store.store import Store
from data.store.table import moment
from services.board_game.directory import infos_of
from services.board_game.snapshots import GameInfo
from services.faro_night import leaderboard as faro
from services.faro_night.leaderboard_row import LeaderboardRow
from services.server import ratings
from services.server.ratings import FIRST_RATING, RatingChange
from services.server.season import ALL_TIME, RatingRow, Season
from services.server.season_list import all_seasons
from services.server.season_service import SeasonResult, result_of

PAST_GAMES: Final = 5
COURSE_GAMES: Final = 50


class Leaderboard(NamedTuple):
    season: Season | None  # None for all time
    rows: list[RatingRow]
    seasons: list[Season]  # the current one first


class PastGame(NamedTuple):
    game: GameInfo
    finished_at: datetime
    place: int | None  # None if they dropped out
    seats: int
    change: int | None  # None if it was not rated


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
        return await self._read(lambda db: all_seasons(db, guild_id, now))

    async def leaderboard(self, guild_id: int, key: str) -> Leaderboard:
        """For a season's key or `ALL_TIME`. Any other gives the current season."""
        seasons = await self.seasons(guild_id)
        season = next((one for one in seasons if one.key == key), seasons[0])
        key = key if key == ALL_TIME else season.key
        found = await self._read(lambda db: ratings.standings(db, guild_id, key))
        return Leaderboard(None if key == ALL_TIME else season, found, seasons)

    async def result(self, guild_id: int, season: Season) -> SeasonResult:
        return await self._read(lambda db: result_of(db, guild_id, season))

    async def changes(self, table_id: int) -> dict[int, RatingChange]:
        return await self._read(lambda db: ratings.changes_in(db, table_id))

    async def career(self, guild_id: int, user_id: int) -> Career:
        return await self._read(lambda db: _career(db, guild_id, user_id))

    async def faro_standings(self, guild_id: int) -> list[LeaderboardRow]:
        return await self._read(lambda db: faro.standings(db, guild_id, None))


def _career(db: sqlite3.Connection, guild_id: int, user_id: int) -> Career:
    own, keys = "FROM placings WHERE user_id = ? AND guild_id = ?", (user_id, guild_id)
    newest = "ORDER BY finished_at DESC LIMIT"
    everyone = ratings.standings(db, guild_id, ALL_TIME)
    rated = db.execute(
        f"SELECT rating, change {own} AND rating IS NOT NULL {newest} {COURSE_GAMES}", keys
    ).fetchall()
    start = rated[-1][0] - rated[-1][1] if rated else FIRST_RATING
    past = db.execute(
        f"SELECT table_id, finished_at, place, seats, change {own} {newest} {PAST_GAMES}", keys
    ).fetchall()
    kept, missed = db.execute(
        f"SELECT total(deadlines_kept), total(deadlines_missed) {own}", keys
    ).fetchone()
    return Career(
        standing=next((row for row in everyone if row.user_id == user_id), None),
        rated_people=len(everyone),
        course=[start, *(rating for rating, _ in reversed(rated))],
        past_games=[
            PastGame(game, moment(at), *rest)
            for table_id, at, *rest in past
            for game in infos_of(rows.select(db, "id = ?", table_id))
        ],
        deadlines_kept=int(kept),
        deadlines_missed=int(missed),
        faro=next((r for r in faro.standings(db, guild_id, None) if r.user_id == user_id), None),
    )

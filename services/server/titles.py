"""Who is crowned when a season is over. A title is stored, so that it stays with its holder."""

import sqlite3
from collections.abc import Awaitable, Callable, Iterable
from datetime import datetime
from itertools import groupby
from typing import Final, NamedTuple

from data.store.personal_data import servers_known
from data.store.queries import seasons, standings
from data.store.store import Store
from services.faro_night import leaderboard as faro
from services.faro_night.scoring import LeaderboardRow
from services.server import ratings
from services.server.season import RatingRow, Season
from services.server.season_list import all_seasons

#: The rated games that a title takes, unless nobody has played as many.
TITLE_GAMES: Final = 3


class SeasonResult(NamedTuple):
    board_game: list[RatingRow]
    faro: list[LeaderboardRow]
    champions: dict[str, list[int]]  # by the name of either field above


async def crown(
    store: Store, guild_id: int, season: Season, has_left: Callable[[int], Awaitable[bool]]
) -> SeasonResult:
    """For a season that is over. The first call decides."""

    async def best(rows: Iterable[RatingRow | LeaderboardRow]) -> list[int]:
        for _, level in groupby(rows, lambda row: row.place):
            if members := [row.user_id for row in level if not await has_left(row.user_id)]:
                return members
        return []

    result = await store.database.read(_result, guild_id, season)
    if result.champions:
        return result
    # Somebody who has left sets no mark for the others either.
    needed = 0
    for row in sorted(result.board_game, key=lambda row: -row.games):
        if not await has_left(row.user_id):
            needed = min(row.games, TITLE_GAMES)
            break
    titles = {
        "board_game": await best(row for row in result.board_game if row.games >= needed),
        "faro": await best(result.faro),
    }
    await store.database.write(seasons.crown, guild_id, season.key, titles)
    return await store.database.read(_result, guild_id, season)


def rate_again_if_migrated(db: sqlite3.Connection, now: datetime) -> None:
    """Whoever led a season that is over was crowned for it, and keeps the title."""
    for guild_id in servers_known(db) if standings.take_rate_again(db) else ():
        for season in all_seasons(db, guild_id, now):
            if season.is_over(now):
                board_game, gamblers, _ = _result(db, guild_id, season)
                titles = {
                    "board_game": [row.user_id for row in board_game if row.place == 1],
                    "faro": [row.user_id for row in gamblers if row.place == 1],
                }
                seasons.crown(db, guild_id, season.key, titles)
        ratings.rate_again(db, guild_id)


def _result(db: sqlite3.Connection, guild_id: int, season: Season) -> SeasonResult:
    return SeasonResult(
        ratings.ranked(db, guild_id, season.key),
        faro.standings(db, guild_id, season.began, season.ends),
        seasons.champions(db, guild_id, season.key),
    )

"""Starts and ends seasons. A running season is a table, so the clock ends it on its last day."""

import sqlite3
from datetime import datetime
from typing import Final, NamedTuple

from data.store.edit import Edit
from data.store.table import Table
from services.faro_night import leaderboard as faro
from services.faro_night.leaderboard_row import LeaderboardRow
from services.kinds import TableKind
from services.server import ratings
from services.server.denials import ServerDeniedError
from services.server.season import RatingRow, Season
from services.server.season_list import current_season, find_season

#: The two messages that a season owes. All that they say is read when they are sent.
BEGUN: Final = b"begun"
OVER: Final = b"over"


class SeasonResult(NamedTuple):
    season: Season
    board_game: list[RatingRow]
    faro: list[LeaderboardRow]


class Seasons(TableKind):
    """Who may run a season is for the caller to check."""

    name = "season"

    async def current(self, guild_id: int) -> Season:
        now = self.store.now()
        return await self.store.database.read(lambda db: current_season(db, guild_id, now))

    async def start(
        self, guild_id: int, channel_id: int, language: str, name: str, ends: datetime | None
    ) -> Season:
        table = Table(
            kind=self.name,
            guild_id=guild_id,
            channel_id=channel_id,
            host_id=0,
            language=language,
            created_at=self.store.now(),
            due={"end": ends} if ends else {},
        )
        if ends and ends <= table.created_at:
            raise ServerDeniedError("last_day_passed")
        row = (table.id, guild_id, name, table.created_at.timestamp(), ends and ends.timestamp())
        async with self.store.lock(guild_id), self.store.create(table) as edit:
            if (await self.current(guild_id)).name:
                raise ServerDeniedError("season_running")
            edit.also(lambda db: db.execute("INSERT INTO seasons VALUES (?, ?, ?, ?, ?)", row))
            edit.owe(BEGUN)
        return Season(str(table.id), name, table.created_at, ends)

    async def forget_if_discarded(self, season: Season) -> None:
        """The courier deletes a table whose first message is refused. Its season goes too."""
        query = "DELETE FROM seasons WHERE id = :id AND id NOT IN (SELECT id FROM tables)"
        await self.store.database.write(lambda db: db.execute(query, {"id": season.key}).rowcount)

    async def end(self, guild_id: int, season_id: int, channel_id: int) -> None:
        """Ahead of its last day. The champions are crowned in this channel."""
        async with self.store.edit(season_id) as edit:
            table = edit.table
            if (table.kind, table.guild_id) != (self.name, guild_id) or not table.open:
                raise ServerDeniedError("no_season")
            table.channel_id = channel_id
            edit.drop_owed()  # the old channel may be gone, with the opening still waiting for it
            _finish(edit)

    async def result(self, guild_id: int, season_id: int) -> SeasonResult | None:
        def read(db: sqlite3.Connection) -> SeasonResult | None:
            season = find_season(db, guild_id, str(season_id))
            return season and result_of(db, guild_id, season)

        return await self.store.database.read(read)

    async def wake(self, table_id: int) -> None:
        """Unlike a deadline, a last day does not move back for an outage."""
        async with self.store.edit(table_id) as edit:
            if any(at <= edit.now for at in edit.table.due.values()):
                _finish(edit)

    def halt(self, edit: Edit) -> None:
        _finish(edit)

    async def erase(self, user_id: int) -> None:
        """A season knows nobody. Ratings are erased with the board games that made them."""


def result_of(db: sqlite3.Connection, guild_id: int, season: Season) -> SeasonResult:
    return SeasonResult(
        season,
        ratings.standings(db, guild_id, season.key),
        faro.standings(db, guild_id, season.began, season.ends),
    )


def _finish(edit: Edit) -> None:
    edit.table.status, edit.table.due = "finished", {}
    query = "UPDATE seasons SET ends = min(coalesce(ends, :now), :now) WHERE id = :id"
    edit.also(lambda db: db.execute(query, {"now": edit.now.timestamp(), "id": edit.table.id}))
    edit.owe(OVER)

"""Starts and ends seasons. A running season is a table, so the clock ends it on its last day."""

from datetime import datetime
from typing import Final

from data.store.edit import Edit
from data.store.queries import seasons
from services.runtime.kinds import TableKind, Venue
from services.server.denials import ServerDeniedError
from services.server.season import Season
from services.server.season_list import current_season, find_season

#: The two messages that a season owes. All that they say is read when they are sent.
BEGUN: Final = b"begun"
OVER: Final = b"over"


class Seasons(TableKind):
    """Who may run a season is for the caller to check."""

    name = "season"

    async def current(self, guild_id: int) -> Season:
        now = self.store.now()
        return await self.store.database.read(current_season, guild_id, now)

    async def start(
        self, guild_id: int, channel_id: int, language: str, name: str, ends: datetime | None
    ) -> Season:
        table = self.new_table(Venue(guild_id, channel_id, language))
        table.due = {"end": ends} if ends else {}
        if ends and ends <= table.created_at:
            raise ServerDeniedError("last_day_passed")
        async with self.store.lock(guild_id), self.store.create(table) as edit:
            if (await self.current(guild_id)).name:
                raise ServerDeniedError("season_running")
            edit.also(seasons.start, table.id, guild_id, name, table.created_at, ends)
            edit.owe(BEGUN)
        return Season(str(table.id), name, table.created_at, ends)

    async def forget_if_discarded(self, season: Season) -> None:
        """The courier deletes a table whose first message is refused. Its season goes too."""
        await self.store.database.write(seasons.delete_if_no_table, int(season.key))

    async def end(self, guild_id: int, season_id: int, channel_id: int) -> None:
        """Ahead of its last day. The champions are crowned in this channel."""
        async with self.store.edit(season_id) as edit:
            table = edit.table
            if (table.kind, table.guild_id) != (self.name, guild_id) or not table.open:
                raise ServerDeniedError("no_season")
            table.channel_id = channel_id
            edit.drop_owed()  # the old channel may be gone, with the opening still waiting for it
            _finish(edit)

    async def find(self, guild_id: int, season_id: int) -> Season | None:
        return await self.store.database.read(find_season, guild_id, str(season_id))

    async def wake(self, table_id: int) -> None:
        """Unlike a deadline, a last day does not move back for an outage."""
        async with self.store.edit(table_id) as edit:
            if any(at <= edit.now for at in edit.table.due.values()):
                _finish(edit)

    def halt(self, edit: Edit) -> None:
        _finish(edit)

    async def erase(self, user_id: int) -> None:
        """A season knows nobody. Ratings and titles are rows, which go by their `user_id`."""


def _finish(edit: Edit) -> None:
    edit.table.status, edit.table.due = "finished", {}
    edit.also(seasons.end, edit.table.id, edit.now)
    edit.owe(OVER)

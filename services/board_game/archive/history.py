"""What has happened: the log, exports and statistics."""

import sqlite3
from itertools import pairwise

import msgspec

from data.store import rows
from data.store.queries import results
from data.store.table import Person
from engine.core.events import PublicEvent, public_events
from services.board_game.archive import export_file
from services.board_game.archive.replay import Replay, read_steps
from services.board_game.archive.stats import Stats, add_up, rate_old_games
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.open_game import read_events
from services.board_game.table.record import read_record
from services.board_game.table.repository import GameRepository
from services.board_game.table.snapshots import Export
from services.server.titles import rate_again_if_migrated


class History:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository
        self._database = repository.store.database

    async def events(self, table_id: int) -> list[PublicEvent]:
        return await self._database.read(_public_history, table_id)

    async def parts(self, table_id: int, *numbers: int) -> list[list[PublicEvent]]:
        """The public events before the first number, and between each number and the next."""
        found = await self._database.read(rows.events, table_id)
        spans = pairwise((0, *numbers))
        return [public_events(read_events(r for r in found if a <= r.number < b)) for a, b in spans]

    async def replay(self, table_id: int) -> Replay:
        async with self._repository.open(table_id) as game:
            content, view = game.match.content, game.match.public_view()
            steps = await self._database.read(read_steps, table_id, content, view)
            return Replay(game.info(), content, steps)

    async def export(self, table_id: int, who: Person) -> Export:
        """The public history; or, for its players and moderators once it is over, everything."""
        return await self._database.read(_export, table_id, who)

    async def stats(self, guild_id: int | None, user_id: int | None = None) -> Stats:
        """Of one server, one person on it, or (with no server) one person everywhere."""
        return await self._database.read(add_up, guild_id, user_id)

    async def rate_old_games(self) -> None:
        """What a migration has left to do."""
        now = self._repository.store.now()
        if await self._database.read(results.any_to_rate):
            await self._database.write(rate_again_if_migrated, now)
            await self._database.write(rate_old_games)


def _public_history(db: sqlite3.Connection, table_id: int) -> list[PublicEvent]:
    return public_events(read_events(rows.events(db, table_id)))


def _export(db: sqlite3.Connection, table_id: int, who: Person) -> Export:
    table = rows.load(db, table_id)
    record = read_record(table.state)
    if not record.content:
        raise GameDeniedError("not_started")
    if not table.open and (who.moderator or who.id in table.members):
        return Export(
            filename=f"game-{table.id}.json", data=export_file.write(db, table), whole=True
        )
    history = {
        "format": "anteup-history",
        "version": 1,
        "status": table.status,
        "turn": table.turn,
        "options": record.options,
        "players": [
            {"seat": seat, "name": chair.name, "computer": chair.mind is not None}
            for seat, chair in enumerate(record.chairs)
        ],
        "events": _public_history(db, table_id),
    }
    data = msgspec.json.format(msgspec.json.encode(history), indent=1)
    return Export(filename=f"history-{table.id}.json", data=data, whole=False)

"""What has happened: the log, exports and statistics."""

import sqlite3
from typing import Final

import msgspec

from data.store import rows
from data.store.table import Person
from engine.events import PublicEvent, public_events
from services.board_game import export_file
from services.board_game.denials import GameDeniedError
from services.board_game.open_game import read_events
from services.board_game.record import read_record
from services.board_game.replay import Replay, read_steps
from services.board_game.repository import GameRepository
from services.board_game.snapshots import Export, LogPage
from services.board_game.stats import Stats, add_up, rate_old_games

TURNS_A_PAGE: Final = 3


class History:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository
        self._database = repository.store.database

    async def page(self, table_id: int, page: int | None = None) -> LogPage:
        """By default the latest. A number out of range gives the nearest page."""
        async with self._repository.open(table_id) as game:
            match = game.match
            pages = max(1, -(-game.table.turn // TURNS_A_PAGE))
            page = pages if page is None else max(1, min(page, pages))
            last = page * TURNS_A_PAGE
            first = 0 if page == 1 else last - TURNS_A_PAGE + 1
            found = await self._database.read(lambda db: rows.events(db, table_id))
            return LogPage(
                game=game.info(),
                content=match.content,
                view=match.public_view(),
                events=public_events(read_events(r for r in found if first <= r.turn <= last)),
                page=page,
                pages=pages,
            )

    async def events(self, table_id: int) -> list[PublicEvent]:
        return await self._database.read(lambda db: _public_history(db, table_id))

    async def replay(self, table_id: int) -> Replay:
        async with self._repository.open(table_id) as game:
            content, view = game.match.content, game.match.public_view()
            steps = await self._database.read(lambda db: read_steps(db, table_id, content, view))
            return Replay(game.info(), content, steps)

    async def export(self, table_id: int, who: Person) -> Export:
        """The public history; or, for its players and moderators once it is over, everything."""
        return await self._database.read(lambda db: _export(db, table_id, who))

    async def stats(self, guild_id: int | None, user_id: int | None = None) -> Stats:
        """Of one server, one person on it, or (with no server) one person everywhere."""
        return await self._database.read(lambda db: add_up(db, guild_id, user_id))

    async def rate_old_games(self) -> None:
        waiting = "SELECT 1 FROM games_to_rate"
        if await self._database.read(lambda db: db.execute(waiting).fetchone()):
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

"""The table service's door."""

import secrets
from collections.abc import Callable

from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.store import Store
from data.tables import host, telling, waits
from data.tables.computers import Computers
from data.tables.history import History
from data.tables.lobby import Lobby
from data.tables.mail import Mail
from data.tables.people import People
from data.tables.play import Play
from data.tables.room import Room
from data.tables.seats import Seats
from data.tables.settling import settle
from data.tables.shapes import GameInfo
from engine.content import Content


class Tables:
    """Every board game. A method that raises `DeniedError` or `RefusedError` changed nothing."""

    def __init__(self, store: Store, content: Content) -> None:
        self.store = store
        self.content = content  # of new games
        self.new_seed: Callable[[], str] = secrets.token_hex
        self._room = room = Room(store, content)
        self._computers = Computers(room)
        self.lobby = Lobby(room, lambda: self.new_seed())
        self.play = Play(room, self._computers)
        self.seats = Seats(room)
        self.host = host.Host(room)
        self.history = History(room)
        self.people = People(room)
        self.mail = Mail(room)

    async def close(self) -> None:
        await self._computers.thinker.close()

    async def find(self, channel_id: int) -> int:
        """The id of the channel's open game, or else of its latest."""
        table = await self.store.table_in(channel_id, "game")
        if table is None:
            raise DeniedError("no_game")
        return table.id

    async def info(self, table_id: int) -> GameInfo:
        return await self._room.info(table_id)

    async def wake(self, table_id: int) -> None:
        async with self._room.sit(table_id) as sitting:
            closes_at = sitting.record.closes_at
            if sitting.table.status == "lobby" and closes_at and closes_at <= sitting.now:
                sitting.table.status = "ended"
                sitting.notify("lobby_expired")
            elif sitting.running:
                waits.expire(sitting)
                telling.nudge(sitting)
            settle(sitting)
        if "computer" in sitting.table.due:
            await self._computers.play(table_id)

    def halt(self, edit: Edit) -> None:
        host.halt(edit)

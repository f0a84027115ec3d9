"""The board game's services in one object, which is also its kind of table."""

import secrets
from collections.abc import Callable
from datetime import datetime

from data.store import rows
from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.store import Store
from data.store.table import OPEN
from engine.content import Content
from services.board_game import deadlines, host, reminders
from services.board_game.before_send import BeforeSend
from services.board_game.computer_turns import Computers
from services.board_game.directory import Directory
from services.board_game.history import History
from services.board_game.lobby import Lobby
from services.board_game.people import People
from services.board_game.plans import Plans
from services.board_game.play import Play
from services.board_game.reconcile import reconcile
from services.board_game.repository import RESTORED, GameRepository
from services.board_game.reviews import Reviews
from services.board_game.seats import Seats
from services.board_game.snapshots import GameInfo
from services.kinds import Superseded, TableKind


class BoardGames(TableKind):
    """Every board game. A method that raises `DeniedError` or `RefusedError` changed nothing."""

    name = "game"
    watches_channel = True
    one_entry_each = True

    def __init__(self, store: Store, content: Content) -> None:
        super().__init__(store)
        self.content = content  # of new games
        self.new_seed: Callable[[], str] = secrets.token_hex
        self._repository = repository = GameRepository(store, content)
        self._computers = Computers(repository)
        self.lobby = Lobby(repository, lambda: self.new_seed())
        self.play = Play(repository, self._computers)
        self.seats = Seats(repository)
        self.host = host.Host(repository)
        self.history = History(repository)
        self.directory = Directory(store)
        self.people = People(repository)
        self.plans = Plans(repository)
        self.reviews = Reviews(repository, self._computers.thinker)
        self.before_send = BeforeSend(repository)

    async def close(self) -> None:
        await self._computers.thinker.close()

    async def find(self, channel_id: int, *, begun: bool = False) -> int:
        """The channel's open game, or else its latest. `begun`: if possible, not a mere lobby."""
        table = await self.store.table_in(channel_id, "game")
        if begun and table and not table.save:
            played = "channel_id = ? AND kind = 'game' AND turn ORDER BY created_at DESC LIMIT 1"
            found = await self.store.database.read(lambda db: rows.select(db, played, channel_id))
            table = found[0] if found else table
        if table is None:
            raise DeniedError("no_game")
        return table.id

    async def info(self, table_id: int) -> GameInfo:
        return await self._repository.info(table_id)

    async def wake(self, table_id: int) -> None:
        async with self._repository.open(table_id) as game:
            closes_at = game.record.closes_at
            if game.table.status == "lobby" and closes_at and closes_at <= game.now:
                game.table.status = "ended"
                game.notify("lobby_expired")
            elif game.running:
                deadlines.expire(game)
                reminders.nudge(game)
            reconcile(game)
        if "computer" in game.table.due:
            await self._computers.play(table_id)

    def halt(self, edit: Edit) -> None:
        host.halt(edit)

    async def erase(self, user_id: int) -> None:
        await self.reviews.erase(user_id)
        await self.people.erase(user_id)

    async def cut_off(self, table_id: int) -> None:
        await self.host.cut_off(table_id)

    async def reconnect(self, table_id: int) -> None:
        await self.host.reconnect(table_id)

    async def hold_clocks(self, table_id: int, until: datetime) -> None:
        await self.host.hold_clocks(table_id, until)

    @staticmethod
    def restore(edit: Edit, superseded: Superseded | None) -> None:
        """A game that has ended since has shown its secrets, and stays ended."""
        if superseded and superseded.status not in OPEN:
            edit.drop_owed()
            host.close(edit, None)
        elif edit.table.status != "lobby":
            edit.table.due[RESTORED] = edit.now

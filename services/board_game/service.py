"""The board game's services in one object, which is also its kind of table."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from cachetools import LRUCache

from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.outbox import park
from data.store.queries import listing
from data.store.store import Store
from data.store.table import OPEN, Table
from engine.box.content import Content
from services.board_game.archive.history import History
from services.board_game.archive.reviews import Reviews
from services.board_game.clocks import deadlines, reminders
from services.board_game.planning.plans import Plans
from services.board_game.posts.before_send import BeforeSend
from services.board_game.posts.messages import LOBBY_KEY
from services.board_game.practice import Practice
from services.board_game.table import host
from services.board_game.table.directory import Directory, infos_of
from services.board_game.table.lobby import Lobby
from services.board_game.table.people import People
from services.board_game.table.reconcile import pause, reconcile, resume
from services.board_game.table.repository import RESTORED, GameRepository
from services.board_game.table.seats import Seats
from services.board_game.table.snapshots import GameInfo
from services.board_game.turns.computer_pool import ComputerPool
from services.board_game.turns.computer_turns import Computers
from services.board_game.turns.play import Play
from services.runtime.kinds import Superseded, TableKind
from services.runtime.notices import NoticeButton


class BoardGames(TableKind):
    """Every board game. A method that raises `DeniedError` or `RefusedError` changed nothing."""

    name = "game"
    watches_channel = True
    one_entry_each = True
    resume_buttons = (NoticeButton("game", "play_on", "stuck-play-on"),)

    def __init__(self, store: Store, content: Content) -> None:
        super().__init__(store)
        self.new_seed: Callable[[], str] = secrets.token_hex
        self._repository = repository = GameRepository(store, content)
        self._computers = Computers(repository, ComputerPool())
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
        self._practices: LRUCache[int, Practice] = LRUCache(64)

    def practice(self, user_id: int) -> Practice:
        if user_id not in self._practices:
            self._practices[user_id] = Practice(self.store, user_id, self._computers.thinker)
        return self._practices[user_id]

    async def close(self) -> None:
        await self._computers.thinker.close()

    async def find(self, channel_id: int, *, begun: bool = False) -> int:
        """The channel's open game, or else its latest. `begun`: if possible, not a mere lobby."""
        table = await self.store.table_in(channel_id, "game")
        if begun and table and not table.save:
            played = await self.store.database.read(listing.last_played_in, channel_id)
            table = played or table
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
                game.notify("lobby_expired", replaces=LOBBY_KEY)
            elif game.running:
                deadlines.expire(game)
                reminders.nudge(game)
            host.keep_up(game)
            reconcile(game)
        if "computer" in game.table.due:
            await self._computers.play(table_id)

    def halt(self, edit: Edit) -> None:
        host.halt(edit)

    def abandon(self, edit: Edit) -> None:
        host.cut_short(edit, None)

    def parent_of(self, table: Table) -> int | None:
        return next((game.setup.parent_id for game in infos_of([table])), None)

    async def erase(self, user_id: int) -> None:
        self._practices.pop(user_id, None)
        self.reviews.forget_findings()
        await self.people.erase(user_id)

    async def cut_off(self, table_id: int) -> None:
        """Its channel cannot be posted in: go quiet, and let no deadline run out meanwhile."""
        with suppress(DeniedError):
            async with self._repository.open(table_id) as game:
                if game.running:
                    pause(game, "unreachable")
                    # Parked now, so that it is sent as soon as the channel is back.
                    game.notify("reconnected")
                    game.edit.also(park, table_id)
                    reconcile(game)
        await self.store.outbox.park(table_id)

    async def hold_clocks(self, table_id: int, until: datetime) -> None:
        with suppress(DeniedError):
            async with self._repository.open(table_id) as game:
                if game.running:
                    deadlines.skip(game, game.now, until)
                    reconcile(game)

    async def reconnect(self, table_id: int) -> None:
        table = await self.store.table(table_id)
        if table.status == "paused":
            async with self._repository.open(table_id) as game:
                if game.table.status == "paused" and game.record.pause == "unreachable":
                    resume(game)
                    reconcile(game)
        await self.store.outbox.release(table_id)

    @staticmethod
    def restore(edit: Edit, superseded: Superseded | None) -> None:
        """A game that has ended since has shown its secrets, and stays ended."""
        if superseded and superseded.status not in OPEN:
            edit.drop_owed()
            host.close(edit, None)
        elif edit.table.status != "lobby":
            edit.table.due[RESTORED] = edit.now

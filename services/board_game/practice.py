"""One person's guided game of `/learn`, played through the same services as any other game.

It is no table: only the game itself is stored, in a row of the person's own. Whatever else the
services would write (posts, due times, results, habits) is dropped.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from data.content import load_content
from data.content.loading import load_lesson
from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.queries import lessons
from data.store.rows import EventRow
from data.store.store import Store
from data.store.table import Person, Table
from engine.assist.lesson import LEARNER, OPTIONS, RIVAL
from engine.assist.plans import Plan
from engine.computer import Mind
from engine.core.questions import Seat
from engine.core.saves import UnreadableSaveError
from engine.match import Match
from services.board_game.planning.plans import Plans
from services.board_game.table.chair import Chair, Planning
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.open_game import OpenGame
from services.board_game.table.reconcile import reconcile
from services.board_game.table.record import GameRecord, read_record
from services.board_game.table.repository import GameRepository
from services.board_game.table.snapshots import PRACTICE, Coaching, SeatSnapshot
from services.board_game.table.table_setup import TableSetup
from services.board_game.turns.computer_pool import ComputerPool
from services.board_game.turns.computer_turns import Computers
from services.board_game.turns.play import Play

_RIVALS_NAME: Final = "Jesse"


class _Saved(Struct):
    table: Table
    events: list[EventRow]


class _PracticeGame(OpenGame):
    def progress(self) -> int | None:
        return load_lesson().progress(self.match, self.plan_of(self.chairs[LEARNER]))

    def snapshot(self, seat: Seat, *, came_back: bool = False) -> SeatSnapshot:
        coaching = Coaching(load_lesson().steps, self.progress())
        return replace(super().snapshot(seat), coaching=coaching)


class _Repository(GameRepository):
    """The lesson is written for the box as it comes, whatever content the bot's games use."""

    def __init__(self, store: Store, user_id: int) -> None:
        super().__init__(store, load_content())
        self._user_id = user_id

    @asynccontextmanager
    async def open(
        self, table_id: int, user_id: int | None = None, *, on_track: bool = False
    ) -> AsyncIterator[_PracticeGame]:
        store, user = self.store, self._user_id
        async with store.lock(user):
            body = await store.database.read(lessons.load, user, on_track=on_track)
            try:
                saved = msgspec.msgpack.decode(body or b"", type=_Saved)
                match, restarted = Match.load(load_content(), saved.table.save)
            except (msgspec.DecodeError, UnreadableSaveError):
                raise GameDeniedError("no_lesson") from None
            if restarted:
                raise GameDeniedError("no_lesson")
            game = self._game(saved.table, read_record(saved.table.state), match)
            game.recent, game.preferences = saved.events, {user: await store.preferences(user)}
            yield game
            if game.reconciled:
                await self._save(game)

    async def in_worker(self, table_id: int, user_id: int, change: object) -> None:
        """It has no table for a worker to change."""

    async def begin(self, who: Person) -> None:
        match, outcome = load_lesson().begin(load_content())
        table = Table(
            id=PRACTICE, kind="game", guild_id=0, channel_id=0, host_id=who.id, language="",
            status="running", created_at=self.store.now(),
        )  # fmt: skip
        chairs = [
            Chair(name=who.name, user_id=who.id, holders=[who.id], planning=Planning(plan=Plan())),
            Chair(name=_RIVALS_NAME, mind=Mind("easy")),
        ]
        setup = TableSetup(rated=False, hints=False)
        record = GameRecord(
            options=OPTIONS, pace="none", chairs=chairs, setup=setup, interruptions="planned"
        )
        game = self._game(table, record, match)
        game.take(outcome)
        reconcile(game)
        async with self.store.lock(who.id):
            await self._save(game)

    def _game(self, table: Table, record: GameRecord, match: Match) -> _PracticeGame:
        game = _PracticeGame(Edit(table, self.store.now()), record)
        game.loaded, game.edition = match, self.contents.current
        return game

    async def _save(self, game: _PracticeGame) -> None:
        body = msgspec.msgpack.encode(_Saved(game.table, game.recent))
        replying = game.match.active == LEARNER and RIVAL in game.match.questions
        on_track = not replying and game.progress() is not None
        await self.store.database.write(lessons.save, self._user_id, body, on_track, game.now)


class _Rival(Computers):
    """Plays his part while the lesson is on track, and otherwise thinks for himself."""

    _repository: _Repository

    async def play(self, table_id: int, *, within_turn: int | None = None) -> None:
        async with self._repository.open(table_id) as game:
            on_track = game.progress() is not None
            while on_track and game.computer_to_move() and within_turn in (None, game.match.turn):
                game.answer(RIVAL, load_lesson().rivals_answer(game.match))
                reconcile(game)
        await super().play(table_id, within_turn=within_turn)


class Practice:
    def __init__(self, store: Store, user_id: int, thinker: ComputerPool) -> None:
        self._repository = repository = _Repository(store, user_id)
        self._rival = _Rival(repository, thinker)
        self.play = Play(repository, self._rival)
        self.plans = Plans(repository)

    async def resume(self, who: Person) -> SeatSnapshot | None:
        """None if they have no practice game."""
        with suppress(DeniedError):
            return await self.play.look(PRACTICE, who.id)
        return None

    async def begin(self, who: Person) -> SeatSnapshot:
        self.play.taps.clear()
        await self._repository.begin(who)
        return await self.play.look(PRACTICE, who.id)

    async def let_rival_play(self, who: Person) -> SeatSnapshot:
        await self._rival.play(PRACTICE)
        return await self.play.look(PRACTICE, who.id)

    async def back_on_track(self, who: Person) -> SeatSnapshot:
        """To where the learner left the lesson, or to its start if that no longer wins."""
        async with self._repository.open(PRACTICE, on_track=True) as game:
            if game.progress() is not None:
                self.play.taps.clear()
                game.renew_question_ids(all_of_them=True)
                reconcile(game)
                return game.snapshot(LEARNER)
        return await self.begin(who)

"""A person's own seat: look, answer, undo and give standing orders."""

import logging
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cachetools import LRUCache
from msgspec.structs import replace

from data.store.errors import DeniedError
from data.store.table import Person
from engine.computer import Decision, Mind
from engine.match import Match
from engine.orders import ORDERS, Order
from engine.questions import (
    ActionVerb,
    Answer,
    Choice,
    Question,
    Refusal,
    RefusedError,
    Seat,
    Topic,
)
from engine.shortcuts import Shortcut, ends_turn_for_nothing
from engine.views import SeatView
from services.board_game import deadlines, reviews, shortcuts
from services.board_game.computer_turns import Computers, thinking_seed
from services.board_game.denials import GameDeniedError
from services.board_game.hints import advice
from services.board_game.open_game import OpenGame
from services.board_game.reconcile import reconcile
from services.board_game.repository import GameRepository
from services.board_game.seats import welcome_back
from services.board_game.snapshots import Foreseen, PublicSnapshot, SeatSnapshot

log = logging.getLogger(__name__)


class Tap(NamedTuple):
    """A person's latest answer or undo."""

    question_id: str
    question: Question | None  # with only the choices picked; None for an undo
    answer: Answer
    turn: int
    then: tuple[str, ...] = ()  # the rest of a short cut


class ForNothingError(RefusedError):
    """The person should confirm this last action of their turn, as it would gain nothing."""

    def __init__(self, seen: SeatSnapshot, choice: Choice) -> None:
        super().__init__(Refusal("answer_first"))
        self.seen, self.choice = seen, choice


class Play:
    def __init__(self, repository: GameRepository, computers: Computers) -> None:
        self._repository = repository
        self._computers = computers
        # By table and person. They only help to word a panel, so a restart may forget them.
        self._taps: LRUCache[tuple[int, int], Tap] = LRUCache(4096)

    def last_tap(self, table_id: int, user_id: int) -> Tap | None:
        return self._taps.get((table_id, user_id))

    async def public(self, table_id: int) -> PublicSnapshot:
        async with self._repository.open(table_id) as game:
            match = game.match
            return PublicSnapshot(game=game.info(), content=match.content, view=match.public_view())

    async def look(
        self, table_id: int, user_id: int, question_id: str | None = None
    ) -> SeatSnapshot:
        async with self._repository.open(table_id, user_id) as game:
            return game.snapshot(_seat(game, user_id, question_id))

    async def open(self, table_id: int, who: Person) -> SeatSnapshot:
        """Pressing Play also takes the seat back from a stand-in who was keeping it."""
        async with self._repository.open(table_id, who.id) as game:
            seat = game.seat_of(who.id)
            back = game.table.open and game.chairs[seat].away
            if back:
                game.notify("back", seat)
                welcome_back(game, seat)
                reconcile(game)
            return game.snapshot(seat, came_back=back)

    async def answer(
        self,
        table_id: int,
        who: Person,
        question_id: str,
        answer: Answer,
        then: tuple[str, ...] = (),
        *,
        careful: bool = False,
    ) -> SeatSnapshot:
        """Unless it ends the turn, this waits for any computer players to reply.

        `then` is the rest of a `Shortcut`, which answers later questions as they come up.
        If `careful`, a turn's last action that would gain nothing raises `ForNothingError`.
        """
        async with self._repository.open(table_id, who.id) as game:
            seat = _acting_seat(game, who, question_id)
            chair, turn = game.chairs[seat], game.match.turn
            question = game.match.questions.get(seat)
            if question is None:
                raise RefusedError(Refusal("not_asked"))
            picked = replace(question, choices=question.pick(tuple(answer)))
            if (
                careful
                and question.kind == "action"
                and _for_nothing(game, seat, picked.choices[0])
            ):
                raise ForNothingError(game.snapshot(seat), picked.choices[0])
            deadlines.heard_from(game, chair)
            reviews.remember(game, seat, tuple(answer))
            chair.seen = game.answer(seat, tuple(answer)).first
            shortcuts.note_tap(chair, question, then)
            tap = Tap(question_id, picked, tuple(answer), turn, chair.rest_of_tap)
            reconcile(game)
            snapshot = game.snapshot(seat)
            going_on = seat == game.match.active or turn == game.match.turn
            replies_due = going_on and game.computer_to_move() is not None
        self._taps[table_id, who.id] = tap
        return await self._after_replies(snapshot, who) if replies_due else snapshot

    async def undo(
        self, table_id: int, who: Person, question_id: str | None = None
    ) -> SeatSnapshot:
        async with self._repository.open(table_id, who.id) as game:
            seat = _acting_seat(game, who, question_id)
            chair = game.chairs[seat]
            told, pressed = game.record.told, chair.question_id
            first = shortcuts.undo_tap(game, seat)
            called = any(c.wait and c.wait.announced for c in game.chairs if c is not chair)
            if called or first < told:
                game.notify("undone", seat)
            game.undone = True
            game.renew_question_ids(all_of_them=True)
            deadlines.heard_from(game, chair)
            reconcile(game)
            snapshot = game.snapshot(seat)
        self._taps[table_id, who.id] = Tap(pressed, None, (), snapshot.game.turn)
        return snapshot

    async def set_order(
        self,
        table_id: int,
        who: Person,
        topic: Topic,
        order: Order | None,
        *,
        at_panel: bool = False,
    ) -> SeatSnapshot:
        """Give an order, or with None cancel it. It answers an open question at once.

        Only somebody `at_panel` sees the next question without being pinged for it.
        """
        async with self._repository.open(table_id, who.id) as game:
            game.check_open()
            seat = game.seat_of(who.id)
            chair = game.chairs[seat]
            if order is None:
                chair.orders.pop(topic, None)
            elif order in ORDERS.get(topic, ()):
                chair.orders[topic] = order
            else:
                raise GameDeniedError("no_such_order")
            if game.running and chair.wait and chair.wait.visit.topic in chair.orders:
                deadlines.heard_from(game, chair)
                chair.seen = game.record.events
                if not at_panel:
                    game.watching.discard(who.id)
            reconcile(game)
            return game.snapshot(seat)

    async def why_not(self, table_id: int, user_id: int, verb: ActionVerb) -> Refusal | None:
        async with self._repository.open(table_id) as game:
            game.check_running()
            return game.match.why_not(game.seat_of(user_id), verb)

    async def foresee(
        self, table_id: int, user_id: int, answer: Answer, verbs: Sequence[ActionVerb] = ()
    ) -> Foreseen | None:
        """What an answer would lead to, or None unless it could be undone, so nobody can peek."""
        async with self._repository.open(table_id) as game:
            game.check_running()
            seat = game.seat_of(user_id)
            trial, _ = Match.load(game.match.content, game.table.save)
            trial.answer(seat, answer)
            view = trial.view(seat)
            if not view.can_undo:
                return None
            return Foreseen(view, {verb: trial.why_not(seat, verb) for verb in verbs})

    async def hint(
        self, table_id: int, user_id: int, question_id: str | None = None
    ) -> tuple[SeatSnapshot, Decision]:
        """What the stand-in would answer, knowing only what this person knows."""
        snapshot, decision, _ = await self.advise(table_id, user_id, question_id)
        return snapshot, decision

    async def advise(
        self, table_id: int, user_id: int, question_id: str | None = None
    ) -> tuple[SeatSnapshot, Decision, Shortcut]:
        """A `hint`, and the short cut that begins with it."""
        async with self._repository.open(table_id, user_id) as game:
            seat = _seat(game, user_id, question_id)
            snapshot, edition = game.snapshot(seat), game.edition
            if not game.record.setup.hints:
                raise GameDeniedError("hints_off")
            if edition is None or snapshot.view.question is None:
                raise RefusedError(Refusal("not_asked"))
        seed = thinking_seed(game, seat)

        async def decide(view: SeatView) -> Decision:
            return await self._computers.thinker.decide(edition, view, Mind(), seed)

        return snapshot, *await advice(snapshot, game.table.save, decide)

    async def _after_replies(self, snapshot: SeatSnapshot, who: Person) -> SeatSnapshot:
        game = snapshot.game
        watcher = Counter([(game.id, who.id)])
        self._repository.watching += watcher
        try:
            await self._computers.play(game.id, within_turn=game.turn)
            return await self.look(game.id, who.id)
        except Exception as error:
            # The person's own answer is stored. The clock tries the rest again, and counts.
            log.warning("Game %d: a computer's reply must wait (%s)", game.id, type(error).__name__)
            return snapshot
        finally:
            self._repository.watching -= watcher


def _seat(game: OpenGame, user_id: int, question_id: str | None) -> Seat:
    seat = game.seat_of(user_id)
    if question_id not in (None, game.chairs[seat].question_id):
        raise DeniedError("stale")
    return seat


def _acting_seat(game: OpenGame, who: Person, question_id: str | None) -> Seat:
    game.seat_of(who.id)
    game.check_running()
    seat = _seat(game, who.id, question_id)
    if game.mind_for(seat):
        raise GameDeniedError("stand_in_playing")
    if who.name and not who.by_dm:
        game.chairs[seat].name = who.name
    return seat


def _for_nothing(game: OpenGame, seat: Seat, choice: Choice) -> bool:
    return ends_turn_for_nothing(game.match.content, game.match.view(seat), choice)

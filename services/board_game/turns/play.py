"""A person's own seat: look, answer, undo and ask for advice."""

import logging
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from cachetools import LRUCache
from msgspec.structs import replace

from data.store import preferences
from data.store.errors import DeniedError
from data.store.preferences import Preferences
from data.store.table import Person
from engine.assist.shortcuts import Shortcut, ends_turn_for_nothing
from engine.computer.mind import Adviser, Decision
from engine.core.questions import ActionVerb, Answer, Choice, Refusal, RefusedError, Seat
from engine.core.views import SeatView
from services.board_game.archive import reviews
from services.board_game.clocks import deadlines
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.open_game import OpenGame
from services.board_game.table.reconcile import reconcile
from services.board_game.table.repository import GameRepository
from services.board_game.table.seats import welcome_back
from services.board_game.table.snapshots import Foreseen, PublicSnapshot, SeatSnapshot, Tap
from services.board_game.turns import shortcuts
from services.board_game.turns.computer_turns import Computers, reply_at_once, thinking_seed
from services.board_game.turns.hints import advice

Shown = TypeVar("Shown")

log = logging.getLogger(__name__)


class ForNothingError(RefusedError):
    """The person should confirm this last action of their turn, as it would gain nothing."""

    def __init__(self, seen: SeatSnapshot, choice: Choice) -> None:
        super().__init__(Refusal("answer_first"))
        self.seen, self.choice = seen, choice


class Given(NamedTuple):
    """A person's answer. If `careful`, a last action that would gain nothing is refused."""

    who: Person
    question_id: str
    answer: Answer
    then: tuple[str, ...]  # the rest of a `Shortcut`, which answers later questions as they come up
    careful: bool


class Play:
    def __init__(self, repository: GameRepository, computers: Computers) -> None:
        self._repository = repository
        self._computers = computers
        # By table and person. They only help to word a panel, so a restart may forget them.
        self.taps: LRUCache[tuple[int, int], Tap] = LRUCache(4096)

    def last_tap(self, table_id: int, user_id: int) -> Tap | None:
        return self.taps.get((table_id, user_id))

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
            back = game.table.open and game.chairs[seat].attendance.away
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

        If `careful`, it may raise `ForNothingError`.
        """
        given = Given(who, question_id, tuple(answer), then, careful)
        return await self.answer_and_show(table_id, given, None)

    async def answer_and_show(
        self, table_id: int, given: Given, show: Callable[[SeatSnapshot, Tap], Shown] | None
    ) -> SeatSnapshot | Shown:
        """One job runs the rules, the quick replies and `show`, unless something is in the way."""
        who, job = given.who, partial(_answer_and_show, given, show)
        done = await self._repository.in_worker(table_id, who.id, job)
        if done is None:
            async with self._repository.open(table_id, who.id) as game:
                tap = _answer(game, given)
                done = tap, game.snapshot(game.seat_of(who.id)), _replies_due(game, who, tap)
        self.taps[table_id, who.id], result, replies_due = done
        if replies_due and isinstance(result, SeatSnapshot):
            return await self._after_replies(result, who)
        return result

    async def undo(
        self, table_id: int, who: Person, question_id: str | None = None
    ) -> SeatSnapshot:
        async with self._repository.open(table_id, who.id) as game:
            seat = _acting_seat(game, who, question_id)
            chair = game.chairs[seat]
            told, pressed = game.record.told, chair.panel.question_id
            first = shortcuts.undo_tap(game, seat)
            called = any(
                c.clock.wait and c.clock.wait.announced for c in game.chairs if c is not chair
            )
            if called or first < told:
                game.notify("undone", seat)
            game.undone = True
            game.renew_question_ids(all_of_them=True)
            deadlines.heard_from(game, chair)
            reconcile(game)
            snapshot = game.snapshot(seat)
        self.taps[table_id, who.id] = Tap(pressed, None, (), snapshot.game.turn)
        return snapshot

    async def foresee(
        self, table_id: int, user_id: int, answer: Answer | None, verbs: Sequence[ActionVerb] = ()
    ) -> Foreseen | None:
        """Why verbs are refused now, or after an answer. None if that could not be undone."""
        async with self._repository.open(table_id) as game:
            game.check_running()
            seat = game.seat_of(user_id)
            trial = game.match if answer is None else game.match.tried(seat, answer)
            if trial is None:
                return None
            return Foreseen(trial.view(seat), {v: trial.why_not(seat, v) for v in verbs})

    async def advise(
        self, table_id: int, user_id: int, question_id: str | None = None
    ) -> tuple[SeatSnapshot, Decision, Shortcut]:
        """What a stand-in who knows no more would answer, and the short cut that it begins."""
        async with self._repository.open(table_id, user_id) as game:
            seat = _seat(game, user_id, question_id)
            snapshot, edition = game.snapshot(seat), game.edition
            if not game.record.setup.hints:
                raise GameDeniedError("hints_off")
            if edition is None or snapshot.view.question is None:
                raise RefusedError(Refusal("not_asked"))
        seed = thinking_seed(game, seat)

        async def decide(view: SeatView) -> Decision:
            return await self._computers.thinker.decide(
                edition, view, Adviser(leaning=snapshot.way), seed
            )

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


def _answer_and_show(
    given: Given, show: Callable[[SeatSnapshot, Tap], Shown] | None, game: OpenGame
) -> tuple[Tap, SeatSnapshot | Shown, bool]:
    tap = _answer(game, given)
    game.watching.add(given.who.id)
    reply_at_once(game, tap.turn)
    seen, due = game.snapshot(game.seat_of(given.who.id)), _replies_due(game, given.who, tap)
    return tap, show(seen, tap) if show and not due else seen, due


def _replies_due(game: OpenGame, who: Person, tap: Tap) -> bool:
    going_on = game.seat_of(who.id) == game.match.active or tap.turn == game.match.turn
    return going_on and game.computer_to_move() is not None


def _answer(game: OpenGame, given: Given) -> Tap:
    who, question_id, answer, then, careful = given
    seat = _acting_seat(game, who, question_id)
    chair, turn = game.chairs[seat], game.match.turn
    question = game.match.questions.get(seat)
    if question is None:
        raise RefusedError(Refusal("not_asked"))
    picked = replace(question, choices=question.pick(answer))
    checked = careful and question.kind == "action"
    if checked and _for_nothing(game, seat, picked.choices[0]):
        raise ForNothingError(game.snapshot(seat), picked.choices[0])
    deadlines.heard_from(game, chair)
    reviews.remember(game, seat, answer)
    chair.panel.seen = game.answer(seat, answer).first
    if any(choice.verb == "bet" for choice in picked.choices):
        _note_first_bet(game, who.id)
    shortcuts.note_tap(chair, question, then)
    tap = Tap(question_id, picked, answer, turn, chair.panel.rest_of_tap)
    reconcile(game)
    return tap


def _seat(game: OpenGame, user_id: int, question_id: str | None) -> Seat:
    seat = game.seat_of(user_id)
    if question_id not in (None, game.chairs[seat].panel.question_id):
        raise DeniedError("stale")
    return seat


def _acting_seat(game: OpenGame, who: Person, question_id: str | None) -> Seat:
    game.seat_of(who.id)
    game.check_running()
    seat = _seat(game, who.id, question_id)
    if game.mind_for(seat):
        raise GameDeniedError(
            "on_holiday" if game.chairs[seat].attendance.holiday else "stand_in_playing"
        )
    if who.name and not who.by_dm:
        game.chairs[seat].name = who.name
    return seat


def _note_first_bet(game: OpenGame, user_id: int) -> None:
    known, noted = game.preferences.get(user_id, Preferences()), partial(replace, has_bet=True)
    if not known.has_bet:
        game.preferences[user_id] = noted(known)
        game.edit.also(preferences.change, user_id, noted)


def _for_nothing(game: OpenGame, seat: Seat, choice: Choice) -> bool:
    return ends_turn_for_nothing(game.match.content, game.match.view(seat), choice)

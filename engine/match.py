"""The engine's public interface: start or load a game, answer its questions, and view it."""

from collections.abc import Collection
from functools import partial
from hashlib import blake2b

import msgspec
from msgspec.structs import replace

import engine.powers  # noqa: F401  (hooks every power into its moments)
from engine.box.content import Content
from engine.core.events import Discarded, Event
from engine.core.game import Game
from engine.core.questions import ActionVerb, Answer, Choice, Question, Refusal, RefusedError, Seat
from engine.core.runner import Rule, Runner
from engine.core.saves import (
    SAVE_FORMAT,
    Answered,
    Asking,
    Outcome,
    Save,
    Step,
    UnreadableSaveError,
)
from engine.core.state import State
from engine.core.views import PublicView, SeatView
from engine.options import GameOptions
from engine.rules import build_views, setup, turn
from engine.rules.actions import why_not
from engine.rules.ahead import look_ahead

_encode = msgspec.msgpack.Encoder().encode
_decode_state = msgspec.msgpack.Decoder(State).decode
_decode_save = msgspec.msgpack.Decoder(Save).decode


class Match:
    """A game in play. If a call raises anything but `RefusedError`, load it again."""

    def __init__(self, content: Content, state: State, *, saving: bool = True) -> None:
        """Play on from a checkpoint. Without `saving` it is faster, and has no save or undo."""
        self.content = content
        self._saving = saving
        self._steps: list[Step] = []
        self._asking: Asking | None = None
        self._event_count = 0
        self._play_from(state)

    @classmethod
    def start(
        cls, content: Content, options: GameOptions, players: int, seed: str, *, saving: bool = True
    ) -> tuple["Match", Outcome]:
        """Seats count from 0 and never change; `PublicView.order` gives the order of play."""
        return cls.at(content, setup.new_state(content, options, players, seed), saving=saving)

    @classmethod
    def at(cls, content: Content, state: State, *, saving: bool = True) -> tuple["Match", Outcome]:
        """A game that begins in this position."""
        match = cls(content, state, saving=saving)
        return match, match._take_events()

    @classmethod
    def load(cls, content: Content, save: bytes) -> tuple["Match", Outcome | None]:
        """An outcome means that the rules changed under the action in progress, which restarts.

        Raises `UnreadableSaveError`.
        """
        try:
            stored = _decode_save(save)
            if stored.format > SAVE_FORMAT:
                raise UnreadableSaveError(f"save format {stored.format} is from a later release")
            match = cls.__new__(cls)
            match.content, match._saving, match._asking = content, True, stored.asking
            return match, match._resume(stored.steps)
        except (msgspec.DecodeError, LookupError, ValueError) as error:
            raise UnreadableSaveError(f"the save is damaged ({type(error).__name__})") from error

    def save(self) -> bytes:
        return _encode(Save(SAVE_FORMAT, self._steps, self._asking))

    def set_asking(self, *, as_printed: bool, slow: Collection[Seat] = ()) -> bool:
        """Change how questions are put, from the next action on. Returns whether anything changed.

        `slow` are the seats that keep the table waiting when asked out of turn (TURN-8).
        """
        state = self._game.state
        before = self._asking or Asking(state.options.as_printed, state.slow)
        asking = Asking(as_printed, () if as_printed else tuple(sorted(slow)))
        if asking == before:
            return False
        self._asking = asking
        self._adopt_asking()
        return True

    @property
    def questions(self) -> dict[Seat, Question]:
        """The open question of each awaited seat. It stays the same object until answered."""
        return self._runner.questions

    @property
    def over(self) -> bool:
        return self._game.state.phase == "over"

    @property
    def active(self) -> Seat | None:
        return self._game.state.active

    @property
    def turn(self) -> int:
        return self._game.state.turn.number

    @property
    def resolved(self) -> set[str]:
        """Each effect that has resolved since loading, as `engine.core.catalogue` names them."""
        return self._game.resolved

    def public_view(self) -> PublicView:
        return build_views.public_view(self._game, self.questions)

    def view(self, seat: Seat) -> SeatView:
        return build_views.seat_view(
            self._game, self.questions, seat, self._undo_refusal(seat) is None
        )

    def answer(self, seat: Seat, answer: Answer) -> Outcome:
        """Raises `RefusedError`."""
        question = self._runner.questions.get(seat)
        if question is None:
            raise RefusedError(Refusal("game_over" if self.over else "not_asked"))
        picked = question.pick(answer)
        if self._saving:
            return self._answer_and_record(seat, answer, picked)
        self._runner.answer(seat, picked)
        return self._take_events()

    def _answer_and_record(self, seat: Seat, answer: Answer, picked: tuple[Choice, ...]) -> Outcome:
        own_turn = seat == self.active
        number, counter, earlier = self.turn, self._game.chance.counter, len(self._game.events)
        self._runner.answer(seat, picked)
        if not self._runner.questions:
            self._adopt_asking()
        step, (digest, explanations) = self._steps[-1], _digest(self._game.events[earlier:])
        self._advance()
        outcome = self._take_events()
        own_turn = own_turn and (self.active, self.turn) == (seat, number)
        # TURN-7: how many questions a visit has depends on the hand, so only its end may show.
        mid_visit = seat != self.active and seat in self.questions and not outcome.events[earlier:]
        final = (
            not (own_turn or mid_visit)
            or self._game.chance.counter != counter
            or any(_tells(seat, event) for event in outcome.events[earlier:])
        )
        step.answers.append(Answered(seat, answer, digest, final, explanations))
        if final:
            del self._steps[:-1]
        return outcome

    def tried(self, seat: Seat, answer: Answer) -> "Match | None":
        """A copy of the game after this answer, or None if it would show the seat anything new."""
        copy, _ = Match.load(self.content, self.save())
        copy.answer(seat, answer)
        return None if copy._undo_refusal(seat) else copy

    def why_not(self, seat: Seat, verb: ActionVerb) -> Refusal | None:
        """Why this seat has no choice with that verb right now, or None if it has."""
        question = self.questions.get(seat)
        if question is None:
            return Refusal("game_over" if self.over else "not_asked")
        if any(choice.verb == verb for choice in question.choices):
            return None
        if question.kind != "action":
            return Refusal("answer_first", name=question.kind)
        return why_not(self._game, self._game.state.players[seat], verb)

    def undo(self, seat: Seat) -> Outcome:
        """Take back the last answer. Raises `RefusedError`."""
        if refusal := self._undo_refusal(seat):
            raise RefusedError(refusal)
        steps = self._steps
        while not steps[-1].answers:
            steps.pop()
        while steps[-1].answers.pop().seat != seat:
            pass  # a rival's unfinished visit goes with it
        return self._resume(steps) or Outcome(self._event_count, [])

    def _undo_refusal(self, seat: Seat) -> Refusal | None:
        if seat != self.active:
            return Refusal("game_over" if self.over else "nothing_to_undo")
        given = (each for step in reversed(self._steps) for each in reversed(step.answers))
        last = next((each for each in given if each.final or each.seat == seat), None)
        if last is not None and not last.final:
            return None
        begun = last is not None or self._game.state.phase != "start"
        return Refusal("undo_revealed" if begun else "nothing_to_undo")

    def _resume(self, steps: list[Step]) -> Outcome | None:
        """Feed the last step's answers back in, or restart it if they lead elsewhere now."""
        *earlier, step = steps
        self._restart(step)
        if self._replay(step):
            self._steps = [*earlier, step]
            self._adopt_asking()
            return None
        self._restart(step)
        return self._take_events()

    def _restart(self, step: Step) -> None:
        self._steps = []
        self._event_count = step.first_event
        self._play_from(_decode_state(step.checkpoint))

    def _play_from(self, state: State) -> None:
        self._game = Game(self.content, state)
        self._runner = Runner()
        self._watch_for_waits()
        if self._saving:
            self._advance()
        else:
            self._runner.start(self._all_steps())

    def _all_steps(self) -> Rule[None]:
        """With no checkpoints to stop at, the rest of the game is one rule."""
        game = self._game
        while game.state.phase != "over":
            yield from turn.next_step(game)
            if self._asking:
                self._adopt_asking()

    def _watch_for_waits(self) -> None:
        state = self._game.state
        if state.slow or state.turn.ahead or state.options.as_printed:
            self._runner.on_asking = partial(look_ahead, self._game)

    def _replay(self, step: Step) -> bool:
        if len(self._steps) > 1 or not self._same_events(step.opening, step.explanations):
            return False
        for given in step.answers:
            try:
                self._runner.answer(given.seat, self.questions[given.seat].pick(given.answer))
            except RefusedError:
                return False
            if not self.questions or not self._same_events(given.digest, given.explanations):
                return False
        return True

    def _same_events(self, digest: str, explanations: int) -> bool:
        """An older release explained less, and the events keep the numbers that it stored."""
        found, explained = _digest(self._take_events().events)
        self._event_count += explanations - explained
        return found == digest

    def _adopt_asking(self) -> None:
        """Only between steps, or before an action is picked: anything later would not replay."""
        state, asking = self._game.state, self._asking
        if asking is None or any(asked.kind != "action" for asked in self.questions.values()):
            return
        state.options = replace(state.options, as_printed=asking.as_printed)
        state.slow = asking.slow
        self._watch_for_waits()
        if self.questions and self._saving:
            self._steps[-1].checkpoint = _encode(state)

    def _advance(self) -> None:
        """Run step after step, each from a checkpoint, until somebody must decide."""
        game, runner = self._game, self._runner
        while not runner.questions:
            over, before = game.state.phase == "over", len(game.events)
            step = Step(_encode(game.state), self._event_count + before)
            self._steps.append(step)
            if not over:
                runner.start(turn.next_step(game))
            step.opening, step.explanations = _digest(game.events[before:])
            if over:
                return

    def _take_events(self) -> Outcome:
        events, self._game.events = self._game.events, []
        first = self._event_count
        self._event_count += len(events)
        return Outcome(first, events)


def _tells(seat: Seat, event: Event) -> bool:
    """Whether the seat learns something. A rival's only card is discarded with no question."""
    return event.reveals or (isinstance(event, Discarded) and event.seat != seat)


def _digest(events: list[Event]) -> tuple[str, int]:
    """A digest of what happened, and the number of events that only explain it."""
    happened = [event for event in events if not event.explains]
    return blake2b(_encode(happened), digest_size=6).hexdigest(), len(events) - len(happened)

"""Drives a rule: a generator that yields a question wherever a player must decide."""

from collections.abc import Callable, Generator, Mapping
from typing import Any, Final, NamedTuple, TypeAlias, TypeVar

from engine.core.questions import Choice, Question, Seat

T = TypeVar("T")

#: What is sent back depends on what was yielded; `engine.core.asking` gives each its type.
Rule: TypeAlias = Generator["Question | Together", Any, T]


def _ask_nothing() -> Rule[None]:
    yield from ()


#: A rule that ends at once, however often it is run. Returning it saves making a generator.
NO_QUESTIONS: Final = _ask_nothing()


class Together(NamedTuple):
    """Asks several seats at once, each with a rule of its own: its visit.

    A visit only asks. It changes no state and emits no event, so who clicks first cannot matter.
    """

    visits: Mapping[Seat, Rule[Any]]


class _Held(NamedTuple):
    rule: Rule[None]
    questions: dict[Seat, Question]
    visits: Mapping[Seat, Rule[Any]]


class Runner:
    def __init__(self) -> None:
        self.questions: dict[Seat, Question] = {}
        #: Called whenever the rule has put new questions. It may answer them, or `interrupt`.
        self.on_asking: Callable[[Runner], None] | None = None
        self._visits: Mapping[Seat, Rule[Any]] = {}
        self._results: dict[Seat, object] = {}
        self._held: _Held | None = None

    def start(self, rule: Rule[None]) -> None:
        self._rule = rule
        self._resume(None)

    def interrupt(self, rule: Rule[None]) -> None:
        """Hold back the open questions until another rule has run to its end."""
        self._held = _Held(self._rule, self.questions, self._visits)
        self.questions, self._visits = {}, {}
        self.start(rule)

    def answer(self, seat: Seat, picked: tuple[Choice, ...]) -> None:
        del self.questions[seat]
        if not self._visits:
            self._resume(picked)
            return
        self._visit(seat, picked)
        if not self.questions:
            self._resume(self._gather())

    def _resume(self, value: object) -> None:
        while not self.questions:
            try:
                asked = self._rule.send(value)
            except StopIteration:
                if self._held is None:
                    return
                (self._rule, self.questions, self._visits), self._held = self._held, None
                break
            if isinstance(asked, Question):
                self.questions[asked.seat] = asked
                break
            self._visits = asked.visits
            for seat in asked.visits:
                self._visit(seat, None)
            if not self.questions:
                value = self._gather()
        if self.on_asking and self._held is None:
            self.on_asking(self)

    def _visit(self, seat: Seat, value: object) -> None:
        try:
            asked = self._visits[seat].send(value)
        except StopIteration as done:
            self._results[seat] = done.value
        else:
            assert isinstance(asked, Question), "visits do not nest"
            self.questions[seat] = asked

    def _gather(self) -> dict[Seat, object]:
        results = {seat: self._results.pop(seat) for seat in self._visits}
        self._visits = {}
        return results

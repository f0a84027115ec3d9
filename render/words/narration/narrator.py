"""Collects the lines of a narration while its events are told one by one."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from engine.core.events import Event
from engine.core.questions import Seat
from render.words.core.voice import Voice
from render.words.narration.lines import Clause, Line, Weight


class Narrator:
    def __init__(self, voice: Voice, full: bool, reader: Seat | None = None) -> None:
        self.voice = voice
        self.words = voice.words
        self.full = full  # for the log, which leaves nothing out
        self.reader = reader  # gets the small things too that concern them
        self.events: Sequence[Event] = ()
        self.position = 0  # of the event being told
        self.lines: list[Line] = []
        self.verb = ""  # of the action being told
        self._open = False

    @property
    def line(self) -> Line:
        """The line being told. Events may start in mid-action, so there always is one."""
        if not self._open:
            self.begin("▫️", Weight.MINOR)
        return self.lines[-1]

    def nearby(self, offset: int) -> Event | None:
        """The event that many places after the one being told, or if negative before it."""
        position = self.position + offset
        return self.events[position] if 0 <= position < len(self.events) else None

    def in_detail(self, seat: Seat) -> bool:
        return self.full or seat == self.reader

    def begin(self, icon: str, weight: Weight) -> None:
        self.lines.append(Line(icon, weight))
        self._open = True

    def next_part(self) -> None:
        """Go on in the same line, with the results so far told before what follows."""
        line = self.line
        earlier, line.earlier = [*line.earlier, line], []
        self.lines[-1] = Line(line.icon, line.weight, earlier=earlier)

    def close(self) -> None:
        self._open = False
        self.verb = ""

    def promote(self, icon: str, weight: Weight) -> None:
        """Give the line this icon and weight, unless it already weighs more."""
        if weight >= self.line.weight:
            self.line.icon, self.line.weight = icon, weight

    def does(self, seat: Seat, text: str, kind: str = "") -> None:
        clauses = self.line.clauses
        if clauses and clauses[-1][:2] == (seat, text):
            clauses[-1] = clauses[-1]._replace(times=clauses[-1].times + 1)
        else:
            clauses.append(Clause(seat, text, kind))

    def say(self, sentence: str, kind: str = "", *, scenery: bool = False) -> None:
        self.line.clauses.append(Clause(None, sentence, kind, scenery=scenery))

    def lists(
        self, seat: Seat | None, kind: str, parts: Sequence[str], phrase: Callable[[str, int], str]
    ) -> None:
        """A run shares one clause, as in "buys A and B". `phrase` gets the list and its length."""
        clauses = self.line.clauses
        if clauses and (clauses[-1].seat, clauses[-1].kind) == (seat, kind):
            parts = [*clauses.pop().parts, *parts]
        text = phrase(self.words.all_of(parts), len(parts))
        clauses.append(Clause(seat, text, kind, tuple(parts), scenery=seat is None))

    def retract(self, kind: str) -> None:
        """Drop the line's clauses of a kind, because a later event says it better."""
        self.line.clauses = [clause for clause in self.line.clauses if clause.kind != kind]

    def tally(self, seat: Seat, what: str, amount: int, source: str = "") -> None:
        self.line.tallies.setdefault(seat, {}).setdefault(source, Counter())[what] += amount

    def gets(self, seat: Seat, thing: str, source: str = "") -> None:
        self.line.goods.setdefault(seat, {}).setdefault(source, []).append(thing)


#: Each event's class, and the function that tells an event of that class.
Tellers: TypeAlias = dict[type, Callable[[Narrator, Any], None]]

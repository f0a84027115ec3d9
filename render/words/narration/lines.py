"""One line of narration: what was done, then what everyone gained and lost by it."""

from collections import Counter
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import groupby
from typing import Final, NamedTuple

from engine.questions import Seat
from render.words.describe import count
from render.words.voice import Voice

_TALLY_ORDER: Final = (
    "lp", "money", "mp", "wp", "gp", "nuggets", "longhorns", "legendary", "wounds", "cards",
    "actions",
)  # fmt: skip


class Weight(IntEnum):
    """When room is short, lighter lines go first."""

    DETAIL = 0  # only ever in the log
    MINOR = 1
    USUAL = 2
    MAJOR = 3


class Clause(NamedTuple):
    """What a seat does, such as "rides to the bank"; with no seat, a whole sentence."""

    seat: Seat | None
    text: str
    kind: str = ""  # lets a later event extend or replace it
    times: int = 1


@dataclass
class Line:
    icon: str
    weight: Weight
    clauses: list[Clause] = field(default_factory=list)
    tallies: dict[Seat, Counter[str]] = field(default_factory=dict)
    goods: dict[Seat, list[str]] = field(default_factory=dict)  # tallied by name, such as items
    secrets: list[str] = field(default_factory=list)
    flavour: str = ""

    @property
    def empty(self) -> bool:
        counted = any(any(tally.values()) for tally in self.tallies.values())
        return not (self.clauses or counted or self.goods or self.secrets)

    @property
    def last_kind(self) -> str:
        return self.clauses[-1].kind if self.clauses else ""

    def text(self, voice: Voice, *, flavour: bool) -> str:
        if self.empty:
            return ""
        results = self._results(voice)
        sentences = []
        groups = [(seat, list(run)) for seat, run in groupby(self.clauses, lambda c: c.seat)]
        for number, (seat, run) in enumerate(groups, 1):
            texts = [_repeated(voice, clause) for clause in run]
            if seat is None:
                sentences += texts
                continue
            result = results.pop(seat, "") if number == len(groups) else ""
            deeds = f"{voice.who(seat)} {voice.words.all_of(texts)}"
            sentences.append(f"{deeds}: {result}." if result else f"{deeds}.")
        sentences += [f"{voice.who(seat)}: {result}." for seat, result in results.items()]
        text = " ".join([self.icon, *sentences, *(f"🔒 {secret}" for secret in self.secrets)])
        return f"{text}\n-# {self.flavour}" if flavour and self.flavour else text

    def _results(self, voice: Voice) -> dict[Seat, str]:
        results = {}
        for seat in dict.fromkeys([*self.tallies, *self.goods]):
            tally = self.tallies.get(seat, Counter())
            counts = [
                count(voice.words, what, tally[what], signed=True)
                for what in _TALLY_ORDER
                if tally[what]
            ]
            if parts := counts + self.goods.get(seat, []):
                results[seat] = ", ".join(parts)
        return results


def _repeated(voice: Voice, clause: Clause) -> str:
    return f"{clause.text} ({clause.times}×)" if clause.times > 1 else clause.text

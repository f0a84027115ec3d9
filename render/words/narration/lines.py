"""One line of narration: what was done, then what everyone gained and lost by it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import IntEnum
from itertools import groupby, takewhile
from typing import Final, NamedTuple, TypeAlias

from engine.questions import Seat
from render.words.describe import count
from render.words.voice import Voice

#: The kind of a clause that a line can do without, such as who bet what.
PARTICULARS: Final = "particulars"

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
    parts: tuple[str, ...] = ()  # what it lists, if it can be extended
    times: int = 1
    scenery: bool = False  # about the board, so it is told after the players' gains


#: Counts by where they came from, which is empty for the deed itself.
Tally: TypeAlias = dict[str, Counter[str]]


@dataclass
class Line:
    icon: str
    weight: Weight
    turn: int = 0  # tells the lines of one turn from another's
    clauses: list[Clause] = field(default_factory=list)
    tallies: dict[Seat, Tally] = field(default_factory=dict)
    goods: dict[Seat, list[str]] = field(default_factory=dict)  # tallied by name, such as items
    perks: dict[Seat, str] = field(default_factory=dict)  # the latest power to work by itself
    secrets: list[str] = field(default_factory=list)
    flavour: str = ""
    stakes: str = ""  # shown in place of the flavour until they are decided

    @property
    def empty(self) -> bool:
        counts = (counts for tally in self.tallies.values() for counts in tally.values())
        counted = any(any(each.values()) for each in counts)
        return not (self.clauses or counted or self.goods or self.secrets)

    @property
    def last_kind(self) -> str:
        return self.clauses[-1].kind if self.clauses else ""

    def in_brief(self) -> "Line":
        """Without its particulars, unless they are all that says what happened."""
        gist = [clause for clause in self.clauses if clause.kind != PARTICULARS]
        opened = self.clauses and self.clauses[0].kind != PARTICULARS
        return replace(self, clauses=gist) if opened else self

    def touches(self, seat: Seat | None) -> bool:
        return seat in self.tallies or seat in self.goods

    def text(self, voice: Voice, *, flavour: bool) -> str:
        """The deeds, the results, the scenery that came after them, and the secrets."""
        if self.empty:
            return ""
        scenery = list(takewhile(lambda clause: clause.scenery, reversed(self.clauses)))[::-1]
        deeds = self.clauses[: len(self.clauses) - len(scenery)]
        results = self._results(voice)
        sentences = []
        groups = [(seat, list(run)) for seat, run in groupby(deeds, lambda clause: clause.seat)]
        for number, (seat, run) in enumerate(groups, 1):
            texts = [_repeated(clause) for clause in run]
            if seat is None:
                sentences += texts
                continue
            result = results.pop(seat, "") if number == len(groups) else ""
            sentence = f"{voice.subject(seat)} {voice.words.all_of(texts)}"
            sentences.append(f"{sentence}: {result}." if result else f"{sentence}.")
        sentences += [f"{voice.who(seat)}: {result}." for seat, result in results.items()]
        sentences += [clause.text for clause in scenery]
        text = " ".join([self.icon, *sentences, *(f"🔒 {secret}" for secret in self.secrets)])
        aside = self.stakes or (self.flavour if flavour else "")
        return f"{text}\n-# {aside}" if aside else text

    def _results(self, voice: Voice) -> dict[Seat, str]:
        results = {}
        for seat in dict.fromkeys([*self.tallies, *self.goods]):
            tallies = {"": Counter[str](), **self.tallies.get(seat, {})}
            groups = []
            for source, tally in tallies.items():
                parts = [
                    count(voice.words, what, tally[what], signed=True)
                    for what in _TALLY_ORDER
                    if tally[what]
                ]
                if parts := parts + ([] if source else self.goods.get(seat, [])):
                    groups.append(", ".join(parts) + (f" ({source})" if source else ""))
            if groups:
                results[seat] = "; ".join(groups)
        return results


def _repeated(clause: Clause) -> str:
    return f"{clause.text} ({clause.times}×)" if clause.times > 1 else clause.text

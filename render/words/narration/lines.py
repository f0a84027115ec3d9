"""One line of narration: what was done, then what everyone gained and lost by it."""

from collections import Counter
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import groupby, takewhile
from typing import Final, NamedTuple, TypeAlias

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
    parts: tuple[str, ...] = ()  # what it lists, if it can be extended
    times: int = 1
    scenery: bool = False  # it changes nobody's fortunes


#: Counts by what is counted and by where they came from, if that is not the deed itself.
Tally: TypeAlias = Counter[tuple[str, str]]


@dataclass
class Line:
    icon: str
    weight: Weight
    clauses: list[Clause] = field(default_factory=list)
    tallies: dict[Seat, Tally] = field(default_factory=dict)
    goods: dict[Seat, list[str]] = field(default_factory=dict)  # tallied by name, such as items
    perks: dict[Seat, str] = field(default_factory=dict)  # the latest power to work by itself
    secrets: list[str] = field(default_factory=list)
    flavour: str = ""
    stakes: str = ""  # shown in place of the flavour until they are decided

    @property
    def empty(self) -> bool:
        counted = any(any(tally.values()) for tally in self.tallies.values())
        return not (self.clauses or counted or self.goods or self.secrets)

    @property
    def last_kind(self) -> str:
        return self.clauses[-1].kind if self.clauses else ""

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
            tally = self.tallies.get(seat, Counter())
            counts = [
                count(voice.words, what, amount, signed=True) + (f" ({source})" if source else "")
                for (what, source), amount in sorted(tally.items(), key=_in_order)
                if amount
            ]
            if parts := counts + self.goods.get(seat, []):
                results[seat] = ", ".join(parts)
        return results


def _in_order(item: tuple[tuple[str, str], int]) -> tuple[str, int]:
    (what, source), _ = item
    return source, _TALLY_ORDER.index(what)


def _repeated(clause: Clause) -> str:
    return f"{clause.text} ({clause.times}×)" if clause.times > 1 else clause.text

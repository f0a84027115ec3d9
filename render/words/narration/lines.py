"""One line of narration: what was done, then what everyone gained and lost by it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from itertools import groupby, takewhile
from typing import Final, NamedTuple, TypeAlias

from engine.core.questions import Seat
from render.words.core.describe import TALLY_ORDER, change
from render.words.core.voice import Voice
from render.words.questions.limits import Loss, lost, merged

#: The kind of a clause that a line can do without, such as who bet what.
PARTICULARS: Final = "particulars"
#: The kind of a clause that even the shortest form keeps: who won, and with which cards.
OUTCOME: Final = "outcome"
#: The kind of a note that its player is told however short the room: their ability (un)locks.
ABILITY: Final = "ability"


class Weight(IntEnum):
    """A line takes the icon of the weightiest thing in it."""

    DETAIL = 0  # only in Details, and for whom it concerns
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


#: Counts by their source, a phrase such as "for hosting" that is empty for the deed itself.
Tally: TypeAlias = dict[str, Counter[str]]


@dataclass
class Line:
    icon: str
    weight: Weight
    clauses: list[Clause] = field(default_factory=list)
    tallies: dict[Seat, Tally] = field(default_factory=dict)
    goods: dict[Seat, dict[str, list[str]]] = field(default_factory=dict)  # named, by source
    perks: dict[Seat, str] = field(default_factory=dict)  # the source for the latest power used
    secrets: list[str] = field(default_factory=list)
    flavour: str = ""
    stakes: str = ""  # shown in place of the flavour until they are decided
    drawn: tuple[str, ...] = ()  # by the reader
    losses: dict[Seat, Counter[Loss]] = field(default_factory=dict)  # to a limit
    notes: dict[tuple[str, Seat], str] = field(default_factory=dict)  # sentences, by their kind
    excuse: str = ""  # why nothing came of it; told only if nothing did
    earlier: list["Line"] = field(default_factory=list)  # parts that have their own results

    @property
    def empty(self) -> bool:
        counts = (counts for tally in self.tallies.values() for counts in tally.values())
        counted = any(any(each.values()) for each in counts)
        told = self.clauses or self.goods or self.secrets or self.losses or self.notes
        return not (counted or told or self.earlier or self.excuse)

    @property
    def last_kind(self) -> str:
        return self.clauses[-1].kind if self.clauses else ""

    def in_brief(self) -> "Line":
        """Without its particulars, unless they are all that says what happened."""
        parts = [*self.earlier, self]
        clauses = [clause for part in parts for clause in part.clauses]
        if not clauses or clauses[0].kind == PARTICULARS:
            return self
        gist = [clause for clause in clauses if clause.kind != PARTICULARS]
        brief = Line(self.icon, self.weight, gist, excuse=self.excuse)
        brief.flavour, brief.stakes = self.flavour, self.stakes
        for part in parts:
            brief._add_results(part)
        return brief

    def without_others(self, seat: Seat) -> "Line":
        """Without other people's bets and results."""
        return replace(
            self,
            clauses=[c for c in self.clauses if c.kind != PARTICULARS or c.seat in (seat, None)],
            tallies={who: each for who, each in self.tallies.items() if who == seat},
            goods={who: each for who, each in self.goods.items() if who == seat},
            losses={who: each for who, each in self.losses.items() if who == seat},
            earlier=[part.without_others(seat) for part in self.earlier],
        )

    def as_seen_by(self, seat: Seat) -> "Line":
        """Like `without_others`, and without the sources of this seat's results."""
        total = Counter[str]()
        for counts in self.tallies.get(seat, {}).values():
            total.update(counts)
        goods = [thing for things in self.goods.get(seat, {}).values() for thing in things]
        return replace(
            self.without_others(seat),
            tallies={seat: {"": total}},
            goods={seat: {"": goods}} if goods else {},
            earlier=[part.as_seen_by(seat) for part in self.earlier],
        )

    def results_of(self, seat: Seat) -> "Line":
        """The shortest form: how the deed ended, and what it meant for one player."""
        brief = self.in_brief().as_seen_by(seat)
        deeds = [clause for clause in brief.clauses if not clause.scenery]
        own = [clause for clause in deeds if clause.seat == seat]
        return replace(
            brief,
            clauses=[c for c in deeds if c.kind in (OUTCOME, "attack") or c is (own or deeds)[-1]],
            notes={key: note for key, note in brief.notes.items() if key[0] != PARTICULARS},
            stakes="",
        )

    def outcome(self) -> "Line":
        """How somebody else's deed ended, without what they gained and lost by it."""
        brief = self.in_brief()
        if not any(clause.kind == OUTCOME for clause in brief.clauses):
            return brief
        deeds = [clause for clause in brief.clauses if clause.kind in (OUTCOME, "arrested")]
        return Line(self.icon, self.weight, deeds)

    @classmethod
    def sum_of(cls, lines: Sequence["Line"], seat: Seat) -> "Line":
        """No deeds at all, but what they come to for one player."""
        total = cls(lines[0].icon, lines[0].weight)
        for line in lines:
            for part in (*line.earlier, line):
                total._add_results(part)
        for counts in total.tallies.get(seat, {}).values():
            del counts["cards"]  # those that were played are in no tally, so the sum would be false
        notes = {key: note for key, note in total.notes.items() if key == (ABILITY, seat)}
        return replace(total.as_seen_by(seat), notes=notes, secrets=[])

    def touches(self, seat: Seat | None) -> bool:
        here = seat in self.tallies or seat in self.goods or seat in self.losses
        return here or any(part.touches(seat) for part in self.earlier)

    def involves(self, seat: Seat | None) -> bool:
        """Whether the seat does something in it, or gains or loses by it."""
        clauses = (clause for part in (*self.earlier, self) for clause in part.clauses)
        return seat is not None and (self.touches(seat) or any(c.seat == seat for c in clauses))

    def text(self, voice: Voice, *, flavour: bool) -> str:
        """The deeds, the results, the scenery that came after them, and the secrets."""
        if self.empty:
            return ""
        parts = (*self.earlier, self)
        sentences = [sentence for part in parts for sentence in part._sentences(voice)]
        secrets = " ".join(secret for part in parts for secret in part.secrets)
        text = " ".join([self.icon, *sentences, *([f"🔒 {secrets}"] if secrets else [])])
        aside = self.stakes or (self.flavour if flavour else "")
        return f"{text}\n-# {aside}" if aside else text

    def _add_results(self, part: "Line") -> None:
        for seat, tally in part.tallies.items():
            for source, counts in tally.items():
                self.tallies.setdefault(seat, {}).setdefault(source, Counter()).update(counts)
        for seat, goods in part.goods.items():
            for source, things in goods.items():
                self.goods.setdefault(seat, {}).setdefault(source, []).extend(things)
        for seat, losses in part.losses.items():
            self.losses.setdefault(seat, Counter()).update(losses)
        self.notes |= part.notes
        self.secrets += part.secrets

    def _sentences(self, voice: Voice) -> list[str]:
        scenery = list(takewhile(lambda clause: clause.scenery, reversed(self.clauses)))[::-1]
        deeds = self.clauses[: len(self.clauses) - len(scenery)]
        results = self._results(voice)
        excuse = [self.excuse] if self.excuse and not scenery else []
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
        return [*sentences, *(clause.text for clause in scenery), *excuse, *self.notes.values()]

    def _results(self, voice: Voice) -> dict[Seat, str]:
        words, results = voice.words, {}
        for seat in dict.fromkeys([*self.tallies, *self.goods, *self.losses]):
            tallies, goods = self.tallies.get(seat, {}), self.goods.get(seat, {})
            groups = []
            for source in dict.fromkeys(["", *tallies, *goods]):
                tally = tallies.get(source, Counter[str]())
                parts = [change(words, what, n) for what in TALLY_ORDER if (n := tally[what])]
                if parts := parts + goods.get(source, []):
                    groups.append(f"{', '.join(parts)} {source}".rstrip())
            groups += [lost(words, *each) for each in merged(self.losses.get(seat, {})).items()]
            if groups:
                results[seat] = "; ".join(groups)
        return results


def _repeated(clause: Clause) -> str:
    return f"{clause.text} ({clause.times}×)" if clause.times > 1 else clause.text

"""Looks for the best string of errands over the next few turns.

Plans are compared only when they have used up the same number of actions, so a long ride competes
with all that could be done nearby meanwhile. The best few at each count are extended further.
"""

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from random import Random
from typing import NamedTuple

from engine.box.cards import Card
from engine.computer import prices
from engine.computer.appraisal import appraise
from engine.computer.effects import arrive, drop, spend
from engine.computer.errands import errands_for
from engine.computer.errands.errand import Errand
from engine.computer.goals import achieve
from engine.computer.knowledge.travel_costs import Place
from engine.computer.learned.verdict import judge
from engine.computer.mind import SCORING_AIMS, Decision, Reason
from engine.computer.outlook import Outlook
from engine.computer.sketch import Sketch
from engine.core.questions import Answer, Choice

#: Errands that are too common to be worth a long ride.
_PETTY = ("bandit", "nuggets", "longhorn", "poker", "duel", "rob", "work", "cattle")
_SAFE = 0.12
#: Their liking comes with what is handed over, and does not fade.
_PAYOFFS = ("deposit", "deliver")


class Legs(NamedTuple):
    """Ways to move now that all cost the same."""

    paid: Sketch
    to: Mapping[str, Answer]
    actions: int = 1
    by_move: bool = True  # and not by a card or an ability


class Planner:
    def __init__(self, outlook: Outlook, start: Sketch, chance: Random) -> None:
        self.outlook = outlook
        self._start = start
        start.worth = appraise(outlook, start)
        difficulty = outlook.difficulty
        depth = difficulty.depth + (
            start.actions if difficulty.weights else outlook.taste.foresight
        )
        self._width = difficulty.width
        self._horizon = max(0, start.clock - depth)
        oversight = difficulty.oversight
        self._errands = [
            errand
            for errand in errands_for(outlook)
            if not oversight or errand.reason in outlook.likes or chance.random() >= oversight
        ]
        self._open = _open_to(start, self._errands)
        self._near: dict[tuple[str, int, int], list[Errand]] = {}
        self._plans: dict[int, list[Sketch]] = {}
        self._best = start

    def begin_with(self, sketch: Sketch, answer: Answer, reason: Reason | None = None) -> None:
        """Consider an answer that leads to this sketch. With no reason, its first errand's."""
        sketch.answer, sketch.reason = answer, reason
        sketch.worth = appraise(self.outlook, sketch) + sketch.liking
        if sketch.clock > self._horizon:
            self._extend(sketch)
        else:
            self._keep(sketch, sketch)

    def begin_here(self, choices: Sequence[Choice]) -> None:
        """Consider each errand that one of these choices would run on the spot."""
        start = self._start
        for errand in self._open:
            if errand.verb and (errand.place is None or start.space in errand.place.spaces):
                choice = next(filter(errand.is_begun_by, choices), None)
                if choice:
                    sketch = start.copy()
                    sketch.answer = (choice.key,)
                    self._run(start, sketch, errand)

    def begin_by_moving(self, ways: Sequence[Legs]) -> None:
        """Consider setting out on each errand. A way that costs more must save a Move."""
        outlook = self.outlook
        ways = sorted(ways, key=lambda legs: -appraise(outlook, legs.paid))
        clear = [(legs, [end for end in legs.to if end not in outlook.ambushes]) for legs in ways]
        for errand in self._open:
            if errand.place is not None:
                self._head_for(errand, errand.place, clear)

    def _head_for(self, errand: Errand, place: Place, ways: list[tuple[Legs, list[str]]]) -> None:
        outlook, start = self.outlook, self._start
        trips, remoteness, _ = place[start.pace]
        moves, end = trips[start.space]
        roam = self._roam(errand)
        # Insisting on progress keeps a player from pacing to and fro.
        limit = min(remoteness[start.space], float(roam))
        for legs, stops in ways:
            if there := [space for space in place.spaces if space in legs.to]:
                if not legs.by_move and errand.reason in ("deliver", "nuggets"):
                    continue  # MOVE-5
                if moves:
                    self._set_out(legs, there[0], errand)
                elif not errand.verb and start.space in there:
                    self._set_out(legs, start.space, errand)  # out and back, to arrive again
                return
            if moves > roam + 1 or (legs.paid.held < start.held and not outlook.difficulty.cunning):
                continue
            if detour := [space for space in outlook.detour(end) if space in stops]:
                if moves <= limit:
                    limit = 0.0
                    self._set_out(legs, detour[-1], errand)
            elif stops and remoteness[stop := min(stops, key=remoteness.__getitem__)] < limit:
                limit = remoteness[stop] // 1
                self._set_out(legs, stop, errand)
                if refuge := self._refuge(legs, stop, stops, remoteness):
                    self._set_out(legs, refuge, errand)

    def _roam(self, errand: Errand) -> int:
        """The most Moves to spend on reaching it."""
        outlook = self.outlook
        keen = errand.reason in outlook.likes
        return (
            outlook.difficulty.roam
            + (self._start.pace < 3)
            + (keen and errand.reason in _PAYOFFS)
            + (keen and (outlook.difficulty.roam < 2 or outlook.taste.foresight > 0))
            - (errand.reason in _PETTY and not (keen or outlook.difficulty.weights))
        )

    def _set_out(self, legs: Legs, stop: str, errand: Errand) -> None:
        sketch = legs.paid.copy()
        sketch.answer = legs.to[stop]
        arrive(self.outlook, sketch, stop, by_move=legs.by_move)
        spend(self.outlook, sketch, legs.actions)
        self._run(self._start, sketch, errand)

    def _refuge(self, legs: Legs, stop: str, stops: list[str], remoteness: dict[str, float]) -> str:
        """A safer space on the way, for a Wanted player whose turn ends with this leg."""
        danger = self.outlook.danger
        if not self._start.wanted or self._start.actions != legs.actions or danger(stop) < _SAFE:
            return ""
        on_the_way = (space for space in stops if remoteness[space] < remoteness[stop] + 1.5)
        safest = min(on_the_way, key=lambda space: (danger(space), remoteness[space]))
        return safest if danger(safest) < danger(stop) else ""

    def decide(self) -> Decision | None:
        best = self.best_plan()
        return None if best is None else Decision(best.answer, best.reason or Reason("wait"))

    def best_plan(self) -> Sketch | None:
        """Its `rank` is the final score that it points to. None if nothing has been begun."""
        while self._plans:
            for sketch in self._most_promising(self._plans.pop(max(self._plans))):
                self._extend(sketch)
        return None if self._best is self._start else self._best

    def _most_promising(self, plans: list[Sketch]) -> Iterable[Sketch]:
        # Keep them varied: many orders of the same errands end in the same position.
        varied: dict[tuple[object, ...], Sketch] = {}
        # What was learned judges only whole turns, so more kinds of turn must get that far.
        unjudged = self.outlook.difficulty.weights is not None and plans[0].turn_end is None
        for sketch in sorted(plans, key=attrgetter("rank"), reverse=True):
            deeds = frozenset(sketch.deeds) if unjudged else None
            varied.setdefault((sketch.space, int(sketch.wp), sketch.speed, deeds), sketch)
            if len(varied) == self._width * (1 + unjudged):
                break
        return varied.values()

    def _extend(self, plan: Sketch) -> None:
        pace, here = plan.pace, plan.space
        roam = min(self.outlook.difficulty.roam_on, plan.clock - self._horizon)
        if (here, pace, roam) not in self._near:
            likes = self.outlook.likes
            self._near[here, pace, roam] = [
                errand
                for errand in self._errands
                if errand.place is None
                or (not errand.verb)
                <= errand.place[pace].trips[here][0]
                <= roam + 2 * (errand.reason in _PAYOFFS and errand.reason in likes)
            ]
        for errand in _open_to(plan, self._near[here, pace, roam]):
            self._run(plan, plan.copy(), errand)
        idle = plan.copy()
        spend(self.outlook, idle, 1)
        self._keep(plan, idle)

    def _run(self, before: Sketch, sketch: Sketch, errand: Errand) -> None:
        outlook = self.outlook
        if errand.place is not None and not self._travel(sketch, errand, errand.place):
            return
        turns_away = outlook.turns - sketch.turns
        if outlook.difficulty.weights is not None:
            sketch.deeds += (errand.reason,)
        if errand.act:
            if not sketch.turns or errand.turn not in (None, sketch.turns):
                return
            if errand.card and errand.card not in sketch.hand:  # it went in a fight on the way
                return
            errand.act(outlook, sketch)
        if errand.once and errand.reason != "goal":
            sketch.done += (errand.once,)
        if outlook.goals:
            achieve(outlook, sketch, None)
        if errand.act:
            spend(outlook, sketch, 1)
        if errand.reason in outlook.likes and errand.reason not in _PAYOFFS:
            # It fades, so that nothing is begun that there is no time to finish.
            sketch.liking += outlook.likes[errand.reason] * sketch.odds * min(1.0, sketch.clock / 8)
        sketch.odds = 1.0
        if sketch.scoring is None:
            where = "" if errand.place is None else sketch.space
            reason = Reason(errand.reason, where, errand.seat, turns_away)
            sketch.reason = sketch.reason or reason
            sketch.scoring = reason if errand.reason in SCORING_AIMS else None
        self._keep(before, sketch)

    def _travel(self, sketch: Sketch, errand: Errand, place: Place) -> bool:
        """Whether it can get there."""
        outlook = self.outlook
        ways = place[sketch.pace]
        moves, end = ways.trips[sketch.space]
        if not moves:
            return True
        if moves > 1 and (card := self._shortcut(sketch, place, end)):
            drop(outlook, sketch, card)
            moves = 1
        if moves > sketch.clock or (end == outlook.public.sheriff and sketch.wanted):
            return False
        for _ in range(moves - 1):
            sketch.space = ways.onward[sketch.space]
            spend(outlook, sketch, 1)
        if errand.once == end and sketch.turns != outlook.turns:
            sketch.extra -= prices.CONTEST * outlook.expected.gets_there_first(end)
        arrive(outlook, sketch, end)
        spend(outlook, sketch, 1)
        return True

    def _shortcut(self, sketch: Sketch, place: Place, end: str) -> Card:
        """A card in the hand that gets there in one action."""
        outlook, hand = self.outlook, sketch.hand
        if end in outlook.odds.board.towns and (card := outlook.holding(hand, "saddle_up")):
            return card
        card = outlook.holding(hand, "sprint")
        return card if card and place[sketch.pace + 2].trips[sketch.space] == (1, end) else ""

    def _keep(self, before: Sketch, sketch: Sketch) -> None:
        outlook, difficulty, clock = self.outlook, self.outlook.difficulty, sketch.clock
        appraisal, weights = appraise(outlook, sketch), difficulty.weights
        worth = appraisal + sketch.liking
        if clock > self._horizon:
            eagerness = difficulty.impatience * (worth - before.worth) * (clock - self._horizon)
            sketch.liking += eagerness
            worth += eagerness
        sketch.worth = worth
        par = appraisal + prices.ACTION * clock
        sketch.rank = sketch.liking + (judge(outlook, weights, sketch, par) if weights else par)
        if clock > self._horizon:
            self._plans.setdefault(clock, []).append(sketch)
        elif self._best is self._start or sketch.rank > self._best.rank:
            self._best = sketch


def _open_to(sketch: Sketch, errands: list[Errand]) -> list[Errand]:
    done, turns = sketch.done, sketch.turns
    return [
        errand
        for errand in errands
        if errand.once not in done
        and (errand.turn is None or errand.turn <= turns)
        and (errand.ready is None or errand.ready(sketch))
    ]

"""Ways across the board as it stands: whole routes, and the next Move toward a far place."""

from collections import deque
from collections.abc import Collection, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import combinations
from typing import Literal, NamedTuple

from engine.box.board import FAR, Board, Gait, route_to
from engine.box.content import Content
from engine.box.gear import gear_of
from engine.core import moments
from engine.core.questions import Choice
from engine.core.views import PublicView, SeatView
from engine.rules.moving import FARE
from engine.rules.turn import ACTIONS


class Leg(NamedTuple):
    """One action. By rail or over a pass, its first step is the leap."""

    by: Literal["ride", "rail", "trail"]
    spaces: tuple[str, ...]  # from the space left to the space reached; may name a mesa
    boosts: tuple[str, ...] = ()  # the extra steps that cost a card

    @property
    def steps(self) -> int:
        return len(self.spaces) - 1 - (self.by != "ride")


class Route(NamedTuple):
    """Of two routes, the lesser is the better."""

    actions: int = 0
    fights: int = 0
    cards: int = 0
    fare: int = 0
    steps: int = 0
    delay: int = 0  # least if the early Moves are the long ones, as people would ride it
    legs: tuple[Leg, ...] = ()

    @property
    def spaces(self) -> list[str]:
        """Those entered, in order."""
        return [space for leg in self.legs for space in leg.spaces[1:]]


def foes_in(view: PublicView) -> frozenset[str]:
    """MOVE-2."""
    return frozenset([*view.bandits, *(s for s, kind in view.tokens.items() if kind != "longhorn")])


def barred_to(view: SeatView) -> str:
    """MOVE-3."""
    return view.public.sheriff if view.me.wp else ""


def routes(
    content: Content, view: SeatView, *, most: int = FAR, fighting: bool = True, cards: bool = False
) -> dict[str, Route]:
    """The best route to each space within `most` actions, best first. Fares count as paid.

    `fighting` routes go on after a fight, and those with `cards` spend them on extra steps.
    """
    rider = _Rider(content, view, view.hand if cards else ())
    found: dict[str, Route] = {}
    settled: set[tuple[str, tuple[str, ...]]] = set()
    queue: list[tuple[Route, str, tuple[str, ...]]] = [(Route(), view.me.space, ())]
    while queue:
        route, here, spent = heappop(queue)
        if (here, spent) in settled or (here, ()) in settled:
            continue
        settled.add((here, spent))
        found.setdefault(here, route)
        if route.actions == most or (route.fights and not fighting):
            continue
        for leg in rider.legs(here, spent):
            there, used = leg.spaces[-1], tuple(sorted(spent + leg.boosts))
            if (there, used) not in settled:
                onward = Route(
                    route.actions + 1,
                    route.fights + (there in rider.foes),
                    len(used),
                    route.fare + FARE * (leg.by == "rail"),
                    route.steps + leg.steps,
                    route.delay + route.actions * leg.steps,
                    (*route.legs, leg),
                )
                heappush(queue, (onward, there, used))
    return found


def next_turn(content: Content, view: SeatView, most: int = ACTIONS) -> dict[str, Route]:
    """Where a waiting player could get to. Their income would cover the fare."""
    found = routes(content, view, most=most, cards=True)
    del found[view.me.space]
    return found


def toward(content: Content, view: SeatView, targets: Collection[str]) -> Choice | None:
    """The Move, rail or trail choice that gets nearest to any of the targets, if one gets nearer.

    It spends no card on extra steps, and goes round every foe who is not on a target.
    """
    if view.question is None or not targets:
        return None
    foes, remaining = foes_in(view.public), steps_left(content, view, targets)
    nearer = [
        choice
        for choice in view.question.choices
        if choice.verb in ("move", "rail", "trail")
        and remaining[choice.space] < remaining[view.me.space]
        and not choice.boosts
        and (choice.space in targets or choice.space not in foes)
    ]
    return min(nearer, key=lambda choice: (remaining[choice.space], choice.cost), default=None)


def steps_left(content: Content, view: SeatView, targets: Collection[str]) -> dict[str, int]:
    """From every space to the nearest target by a clear way, with a leap as one step."""
    closed = foes_in(view.public) | {barred_to(view)}
    return _steps_left(content.board, frozenset(targets), closed, view.me.money >= FARE)


@lru_cache(maxsize=512)  # a panel asks about some twenty sets, most of them unchanging
def _steps_left(
    board: Board, targets: frozenset[str], closed: frozenset[str], by_rail: bool
) -> dict[str, int]:
    steps, queue = dict.fromkeys(board.spaces, FAR) | dict.fromkeys(targets, 0), deque(targets)
    while queue:
        here = queue.popleft()
        leaps = (board.passes.get(here), board.rail.get(here) if by_rail else None)
        for there in filter(None, (*board.spaces[here].next, *leaps)):
            if steps[there] == FAR:
                steps[there] = steps[here] + 1
                queue += [there] * (there not in closed)
    return steps


class _Rider:
    """What one action can do for a player, from any space."""

    def __init__(self, content: Content, view: SeatView, hand: Collection[str]) -> None:
        me, faces = view.me, content.faces(view.public.options.alternates)
        mount = {me.mount: me.items[me.mount]} if me.mount else {}
        own = gear_of(content, me.character if me.unlocked else "", mount).item_of
        self.foes, self._barred = foes_in(view.public), barred_to(view)
        self._board, self._speed, self._cards = content.board, me.speed, len(hand)
        self._gait: Gait = "climb" if "bloody_knife" in own else "ride"
        boosts = moments.BOOSTS.items()
        self._free = sum(boost.steps for power, boost in boosts if boost.free and power in own)
        self._uses = {
            power: len(hand) if power in own else sum(faces[card].power == power for card in hand)
            for power, boost in boosts
            if not boost.free
        }

    def legs(self, here: str, spent: tuple[str, ...]) -> Iterator[Leg]:
        usable = [power for power, uses in self._uses.items() if spent.count(power) < uses]
        sizes = range(min(len(usable), self._cards - len(spent)) + 1)
        for boosts in (way for size in sizes for way in combinations(usable, size)):
            extra = self._free + sum(moments.BOOSTS[power].steps for power in boosts)
            for spaces in self._rides(here, self._speed + extra):
                yield Leg("ride", spaces, boosts)
            for spaces in self._after_a_leap(self._board.rail.get(here), self._speed + extra):
                yield Leg("rail", (here, *spaces), boosts)
            for spaces in self._after_a_leap(self._board.passes.get(here), extra):
                yield Leg("trail", (here, *spaces), boosts)

    def _after_a_leap(self, far_end: str | None, steps: int) -> Iterator[tuple[str, ...]]:
        """MOVE-8."""
        if far_end and far_end != self._barred:
            yield (far_end,)
            yield from () if far_end in self.foes else self._rides(far_end, steps)

    def _rides(self, start: str, steps: int) -> Iterator[tuple[str, ...]]:
        reach = self._board.reach(start, steps, self._gait, self.foes, self._barred)
        return (route_to(reach, end) for end in reach if end != start and end in self._board.spaces)

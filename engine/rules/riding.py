"""MOVE-1 to MOVE-4: where a player can get to, and by which route."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations
from typing import Final, NamedTuple

from engine import moments
from engine.board import Board, Gait, Reach, route_to
from engine.game import Game
from engine.questions import Choice, Verb
from engine.rules import figures
from engine.state import Player

_OUT_AND_BACK: Final = 2


class Ride(NamedTuple):
    """All that decides where a ride can end. It is the cache key of the route searches."""

    board: Board
    start: str
    speed: int
    boosts: tuple[str, ...]  # those at hand, free ones included
    gait: Gait
    stops: tuple[str, ...]
    barred: str

    def steps_with(self, paid: tuple[str, ...]) -> int:
        free = [power for power in self.boosts if moments.BOOSTS[power].free]
        return self.speed + sum(moments.BOOSTS[power].steps for power in (*free, *paid))


def speed(game: Game, player: Player) -> int:
    return max(1, game.gear(player).speed - player.longhorns)


def barred(game: Game, player: Player) -> str:
    """MOVE-3."""
    return game.state.sheriff if player.wp else ""


def plan(game: Game, player: Player, start: str, steps: int, *, boosted: bool) -> Ride:
    """Only a Move is `boosted` (MOVE-4)."""
    board = game.board
    boosts = _boosts(game, player) if boosted else ()
    furthest = steps + sum([moments.BOOSTS[power].steps for power in boosts]) if boosts else steps
    gait = moments.GAIT.apply(game, player, "ride")
    stops, sheriff = figures.hostile(game), barred(game, player)
    if gait == "ride":
        # Leaving out what is too far away to matter makes more rides equal.
        near = board.distances(start)
        stops = sorted([space for space in stops if near[space] < furthest])
        sheriff = sheriff if sheriff and near[sheriff] <= furthest else ""
    return Ride(board, start, steps, boosts, gait, tuple(stops), sheriff)


@lru_cache(maxsize=4096)
def reach(ride: Ride) -> Reach:
    paid = tuple(power for power in ride.boosts if not moments.BOOSTS[power].free)
    return ride.board.reach(ride.start, ride.steps_with(paid), ride.gait, ride.stops, ride.barred)


@lru_cache(maxsize=4096)
def destinations(ride: Ride, verb: Verb, cost: int = 0) -> tuple[Choice, ...]:
    """Every other space in reach, nearest first, each with the cheapest boosts that get there."""
    found = reach(ride)
    furthest, _ = next(reversed(found.values()))
    needed = [ways_to_pay(ride, steps)[0] for steps in range(furthest + 1)]
    return tuple(
        [
            _destination(verb, space, steps, needed[steps], cost)
            for space, (steps, _) in found.items()
            if steps and space in ride.board.spaces
        ]
    )


def ways_to_pay(ride: Ride, steps: int) -> list[tuple[str, ...]]:
    """The smallest sets of boosts that cover the steps."""
    if steps <= ride.speed:
        return [()]
    paid = [power for power in ride.boosts if not moments.BOOSTS[power].free]
    for size in range(len(paid) + 1):
        if ways := [way for way in combinations(paid, size) if ride.steps_with(way) >= steps]:
            return ways
    return []


def route(ride: Ride, end: str, steps: int, *, over_a_mesa: bool) -> tuple[str, ...]:
    """A shortest route or, for a climber who wants one, any within `steps` that crosses a mesa."""
    over = crossings(ride, end, steps) if over_a_mesa and ride.gait == "climb" else ()
    if shortest := min(over, key=len, default=None):
        return shortest
    return _out_and_back(ride) if end == ride.start else route_to(reach(ride), end)


def round_trip(ride: Ride) -> Choice | None:
    """MOVE-1: the Move that ends where it began, if the player can make it."""
    ways = ways_to_pay(ride, _OUT_AND_BACK)
    if ways and ride.start != ride.barred and _out_and_back(ride):
        return _destination("move", ride.start, _OUT_AND_BACK, ways[0], 0)
    return None


def _out_and_back(ride: Ride) -> tuple[str, ...]:
    for aside in ride.board.spaces[ride.start].next:
        if aside not in ride.stops and aside != ride.barred:
            return (ride.start, aside, ride.start)
    return ()


def crossings(ride: Ride, end: str, steps: int) -> Iterator[tuple[str, ...]]:
    """Up one rim and down another."""
    found = reach(ride)
    for mesa in ride.board.mesas.values():
        for up, down in permutations(mesa.touches, 2):
            if up not in found or down == ride.barred or (up in ride.stops and up != ride.start):
                continue
            if (left := steps - found[up][0] - 2) >= 0:
                further = 0 if down in ride.stops else left
                onward = ride.board.reach(down, further, ride.gait, ride.stops, ride.barred)
                if end in onward:
                    yield (*route_to(found, up), mesa.id, *route_to(onward, end))


def _boosts(game: Game, player: Player) -> tuple[str, ...]:
    powers, cards = game.powers(player), len(player.hand)
    if powers.isdisjoint(moments.BOOSTS):
        return ()
    usable = []
    for power, boost in moments.BOOSTS.items():
        if power in powers and boost.cards <= cards:
            usable.append(power)
            cards -= boost.cards
    return tuple(usable)


@lru_cache(maxsize=4096)
def _destination(verb: Verb, space: str, steps: int, boosts: tuple[str, ...], cost: int) -> Choice:
    key = space if verb == "space" else f"{verb}:{space}"
    return Choice(key, verb, space, amount=steps, cost=cost, boosts=boosts)

"""MOVE-1 to MOVE-4: where a player can get to, and by which route."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, permutations
from sys import intern
from typing import Final

from msgspec import Struct

from engine.box.board import Board, Gait, Reach, route_to
from engine.core import moments
from engine.core.game import Game
from engine.core.questions import Choice, Verb
from engine.core.state import Player
from engine.rules import figures

_OUT_AND_BACK: Final = 2


class Ride(Struct, frozen=True, cache_hash=True):
    """All that decides where a ride can end. It is the cache key of the route searches."""

    board: Board
    start: str
    speed: int
    boosts: tuple[str, ...]  # those at hand, free ones included
    gait: Gait
    stops: frozenset[str]
    barred: str

    def steps_with(self, paid: tuple[str, ...]) -> int:
        return self.speed + _extra_steps(self.boosts, paid)


def speed(game: Game, player: Player) -> int:
    steps = game.gear(player).speed
    return max(1, steps - player.longhorns) if player.longhorns else steps


def barred(game: Game, player: Player) -> str:
    """MOVE-3."""
    return game.state.sheriff if player.wp else ""


def plan(game: Game, player: Player, start: str, steps: int, *, boosted: bool) -> Ride:
    """Only a Move is `boosted` (MOVE-4)."""
    board = game.board
    boosts = _boosts(game, player) if boosted else ()
    gait = moments.GAIT.apply(game, player, "ride")
    # Leaving out what is too far away to matter makes more rides equal.
    on_the_way, in_reach = _surroundings(board, start, steps, boosts, gait)
    stops, sheriff = on_the_way & figures.hostile(game), barred(game, player)
    return Ride(board, start, steps, boosts, gait, stops, sheriff if sheriff in in_reach else "")


@lru_cache(maxsize=4096)
def _surroundings(
    board: Board, start: str, steps: int, boosts: tuple[str, ...], gait: Gait
) -> tuple[frozenset[str], frozenset[str]]:
    """On an empty board: the spaces that a ride could cross, and those it could get to."""
    furthest = steps + _extra_steps(boosts, boosts)
    return board.within(start, furthest - 1, gait), board.within(start, furthest, gait)


def reach(ride: Ride) -> Reach:
    furthest = ride.speed + _extra_steps(ride.boosts, ride.boosts)
    return _search(ride.board, ride.start, furthest, ride.gait, ride.stops, ride.barred)


_search = lru_cache(maxsize=8192)(Board.reach)


def can_get_to(ride: Ride, space: str) -> bool:
    """Quicker than `reach`, since the shortest way on an empty board is usually clear."""
    empty_board = _search(ride.board, ride.start, ride.steps_with(ride.boosts), ride.gait)
    if space not in empty_board:
        return False
    way = route_to(empty_board, space)[1:]
    clear = ride.barred not in way and set(way[:-1]).isdisjoint(ride.stops)
    return clear or space in reach(ride)


@lru_cache(maxsize=16384)
def destinations(ride: Ride, verb: Verb, cost: int = 0) -> tuple[Choice, ...]:
    """Every other space in reach, nearest first, each with the cheapest boosts that get there."""
    found, spaces = reach(ride), ride.board.spaces
    furthest, _ = next(reversed(found.values()))
    by_steps = [
        _arrivals(ride.board, verb, steps, ways_to_pay(ride, steps)[0], cost)
        for steps in range(furthest + 1)
    ]
    return tuple([by_steps[n][space] for space, (n, _) in found.items() if n and space in spaces])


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
    if over_a_mesa and ride.gait == "climb" and (over := list(crossings(ride, end, steps))):
        return min(over, key=len)
    return _out_and_back(ride) if end == ride.start else route_to(reach(ride), end)


def round_trip(ride: Ride) -> Choice | None:
    """MOVE-1: the Move that ends where it began, if the player can make it."""
    ways = ways_to_pay(ride, _OUT_AND_BACK)
    if ways and ride.start != ride.barred and _out_and_back(ride):
        return _arrivals(ride.board, "move", _OUT_AND_BACK, ways[0], 0)[ride.start]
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
    powers = game.powers(player)
    if powers.isdisjoint(moments.BOOSTS):
        return ()
    cards = len(player.hand)
    usable: tuple[str, ...] = ()
    for power, boost in moments.BOOSTS.items():
        if power in powers and boost.cards <= cards:
            usable += (power,)
            cards -= boost.cards
    return usable


@cache
def _extra_steps(boosts: tuple[str, ...], paid: tuple[str, ...]) -> int:
    used = [power for power in boosts if power in paid or moments.BOOSTS[power].free]
    return sum(moments.BOOSTS[power].steps for power in used)


@lru_cache(maxsize=512)
def _arrivals(
    board: Board, verb: Verb, steps: int, boosts: tuple[str, ...], cost: int
) -> dict[str, Choice]:
    """For every space, the choice that gets there in this way."""
    prefix = "" if verb == "space" else f"{verb}:"
    return {
        space: Choice(intern(prefix + space), verb, space, amount=steps, cost=cost, boosts=boosts)
        for space in board.spaces
    }

"""The two boards as one graph, and the ways across it."""

from collections.abc import Callable, Collection, Iterable
from typing import Final, Literal, TypeAlias

from engine.box.entry import Entry

Location: TypeAlias = Literal[
    "hideout", "ranch", "general_store", "trading_post", "office", "saloon", "bank", "mine",
    "rail_station", "doctor", "cabaret", "pass", "frontier", "outlaw_camp",
]  # fmt: skip
#: Who is going: most riders, one who may cross mesas, or the Sheriff (LAW-1).
Gait: TypeAlias = Literal["ride", "climb", "sheriff"]
#: Each space in reach, with its steps and the space before it on a shortest route.
Reach: TypeAlias = dict[str, tuple[int, str]]

FAR: Final = 99


class Layout(Entry, frozen=True, kw_only=True):
    train_stops: tuple[str, ...]
    passes: tuple[tuple[str, str], ...]
    rail: tuple[str, str]
    sheriff_start: str
    man_in_black_start: str


class Region(Entry, frozen=True, kw_only=True):
    board: Literal["west", "east"]
    town: bool = False


class Mesa(Entry, frozen=True, kw_only=True):
    at: tuple[int, int]
    touches: tuple[str, ...]


class Space(Entry, frozen=True, kw_only=True):
    region: str
    at: tuple[int, int]  # on a schematic canvas of 2350 x 1040
    next: tuple[str, ...]
    location: Location | None = None
    letter: str = ""  # of a hideout or a pass
    colour: str = ""  # of a ranch
    number: int = 0  # of a frontier space


class Board:
    def __init__(
        self,
        layout: Layout,
        regions: dict[str, Region],
        mesas: dict[str, Mesa],
        spaces: dict[str, Space],
    ) -> None:
        self.spaces = spaces
        self.regions = regions
        self.mesas = mesas
        self.towns = frozenset(s.id for s in spaces.values() if regions[s.region].town)
        self.rail = _both_ways([layout.rail])
        self.passes = _both_ways(layout.passes)
        self._located: dict[Location | None, tuple[str, ...]] = {}
        for space in spaces.values():
            self._located[space.location] = (*self._located.get(space.location, ()), space.id)
        ride = {space.id: space.next for space in spaces.values()}
        links = [*self.rail.items(), *self.passes.items()]
        rims = [(rim, mesa.id) for mesa in mesas.values() for rim in mesa.touches]
        self._graphs: dict[Gait, dict[str, tuple[str, ...]]] = {
            "ride": ride,
            "sheriff": _with_edges(ride, links),
            "climb": _with_edges(ride, [*rims, *((mesa, rim) for rim, mesa in rims)]),
        }
        self._distances: dict[str, dict[str, int]] = {}
        self._within: dict[tuple[str, int, Gait], frozenset[str]] = {}
        self._saloons = {spaces[s].region: s for s in reversed(self.located("saloon"))}

    def located(self, location: Location) -> tuple[str, ...]:
        return self._located.get(location, ())

    def office_for(self, space: str) -> str:
        """LAW-3: the office on the same board."""
        side = self._side(space)
        offices = self.located("office")
        return next((office for office in offices if self._side(office) == side), offices[0])

    def saloon_of(self, space: str) -> str:
        """The one space that stands for the three of a town's saloon."""
        return self._saloons[self.spaces[space].region]

    def distance(self, start: str, end: str) -> int:
        """Steps on an empty board, counting the rail and each pass as one."""
        return self.distances(start).get(end, FAR)

    def distances(self, start: str) -> dict[str, int]:
        if start not in self._distances:
            found = {s: steps for s, (steps, _) in self.reach(start, FAR, "sheriff").items()}
            self._distances[start] = dict.fromkeys(self.spaces, FAR) | found
        return self._distances[start]

    def within(self, start: str, steps: int, gait: Gait) -> frozenset[str]:
        """The spaces in reach on an empty board."""
        key = (start, steps, gait)
        if key not in self._within:
            self._within[key] = frozenset(self.reach(start, steps, gait))
        return self._within[key]

    def reach(
        self,
        start: str,
        steps: int,
        gait: Gait = "ride",
        stops: Collection[str] = (),
        barred: str = "",
    ) -> Reach:
        """Routes may end on `stops` but not cross them, and never enter `barred`.

        The result includes `start`, and for a climber the mesas crossed.
        """
        graph = self._graphs[gait]
        found: Reach = {start: (0, "")}
        edge = [start]
        for taken in range(1, steps + 1):
            onward = []
            for here in edge:
                arrival = (taken, here)
                for there in graph[here]:
                    if there not in found and there != barred:
                        found[there] = arrival
                        if there not in stops:
                            onward.append(there)
            if not (edge := onward):
                break
        return found

    def nearest(self, start: str, wanted: Callable[[str], bool]) -> str | None:
        among = filter(wanted, self.spaces)
        return min(among, key=lambda space: self.distance(start, space), default=None)

    def _side(self, space: str) -> str:
        return self.regions[self.spaces[space].region].board


def route_to(reach: Reach, end: str) -> tuple[str, ...]:
    route = [end]
    while before := reach[route[-1]][1]:
        route.append(before)
    return tuple(route[::-1])


def _both_ways(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    return {here: there for one, other in pairs for here, there in ((one, other), (other, one))}


def _with_edges(
    graph: dict[str, tuple[str, ...]], edges: Iterable[tuple[str, str]]
) -> dict[str, tuple[str, ...]]:
    wider = dict(graph)
    for here, there in edges:
        wider[here] = (*wider.get(here, ()), there)
    return wider

"""Where everything on the map lies. A host may change the map, so all of it is worked out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from threading import Lock
from typing import Final, NamedTuple

import msgspec

from engine.box.board import Layout, Mesa, Region, Space
from engine.box.content import Content
from render.pictures.kit.lettering import measure
from render.pictures.kit.pen import Box, Point, toward
from render.pictures.map.obstacles import HEIGHT, WIDTH, Obstacles
from render.pictures.map.plane import centre_of, nearest_land, paces, smoothed, wobbled

FRAME: Final = ((0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT))

_MARGIN: Final = 108
_PLATFORM: Final = 62  # from a stop to its rails
_MESA_REACH: Final = 150
_one_at_a_time: Final = Lock()


class Plan(NamedTuple):
    """The part of the content that the map is drawn from."""

    layout: Layout
    regions: dict[str, Region]
    mesas: dict[str, Mesa]
    spaces: dict[str, Space]


class Title(NamedTuple):
    """Where a region's name goes."""

    box: Box
    size: int


@dataclass(frozen=True, eq=False)
class MapGeometry:
    """Equal maps share one, so it serves as the key of every cache of the map."""

    plan: Plan
    spots: dict[str, Point]  # of spaces and mesas
    trails: list[tuple[Point, Point]]
    passes: list[list[Point]]
    lands: dict[str, list[Point]]  # the ground that belongs to each space
    river: list[Point]
    railway: list[Point]
    platforms: dict[str, Point]
    mesas: list[list[Point]]
    titles: dict[str, Title]
    compass: Point
    going: Obstacles

    def rails_between(self, start: str, end: str) -> list[Point]:
        """From one stop to another, the shorter way round."""
        rails, count = self.railway, len(self.railway)
        first, last = (
            min((math.dist(rail, self.platforms[stop]), at) for at, rail in enumerate(rails))[1]
            for stop in (start, end)
        )
        way = 1 if (last - first) % count <= count / 2 else -1
        return [rails[(first + way * n) % count] for n in range((last - first) * way % count + 1)]


def survey_of(content: Content) -> MapGeometry:
    plan = Plan(content.layout, content.regions, content.mesas, content.spaces)
    with _one_at_a_time:
        return _survey(msgspec.msgpack.encode(plan))


@lru_cache(maxsize=3)
def _survey(packed: bytes) -> MapGeometry:
    plan = msgspec.msgpack.decode(packed, type=Plan)
    spots = _spots(plan)
    sites = [spots[space] for space in plan.spaces]
    pairs = {tuple(sorted((space.id, to))) for space in plan.spaces.values() for to in space.next}
    trails = [(spots[one], spots[other]) for one, other in sorted(pairs)]
    going = Obstacles()
    going.add(trails, 16, 110)
    going.add([[site] for site in sites], 84, 255)
    going.add([[*FRAME, FRAME[0]]], 44, 200)
    river = _river(plan, spots, going)
    going.add([river], 22, 140)
    mesas = [_mesa(spots[mesa], going) for mesa in plan.mesas]
    for mesa in mesas:
        going.fill(mesa, 160)
    passes = [_winding(spots[one], spots[other]) for one, other in plan.layout.passes]
    going.add(passes, 20, 110)
    platforms = _platforms([(stop, spots[stop]) for stop in plan.layout.train_stops], going)
    railway = _railway([platforms[stop] for stop in plan.layout.train_stops], going)
    going.add([railway], 24, 140)
    going.add([[platform] for platform in platforms.values()], 60, 160)
    lands = {
        space: nearest_land(spots[space], [site for site in sites if site != spots[space]], FRAME)
        for space in plan.spaces
    }
    for mesa in mesas:
        going.fill(mesa, 24)  # a name may stand on its top
    feet = (spots[space.id] for space in plan.spaces.values() if space.location)
    going.add([[(x - 10, y + 38), (x + 10, y + 38)] for x, y in feet], 36, 255)  # their ids
    titles = _titles(plan, spots, lands, going)
    everywhere = Obstacles()
    everywhere.fill(FRAME, 255)
    compass = going.clearest((90, 90), everywhere, (WIDTH, HEIGHT / 4))[1]
    rose = centre_of([compass[:2], compass[2:]])
    going.add([[rose]], 110, 255)
    return MapGeometry(
        plan, spots, trails, passes, lands, river, railway, platforms, mesas, titles, rose, going
    )


def _spots(plan: Plan) -> dict[str, Point]:
    """Stretched to fill the sheet."""
    given = {entry.id: entry.at for entry in plan.spaces.values()}
    given |= {mesa.id: mesa.at for mesa in plan.mesas.values()}
    xs, ys = [x for x, _ in given.values()], [y for _, y in given.values()]
    across = (WIDTH - 2 * _MARGIN) / max(1, max(xs) - min(xs))
    down = (HEIGHT - 2 * _MARGIN) / max(1, max(ys) - min(ys))
    left, top = _MARGIN - min(xs) * across, _MARGIN - min(ys) * down
    return {name: (left + x * across, top + y * down) for name, (x, y) in given.items()}


def _river(plan: Plan, spots: dict[str, Point], going: Obstacles) -> list[Point]:
    """From north to south, along the foot of the mesas."""
    mesas = [spots[mesa] for mesa in plan.mesas]
    valley = going.blurred(24)
    valley.add([[mesa] for mesa in mesas], 130, 255)
    x = centre_of(mesas)[0] + 90 if mesas else WIDTH / 3
    valley.add([[(x + side, 0), (x + side, HEIGHT)] for side in (-330, 330)], 440, 255)
    course = smoothed(valley.way((x, -10), (x, HEIGHT + 10)), 5)
    return smoothed([wobbled(point, 4) for point, _ in paces(course, 8)], 2)


def _mesa(centre: Point, going: Obstacles) -> list[Point]:
    """As wide as the trails around it allow."""
    rim = []
    for angle in range(0, 360, 6):
        blocked = (far for far in range(30, _MESA_REACH, 4) if going.at(toward(centre, angle, far)))
        rim.append(toward(centre, angle, next(blocked, _MESA_REACH) - 8))
    rounded = smoothed(rim, 4, loop=True)
    return [wobbled(point, 3.5) for point, _ in paces([*rounded, rounded[0]], 6)]


def _winding(start: Point, end: Point) -> list[Point]:
    return [wobbled(point, 5) for point, _ in paces([start, end], 4)]


def _platforms(stops: Sequence[tuple[str, Point]], going: Obstacles) -> dict[str, Point]:
    """On an open side of each stop that is on the way from the last to the next."""
    open_ground, platforms = going.blurred(40), {}
    for index, (stop, spot) in enumerate(stops):
        last, following = stops[index - 1][1], stops[(index + 1) % len(stops)][1]
        sides = [toward(spot, angle, _PLATFORM) for angle in range(0, 360, 10)]
        detours = {side: math.dist(last, side) + math.dist(side, following) for side in sides}
        platforms[stop] = min((open_ground.at(p) + far * 0.2, p) for p, far in detours.items())[1]
    return platforms


def _railway(platforms: Sequence[Point], going: Obstacles) -> list[Point]:
    """A loop that keeps away from the trails, and from its own track."""
    country, loop = going.blurred(22), list(platforms[:1])
    for start, end in pairwise([*platforms, *platforms[:1]]):
        leg = country.way(start, end)
        country.add([leg[3:-3]], 50, 90)
        loop += leg[1:]
    return smoothed(loop, 7, loop=True) if loop else []


def _titles(
    plan: Plan, spots: dict[str, Point], lands: dict[str, list[Point]], going: Obstacles
) -> dict[str, Title]:
    titles = {}
    for region in sorted(plan.regions.values(), key=lambda region: not region.town):
        own = [space.id for space in plan.spaces.values() if space.region == region.id]
        if not own:
            continue
        home = Obstacles()
        for space in own:
            home.fill(lands[space], 255)
        title = _title(region, centre_of([spots[space] for space in own]), home, going)
        left, top, right, bottom = title.box
        going.fill([(left, top), (right, top), (right, bottom), (left, bottom)], 255)
        titles[region.id] = title
    return titles


def _title(region: Region, centre: Point, home: Obstacles, going: Obstacles) -> Title:
    """The clearest place in the region, on one line or two, for its name in any language."""
    names = list(region.title.values()) or [region.id]
    options = []
    for size in (38, 33, 28):
        whole = max(measure(name, size, "display") for name in names)
        word = max(measure(word, size, "display") for name in names for word in name.split(" "))
        for width, height in ((whole, size), (max(word, whole * 0.66), size * 2.1)):
            cost, box = going.clearest((width + 8, height + 4), home, centre)
            options.append((cost - size * 1.4 + height / 30, Title(box, size)))
    return min(options)[1]

"""A little plane geometry."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from render.pictures.kit.pen import Point, between


def centre_of(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def bearing(start: Point, end: Point) -> float:
    """In the degrees of `toward`."""
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def paces(path: Sequence[Point], stride: float) -> Iterator[tuple[Point, float]]:
    """Evenly spaced points along a path, each with the bearing there."""
    ahead = 0.0
    for start, end in pairwise(path):
        length = math.dist(start, end)
        while ahead < length:
            yield between(start, end, ahead / length), bearing(start, end)
            ahead += stride
        ahead -= length


def smoothed(path: Sequence[Point], rounds: int, *, loop: bool = False) -> list[Point]:
    points = list(path)
    for _ in range(rounds):
        around = [points[-1], *points, points[0]] if loop else points
        middles = [centre_of(around[n : n + 3]) for n in range(len(around) - 2)]
        points = middles if loop else [points[0], *middles, points[-1]]
    return points


def nearest_land(site: Point, others: Sequence[Point], land: Sequence[Point]) -> list[Point]:
    """The part of a convex `land` that is nearer to `site` than to any of the others."""
    cell = list(land)
    for other in others:
        middle = between(site, other, 0.5)
        dx, dy = other[0] - site[0], other[1] - site[1]
        beyond = [(x - middle[0]) * dx + (y - middle[1]) * dy for x, y in cell]
        corners = list(zip(cell, beyond, strict=True))
        cell = []
        for (start, out), (end, next_out) in pairwise(corners + corners[:1]):
            if out <= 0:
                cell.append(start)
            if out * next_out < 0:
                cell.append(between(start, end, out / (out - next_out)))
    return cell


def wobbled(point: Point, by: float) -> Point:
    """Nudged by an amount that depends only on where it is, so that shared borders still meet."""
    x, y = point
    return (
        x + by * (math.sin(y / 23 + x / 71) + 0.5 * math.sin(y / 9.3 + 2)),
        y + by * (math.sin(x / 27 - y / 63) + 0.5 * math.sin(x / 11.7 + 1)),
    )

"""Finding room on a crowded map for one more piece or label."""

from collections.abc import Iterable, Sequence
from typing import Final

from render.pictures.kit.pen import Box, Point

#: How bad it is to cover a pixel of each.
PLAIN: Final = 1
NOTABLE: Final = 3
VITAL: Final = 60


class Room:
    def __init__(self, size: tuple[int, int], taken: Iterable[tuple[Box, float]] = ()) -> None:
        self.size = size
        self.taken = list(taken)

    def take(self, box: Box, weight: float) -> None:
        self.taken.append((box, weight))

    def claim(
        self, size: tuple[int, int], centres: Sequence[Point], weight: float = VITAL
    ) -> Point:
        """Takes the centre that covers least, moved onto the sheet. Earlier ones are preferred."""
        wide, high = size[0] / 2, size[1] / 2
        right, bottom = self.size[0] - wide - 4, self.size[1] - high - 4
        inside = [(max(min(x, right), wide + 4), max(min(y, bottom), high + 4)) for x, y in centres]
        xs, ys = [x for x, _ in inside], [y for _, y in inside]
        west, north, east, south = min(xs) - wide, min(ys) - high, max(xs) + wide, max(ys) + high
        near = [
            (box, cost)
            for box, cost in self.taken
            if box[0] < east and box[2] > west and box[1] < south and box[3] > north
        ]
        best, least = inside[0], float("inf")
        for rank, (x, y) in enumerate(inside):
            covered = rank * wide * high / 25
            x0, y0, x1, y1 = x - wide, y - high, x + wide, y + high
            for (a, b, c, d), cost in near:
                if a < x1 and c > x0 and b < y1 and d > y0:
                    covered += (min(c, x1) - max(a, x0)) * (min(d, y1) - max(b, y0)) * cost
            if covered < least:
                best, least = (x, y), covered
        self.take(around(best, wide, high), weight)
        return best


def around(centre: Point, wide: float, high: float) -> Box:
    return centre[0] - wide, centre[1] - high, centre[0] + wide, centre[1] + high


def beside(centre: Point, size: tuple[int, int], gap: float) -> list[Point]:
    """The centres of a box that stands `gap` from a point, on every side."""
    (x, y), wide, high = centre, size[0] / 2, size[1] / 2
    slide, corner = max(0, wide - gap * 0.6), gap * 0.72
    offsets = [
        *((side * (wide + gap), 0.0) for side in (1, -1)),
        *((shift, side * (high + gap)) for shift in (0, slide, -slide) for side in (-1, 1)),
        *((a * (wide + corner), b * max(high, corner)) for a in (1, -1) for b in (-1, 1)),
    ]
    return [(x + across, y + down) for across, down in offsets]

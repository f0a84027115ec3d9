"""Finding room on a crowded map for one more piece or label."""

from collections.abc import Iterable, Sequence
from typing import Final, TypeAlias

from render.pictures.kit.pen import Box, Point

Taken: TypeAlias = tuple[Box, float]

#: How bad it is to cover a pixel of each.
PLAIN: Final = 1
NOTABLE: Final = 3
NEEDED: Final = 10  # from here on, a label that is not essential gives way
VITAL: Final = 60

_GRAZE: Final = 4  # pixels by which boxes may overlap without hiding anything
_NOWHERE: Final = (-1, -1)


class LabelPlacer:
    def __init__(self, size: tuple[int, int], taken: Iterable[Taken] = ()) -> None:
        self.size = size
        self.taken = list(taken)

    def take(self, box: Box, weight: float) -> None:
        self.taken.append((box, weight))

    def is_clear(self, box: Box, of: float = NEEDED) -> bool:
        return all(weight < of for _, weight in _touching(self.taken, box))

    def claim(
        self,
        size: tuple[int, int],
        centres: Sequence[Point],
        weight: float = VITAL,
        on: Point = _NOWHERE,
    ) -> Point:
        """Takes the centre that covers least, moved onto the sheet. Earlier ones are preferred.

        Whatever lies under the point `on` may be covered for nothing.
        """
        wide, high = size[0] / 2, size[1] / 2
        inside = self._inside(size, centres)
        near = [
            (box, cost)
            for box, cost in self._near(inside, wide, high)
            if not (box[0] < on[0] < box[2] and box[1] < on[1] < box[3])
        ]
        best, least = inside[0], float("inf")
        for rank, (x, y) in enumerate(inside):
            covered = rank * wide * high / 12
            if covered >= least:
                break
            x0, y0, x1, y1 = x - wide, y - high, x + wide, y + high
            for (a, b, c, d), cost in near:
                if a < x1 and c > x0 and b < y1 and d > y0:
                    across = (c if c < x1 else x1) - (a if a > x0 else x0)  # min and max are slow
                    covered += across * ((d if d < y1 else y1) - (b if b > y0 else y0)) * cost
            if covered < least:
                best, least = (x, y), covered
        self.take(around(best, wide, high), weight)
        return best

    def claim_if_clear(self, size: tuple[int, int], centres: Sequence[Point]) -> Point | None:
        wide, high = size[0] / 2 - _GRAZE, size[1] / 2 - _GRAZE
        inside = self._inside(size, centres)
        needed = [entry for entry in self._near(inside, wide, high) if entry[1] >= NEEDED]
        clear = [centre for centre in inside if not _touching(needed, around(centre, wide, high))]
        return self.claim(size, clear) if clear else None

    def _near(self, centres: Sequence[Point], wide: float, high: float) -> list[Taken]:
        xs, ys = zip(*centres, strict=True)
        return _touching(
            self.taken, (min(xs) - wide, min(ys) - high, max(xs) + wide, max(ys) + high)
        )

    def _inside(self, size: tuple[int, int], centres: Sequence[Point]) -> list[Point]:
        left, top = size[0] / 2 + 4, size[1] / 2 + 4
        right, bottom = self.size[0] - left, self.size[1] - top
        return [(max(min(x, right), left), max(min(y, bottom), top)) for x, y in centres]


def _touching(taken: Iterable[Taken], box: Box) -> list[Taken]:
    left, top, right, bottom = box
    return [
        (other, weight)
        for other, weight in taken
        if other[0] < right and other[2] > left and other[1] < bottom and other[3] > top
    ]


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

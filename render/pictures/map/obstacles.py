"""How much is in the way at each point of the map, and the easiest ways across it."""

import heapq
import math
from collections.abc import Sequence
from typing import Final

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from render.pictures.kit.pen import Box, Point

#: The map, in its own units.
WIDTH: Final = 2400
HEIGHT: Final = 1100

_CELL: Final = 5
_STRIDE: Final = 3  # cells in one step of a way


class Obstacles:
    """From 0 on open ground to 255 where something stands."""

    def __init__(self, field: Image.Image | None = None) -> None:
        self._field = field or Image.new("L", (WIDTH // _CELL, HEIGHT // _CELL))

    def add(self, paths: Sequence[Sequence[Point]], width: float, level: int) -> None:
        """Lines of that width. A path of one point is a disc."""
        layer = Image.new("L", self._field.size)
        draw = ImageDraw.Draw(layer)
        for path in paths:
            cells = [(x / _CELL, y / _CELL) for x, y in path]
            draw.line(cells, level, round(width / _CELL))
            for cell in cells:
                draw.circle(cell, width / _CELL / 2, level)
        self._field = ImageChops.lighter(self._field, layer)

    def fill(self, polygon: Sequence[Point], level: int) -> None:
        ImageDraw.Draw(self._field).polygon([(x / _CELL, y / _CELL) for x, y in polygon], level)

    def blurred(self, radius: float) -> "Obstacles":
        """A copy in which it is also a little harder to go near things."""
        halo = self._field.filter(ImageFilter.GaussianBlur(radius / _CELL))
        return Obstacles(ImageChops.lighter(self._field, halo))

    def at(self, point: Point) -> float:
        return self.over((*point, *point))

    def over(self, box: Box) -> float:
        """The mean in a box; 255 if it leaves the map."""
        left, top, right, bottom = (int(side // _CELL) for side in box)
        if left < 0 or top < 0 or right >= self._field.width or bottom >= self._field.height:
            return 255
        cells = self._field.crop((left, top, right + 1, bottom + 1)).tobytes()
        return sum(cells) / len(cells)

    def clearest(self, size: Point, home: "Obstacles", near: Point) -> tuple[float, Box]:
        """The best place for a box, with its cost: open, within `home`, and not far from `near`."""
        wide, high = size[0] / 2, size[1] / 2
        mean = ImageFilter.BoxBlur((wide / _CELL, high / _CELL))
        cluttered, inside = (going._field.filter(mean).tobytes() for going in (self, home))
        cost, x, y = min(
            (
                (cluttered[cell] + (255 - inside[cell]) / 4 + math.dist(near, (x, y)) / 20, x, y)
                for y in range(round(high) + 20, round(HEIGHT - high) - 20, 2 * _CELL)
                for x in range(round(wide) + 20, round(WIDTH - wide) - 20, 3 * _CELL)
                if inside[cell := y // _CELL * self._field.width + x // _CELL]
            ),
            default=(math.inf, *near),
        )
        return cost, (x - wide, y - high, x + wide, y + high)

    def way(self, start: Point, end: Point) -> list[Point]:
        """The easiest, by A*."""
        coarse = self._field.reduce(_STRIDE)
        levels, (wide, high), step = coarse.tobytes(), coarse.size, _CELL * _STRIDE
        first, last = (
            (min(max(int(x // step), 0), wide - 1), min(max(int(y // step), 0), high - 1))
            for x, y in (start, end)
        )
        best, before, frontier = {first: 0.0}, {first: first}, [(0.0, first)]
        while (here := heapq.heappop(frontier)[1]) != last:
            for x in range(max(here[0] - 1, 0), min(here[0] + 2, wide)):
                for y in range(max(here[1] - 1, 0), min(here[1] + 2, high)):
                    cost = best[here] + math.dist(here, (x, y)) * (1 + levels[y * wide + x] / 5)
                    if cost < best.get((x, y), math.inf):
                        best[x, y], before[x, y] = cost, here
                        heapq.heappush(frontier, (cost + math.dist((x, y), last), (x, y)))
        cells = [last]
        while cells[-1] != first:
            cells.append(before[cells[-1]])
        return [start, *(((x + 0.5) * step, (y + 0.5) * step) for x, y in cells[-2:0:-1]), end]

"""Smooth shapes. Pillow does not antialias, so a pen draws large and is then reduced."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from PIL import Image, ImageDraw, ImageFilter

from render.pictures.kit.palette import CREAM, Colour

Point: TypeAlias = tuple[float, float]
#: Left, top, right, bottom.
Box: TypeAlias = tuple[float, float, float, float]
Paint: TypeAlias = Colour | tuple[int, int, int, int]


class Pen:
    """Draws on a clear sheet of `size` pixels, at `scale` pixels to the unit."""

    def __init__(self, size: tuple[int, int], scale: float = 1, fineness: int = 3) -> None:
        self._fineness = fineness
        self._scale = scale * fineness
        self._sheet = Image.new("RGBA", (size[0] * fineness, size[1] * fineness))
        self._draw = ImageDraw.Draw(self._sheet)

    def line(self, points: Sequence[Point], colour: Paint, width: float) -> None:
        thickness = max(1, round(width * self._scale))
        self._draw.line(self._scaled(points), colour, thickness)
        if thickness > 3:
            for point in points:
                self.disc(point, width / 2 - 0.5 / self._scale, colour)

    def shape(
        self, points: Sequence[Point], fill: Paint, edge: Paint | None = None, width: float = 1
    ) -> None:
        self._draw.polygon(self._scaled(points), fill)
        if edge:
            self.line([*points, points[0]], edge, width)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Paint | None,
        edge: Paint | None = None,
        width: float = 1,
    ) -> None:
        x, y = centre
        corners = self._scaled([(x - radius, y - radius), (x + radius, y + radius)])
        self._draw.ellipse(corners, fill, edge, round(width * self._scale))

    def box(
        self,
        box: Box,
        fill: Paint | None,
        edge: Paint | None = None,
        width: float = 1,
        radius: float = 0,
    ) -> None:
        corners = self._scaled([box[:2], box[2:]])
        scale = self._scale
        self._draw.rounded_rectangle(corners, radius * scale, fill, edge, round(width * scale))

    def image(self) -> Image.Image:
        # In strips, because Pillow first copies whatever it reduces.
        fineness, (wide, high) = self._fineness, self._sheet.size
        image = Image.new("RGBA", (wide // fineness, high // fineness))
        for top in range(0, high, 128 * fineness):
            strip = self._sheet.crop((0, top, wide, min(high, top + 128 * fineness)))
            image.paste(strip.reduce(fineness), (0, top // fineness))
        return image

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


def outline(path: str) -> list[Point]:
    """The points along an SVG path of absolute M, L, Q and C commands."""
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLQC])([^MLQC]+)", path):
        numbers = [float(number) for number in arguments.replace(",", " ").split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command in "ML":
            points += given
            continue
        each, steps = (2, 8) if command == "Q" else (3, 12)
        for first in range(0, len(given), each):
            controls = [points[-1], *given[first : first + each]]
            points += [_on_curve(controls, step / steps) for step in range(1, steps + 1)]
    return points


def _on_curve(controls: list[Point], share: float) -> Point:
    while len(controls) > 1:
        controls = [between(start, end, share) for start, end in pairwise(controls)]
    return controls[0]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def toward(centre: Point, degrees: float, distance: float) -> Point:
    """0° is north, and angles run clockwise."""
    angle = math.radians(degrees)
    return centre[0] + distance * math.sin(angle), centre[1] - distance * math.cos(angle)


def star(centre: Point, outer: float, inner: float, rays: int = 5) -> list[Point]:
    return [toward(centre, 180 * n / rays, inner if n % 2 else outer) for n in range(2 * rays)]


def stamp(image: Image.Image, sprite: Image.Image, at: Point, anchor: str = "mm") -> Box:
    """Paste a sprite. `anchor` is l, m or r, then t, m or b. Returns the box that it covers."""
    wide, high = sprite.size
    left = round(at[0] - wide * "lmr".index(anchor[0]) / 2)
    top = round(at[1] - high * "tmb".index(anchor[1]) / 2)
    if image.mode == "RGBA":
        image.alpha_composite(sprite, (left, top))
    else:
        image.paste(sprite, (left, top, left + wide, top + high), sprite)
    return left, top, left + wide, top + high


def plate(
    size: tuple[int, int], fill: Paint, edge: Paint | None = None, width: int = 3, radius: int = 10
) -> Image.Image:
    """A rounded rectangle of the caller's own, stretched from a small smooth one."""
    small = size[0] * size[1] <= 40_000  # as a name's flag or board is
    return (_remembered if small else _plate)(size, fill, edge, width, radius).copy()


def _plate(
    size: tuple[int, int], fill: Paint, edge: Paint | None, width: int, radius: int
) -> Image.Image:
    wide, high = size
    corner = min(max(radius, width) + 1, wide // 2, high // 2)
    small = _small_plate(corner, fill, edge, width, radius)
    column = _stretched(small, corner, (small.width, high))
    row = column.transpose(Image.Transpose.TRANSPOSE)
    return _stretched(row, corner, (high, wide)).transpose(Image.Transpose.TRANSPOSE)


_remembered = lru_cache(maxsize=128)(_plate)


def in_a_row(sprites: Sequence[Image.Image], gap: int) -> Image.Image:
    width = sum(sprite.width for sprite in sprites) + gap * (len(sprites) - 1)
    row = Image.new("RGBA", (max(1, width), max((s.height for s in sprites), default=1)))
    left = 0
    for sprite in sprites:
        row.alpha_composite(sprite, (left, (row.height - sprite.height) // 2))
        left += sprite.width + gap
    return row


def haloed(sprite: Image.Image, rim: int) -> Image.Image:
    """With a pale rim, so that it stands out from whatever is under it."""
    alpha = Image.new("L", (sprite.width + 2 * rim, sprite.height + 2 * rim))
    alpha.paste(sprite.getchannel("A"), (rim, rim))
    sheet = Image.new("RGBA", alpha.size, CREAM)
    sheet.putalpha(alpha.filter(ImageFilter.GaussianBlur(rim * 0.6)).point(lambda v: v * 6))
    sheet.alpha_composite(sprite, (rim, rim))
    return sheet


@lru_cache(maxsize=128)
def _small_plate(
    corner: int, fill: Paint, edge: Paint | None, width: int, radius: int
) -> Image.Image:
    side = 2 * corner + 1
    pen = Pen((side, side))
    pen.box((0, 0, side - 0.3, side - 0.3), fill, edge, width, min(radius, corner))
    return pen.image()


def _stretched(image: Image.Image, corner: int, size: tuple[int, int]) -> Image.Image:
    """Taller, by repeating the middle row."""
    wide, high = size
    tall = image.crop((0, corner, wide, corner + 1)).resize(size, Image.Resampling.NEAREST)
    tall.paste(image.crop((0, 0, wide, corner)))
    tall.paste(image.crop((0, corner + 1, wide, 2 * corner + 1)), (0, high - corner))
    return tall

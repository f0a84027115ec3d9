"""Prints a portrait from its strokes: flat colours, swelling lines and hatched shadows."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Final

from PIL import Image, ImageChops, ImageDraw

from data.artwork import Sitter, Stroke, artwork
from render.pictures.kit.pen import Point, between, outline

#: In pixels. It is printed twice as large and reduced, because Pillow does not antialias.
SIZE: Final = 480
_UNIT: Final = 2 * SIZE / 100
_HEAD: Final = 19  # half its width


def woodcut(sitter: Sitter) -> Image.Image:
    art = artwork()
    colours = art.colours | sitter.colours
    sheet = Image.new("RGBA", (2 * SIZE, 2 * SIZE))
    for part in sitter.parts:
        for stroke in art.parts[part]:
            for points in _paths(stroke):
                _print(sheet, stroke, [_turned(each, sitter.turn) for each in points], colours)
    return sheet.reduce(2)


def _paths(stroke: Stroke) -> Iterator[list[Point]]:
    for path in (stroke.path + stroke.half + stroke.pair).split("M")[1:]:
        points = _subdivided(outline(f"M{path}"))
        mirrored = [(100 - x, y) for x, y in points]
        yield points + mirrored[::-1] if stroke.half else points
        if stroke.pair:
            yield mirrored


def _subdivided(points: list[Point]) -> list[Point]:
    """So that a straight line, too, can swell and bend."""
    finer = points[:1]
    for end in points[1:]:
        start = finer[-1]
        steps = math.ceil(math.dist(start, end) / 2)
        finer += [between(start, end, (step + 1) / steps) for step in range(steps)]
    return finer


def _turned(point: Point, turn: float) -> Point:
    """The parts are drawn from the front. Sliding them round a cylinder turns the head."""
    x, y = point
    return (x + turn * max(0, 1 - ((x - 50) / _HEAD) ** 2)) * _UNIT, y * _UNIT


def _print(
    sheet: Image.Image, stroke: Stroke, points: list[Point], colours: Mapping[str, str]
) -> None:
    draw, width = ImageDraw.Draw(sheet), stroke.width * _UNIT
    if stroke.fill:
        draw.polygon(points, _colour(stroke.fill, colours))
        if width:
            draw.line([*points, *points[:2]], colours["ink"], round(width), "curve")
    elif stroke.line:
        draw.polygon(_swelling(points, width), _colour(stroke.line, colours))
    else:
        area = Image.new("L", sheet.size)
        ImageDraw.Draw(area).polygon(points, round(255 * stroke.shade))
        box = area.getbbox()
        on_figure = ImageChops.multiply(area.crop(box), sheet.crop(box).getchannel("A"))
        sheet.paste(colours["shadow"], box, ImageChops.multiply(on_figure, _hatching().crop(box)))


def _colour(name: str, colours: Mapping[str, str]) -> str:
    """A sitter may give one colour the name of another."""
    return name if name.startswith("#") else _colour(colours[name], colours)


def _swelling(points: list[Point], width: float) -> list[Point]:
    """The outline of a gouge's cut, which is widest in its middle."""
    left, right, last = [], [], len(points) - 1
    for index, (x, y) in enumerate(points):
        (x0, y0), (x1, y1) = points[max(0, index - 1)], points[min(last, index + 1)]
        swell = 0.25 + 0.75 * math.sin(math.pi * index / last)
        reach = width / 2 * swell / (math.hypot(x1 - x0, y1 - y0) or 1)
        left.append((x + (y0 - y1) * reach, y + (x1 - x0) * reach))
        right.append((x - (y0 - y1) * reach, y - (x1 - x0) * reach))
    return left + right[::-1]


@lru_cache(maxsize=1)
def _hatching() -> Image.Image:
    side = 2 * SIZE
    lines = Image.new("L", (side, side), 110)
    draw = ImageDraw.Draw(lines)
    for y in range(0, 2 * side, round(1.7 * _UNIT)):
        draw.line([(0, y), (side, y - side * 0.6)], 255, round(0.6 * _UNIT))
    return lines

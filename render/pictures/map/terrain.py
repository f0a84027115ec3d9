"""The landscape without a word on it, painted once for each map."""

import math
from functools import lru_cache
from itertools import pairwise
from threading import Lock
from typing import Final

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from render.pictures.kit.grounds import parchment
from render.pictures.kit.palette import CREAM, INK, PARCHMENT, SEPIA, WHITE, Colour, mix
from render.pictures.kit.pen import Pen, Point, between, stamp, toward
from render.pictures.map.geometry import MapGeometry
from render.pictures.map.obstacles import HEIGHT, WIDTH
from render.pictures.map.plane import centre_of, paces, wobbled
from render.pictures.map.scenery import sketch_scenery

#: Watercolours, given to the regions in turn.
_WASHES: Final[tuple[Colour, ...]] = (
    (158, 196, 140),
    (140, 186, 206),
    (226, 176, 104),
    (176, 164, 208),
    (214, 208, 96),
    (232, 204, 176),
)
_TOWN: Final[Colour] = (226, 122, 110)
_WATER: Final[Colour] = (132, 176, 188)
_BANK: Final[Colour] = (66, 108, 128)
_CLIFF: Final[Colour] = (196, 128, 84)
_TRAIL: Final[Colour] = (122, 86, 54)
_one_at_a_time: Final = Lock()


def terrain(survey: MapGeometry) -> Image.Image:
    with _one_at_a_time:  # painting takes 70 MB for a second
        return _painted(survey)


@lru_cache(maxsize=2)
def _painted(survey: MapGeometry) -> Image.Image:
    ground = ImageChops.multiply(parchment((WIDTH, HEIGHT)), _washes(survey))
    pen = Pen((WIDTH, HEIGHT), fineness=2)
    _graticule(pen)
    _river(pen, survey.river)
    for rim in survey.mesas:
        _mesa(pen, rim)
    sketch_scenery(pen, survey)
    _railway(pen, survey)
    for path in survey.passes:
        pen.line(path, mix(PARCHMENT, CREAM, 0.5), 13)
        for point, _ in paces(path, 12):
            pen.disc(point, 3.6, INK)
    for trail in survey.trails:
        pen.line(trail, mix(PARCHMENT, CREAM, 0.3), 8)
    for trail in survey.trails:
        pen.line(trail, _TRAIL, 3.5)
    stamp(ground, pen.image(), (0, 0), "lt")
    return ground


def _washes(survey: MapGeometry) -> Image.Image:
    """Each region is tinted, more deeply along its border, as a colourist would do it."""
    size = (WIDTH // 2, HEIGHT // 2)
    washes, country = Image.new("RGB", size, WHITE), 0
    for region in survey.plan.regions.values():
        area = Image.new("L", size)
        for space in survey.plan.spaces.values():
            land = survey.lands[space.id] if space.region == region.id else []
            border = [wobbled(point, 5) for point, _ in paces(land + land[:1], 5)]
            if len(border) > 2:
                ImageDraw.Draw(area).polygon([(x / 2, y / 2) for x, y in border], 255, 255, 1)
        area = area.filter(ImageFilter.GaussianBlur(7)).point(lambda level: (level - 134) * 24)
        inland = area.filter(ImageFilter.GaussianBlur(7))
        depth = inland.point(lambda level: min(255, 84 + (255 - level) * 1.4))
        colour = _TOWN if region.town else _WASHES[country % len(_WASHES)]
        country += not region.town
        washes.paste(colour, mask=ImageChops.multiply(area, depth))
    return washes.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC)


def _graticule(pen: Pen) -> None:
    for x in range(200, WIDTH, 200):
        pen.line([(x, 0), (x, HEIGHT)], (*SEPIA, 36), 1)
    for y in range(150, HEIGHT, 200):
        pen.line([(0, y), (WIDTH, y)], (*SEPIA, 36), 1)


def _river(pen: Pen, course: list[Point]) -> None:
    for colour, width in ((_BANK, 17), (_WATER, 13), (mix(_WATER, WHITE, 0.3), 1)):
        for stretch in pairwise(course):
            pen.line(stretch, colour, width + 8 * max(0, stretch[0][1]) / HEIGHT)


def _mesa(pen: Pen, rim: list[Point]) -> None:
    """A flat top, seen a little from the south, with hachures down its cliffs."""
    centre = centre_of(rim)
    top = [between(point, centre, min(0.5, 17 / max(1, math.dist(point, centre)))) for point in rim]
    top = [(x, y - 8) for x, y in top]
    pen.shape(rim, _CLIFF)
    for index, (high, low) in enumerate(zip(top, rim, strict=True)):
        shaded = low[0] - centre[0] + low[1] - centre[1] > 0
        foot = between(high, low, 0.7 if index % 2 else 1)
        pen.line([high, foot], mix(_CLIFF, INK, 0.55), 2.4 if shaded else 1.2)
    pen.shape(top, mix(_CLIFF, PARCHMENT, 0.55), mix(_CLIFF, INK, 0.6), 2)
    for share in (0.3, 0.6):
        contour = [wobbled(between(point, (centre[0], centre[1] - 8), share), 2) for point in top]
        pen.line([*contour, contour[0]], mix(_CLIFF, PARCHMENT, 0.15), 1.2)


def _railway(pen: Pen, survey: MapGeometry) -> None:
    for stop, platform in survey.platforms.items():
        rails = min(survey.railway, key=lambda point: math.dist(point, platform))
        pen.line([survey.spots[stop], rails], INK, 16)
        pen.line([survey.spots[stop], rails], mix(SEPIA, PARCHMENT, 0.5), 12)
    loop = survey.railway + survey.railway[:1]
    for point, heading in paces(loop, 11):
        pen.line([toward(point, heading - 90, 9), toward(point, heading + 90, 9)], SEPIA, 3)
    for side in (-90, 90):
        rail = [toward(point, heading + side, 4.5) for point, heading in paces(loop, 6)]
        pen.line(rail + rail[:1], INK, 2)

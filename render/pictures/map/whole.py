"""The whole map with all that never changes on it, kept ready for each size and language."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from engine.core.views import PublicView
from render.pictures.kit.lettering import write
from render.pictures.kit.palette import CREAM, INK, SEPIA
from render.pictures.kit.pen import Pen, stamp, star, toward
from render.pictures.map.geometry import MapGeometry, survey_of
from render.pictures.map.label_placement import PLAIN
from render.pictures.map.obstacles import HEIGHT, WIDTH
from render.pictures.map.pieces import draw_pieces, draw_route
from render.pictures.map.sheet import Sheet, Sizes, region_names
from render.pictures.map.terrain import terrain
from render.words import Words
from render.words.core.voice import Voice


class Printing(NamedTuple):
    size: tuple[int, int]
    sizes: Sizes
    modest: bool  # name flags give way to spaces, and not the other way round


def whole_map(voice: Voice, view: PublicView, printing: Printing) -> Image.Image:
    sheet = printed_map(survey_of(voice.content), voice.words, printing).copy()
    for move in view.moves:
        draw_route(sheet, move)
    draw_pieces(sheet, voice, view, modest=printing.modest)
    return sheet.image


def printed_map(survey: MapGeometry, words: Words, printing: Printing) -> Sheet:
    """Languages that name the regions alike share one."""
    return _printed(survey, region_names(survey, words), printing)


@lru_cache(maxsize=4)
def _printed(survey: MapGeometry, names: tuple[str, ...], printing: Printing) -> Sheet:
    size, sizes, modest = printing
    sheet = Sheet(survey, (0, 0, WIDTH, HEIGHT), sizes, terrain(survey).resize(size))
    compass = _compass(round(96 * sheet.across))
    sheet.room.take(stamp(sheet.image, compass, sheet.project(survey.compass)), PLAIN / 4)
    sheet.print_titles(names)
    sheet.print_spaces(dict.fromkeys(survey.plan.spaces, "plain") if modest else {})
    _neatline(sheet.image, round(9 * sheet.across))
    return sheet


def _compass(size: int) -> Image.Image:
    pen, middle = Pen((size, size), size / 100), (50, 59)
    pen.disc(middle, 27, None, SEPIA, 1.5)
    pen.disc(middle, 23, None, SEPIA, 0.8)
    pen.shape([toward(middle, 45 * n, 6 if n % 2 == 0 else 30) for n in range(8)], SEPIA)
    pen.shape(star(middle, 39, 9, 4), CREAM, INK, 1)
    for angle in range(0, 360, 90):
        pen.shape([middle, toward(middle, angle, 39), toward(middle, angle + 45, 9)], INK)
    rose = pen.image()
    write(rose, (size / 2, size * 0.1), "N", size // 5, INK, "display")
    return rose


def _neatline(image: Image.Image, width: int) -> None:
    """The chequered border of a surveyor's sheet."""
    draw, (wide, high), step = ImageDraw.Draw(image), image.size, 10 * width
    draw.rectangle((0, 0, wide - 1, high - 1), outline=CREAM, width=width)
    for along in range(0, max(image.size), 2 * step):
        for y in (0, high - width):
            draw.rectangle((along, y, along + step, y + width - 1), SEPIA)
        for x in (0, wide - width):
            draw.rectangle((x, along, x + width - 1, along + step), SEPIA)
    draw.rectangle((width, width, wide - width - 1, high - width - 1), outline=INK, width=2)

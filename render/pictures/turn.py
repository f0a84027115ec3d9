"""The picture of the turn message, composed to be read at a quarter of its size."""

from functools import lru_cache
from typing import Final

from PIL import Image

from engine.content import Content
from engine.views import PublicView
from render.pictures.alt_text import describe_map
from render.pictures.kit.grounds import wood
from render.pictures.kit.lettering import write
from render.pictures.kit.palette import LEATHER
from render.pictures.kit.picture import Picture, encode
from render.pictures.map.geometry import survey_of
from render.pictures.map.sheet import Sizes
from render.pictures.map.whole import Printing, printed_map, whole_map
from render.pictures.standings import draw_plaque, grid_of, standings
from render.pictures.tracks import BAND, track_band
from render.words import LANGUAGES, words_for
from render.words.voice import Voice

#: Taller for its width than the map is, which leaves room between the rows for names.
_MAP: Final = (1600, 880)
PRINTING: Final = Printing(_MAP, Sizes(label=19, piece=52, figure=76, name=38), modest=False)
_PLAQUE: Final = 112
_GAP: Final = 10


def turn_picture(voice: Voice, view: PublicView) -> Picture:
    return encode(draw_turn(voice, view), "turn", describe_map(voice, view), fine=False)


def draw_turn(voice: Voice, view: PublicView) -> Image.Image:
    ranked = standings(view)
    columns, rows = grid_of(len(ranked))
    header = _header(rows, len(ranked) < rows * columns)
    image = Image.new("RGB", (_MAP[0], header.height + _MAP[1] + BAND[1]), None)
    image.paste(header)
    image.paste(whole_map(voice, view, PRINTING), (0, header.height))
    image.paste(track_band(voice, view, 1), (0, header.height + _MAP[1]))
    step = (_MAP[0] - _GAP) // columns
    for index, standing in enumerate(ranked):
        row, column = divmod(index, columns)
        corner = (_GAP + column * step, _GAP + row * (_PLAQUE + _GAP))
        draw_plaque(image, corner, (step - _GAP, _PLAQUE), voice, view, standing)
    return image


def warm_up(content: Content) -> None:
    """Survey and paint the map now, so that no player waits for it."""
    for language in LANGUAGES:
        printed_map(survey_of(content), words_for(language), PRINTING)


@lru_cache(maxsize=3)
def _header(rows: int, vacant: bool) -> Image.Image:
    header = wood((_MAP[0], rows * (_PLAQUE + _GAP) + _GAP))
    spare = (_MAP[0] * 5 / 6, header.height - _GAP - _PLAQUE / 2)
    if vacant:
        write(header, spare, "Ante Up", 68, LEATHER, "display")
    return header

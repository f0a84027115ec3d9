"""The poster that becoming Wanted earns."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from PIL import Image

from engine.core.questions import Seat
from render.pictures.kit.grounds import parchment, wood
from render.pictures.kit.lettering import paragraph, write
from render.pictures.kit.palette import CREAM, GOLD, INK, RED, SEPIA
from render.pictures.kit.pen import Pen, stamp
from render.pictures.moments.stage import HIGH, Scene
from render.pictures.portraits import engraving
from render.pictures.seat_styles import face_of, fitted_name
from render.words.core.voice import Voice

POSTER: Final = 320  # its width, with the wall around it
_LINE: Final = 326  # on which the shoulders stand


def poster(voice: Voice, seats: Sequence[Seat]) -> Scene:
    """Those who went wrong together share one."""
    words, sheet, room = voice.words, _blank().copy(), POSTER - 44
    write(sheet, (POSTER / 2, 54), words("picture-wanted"), 66, RED, "display", width=room)
    size = 240 if len(seats) == 1 else 170
    step = (room - size) / max(1, len(seats) - 1)
    for index, seat in enumerate(seats):
        x = POSTER / 2 + (index - (len(seats) - 1) / 2) * step
        stamp(sheet, engraving(face_of(voice, seat), size), (x, _LINE), "mb")
    names = ", ".join(fitted_name(voice, seat, 52, room / len(seats))[0] for seat in seats)
    write(sheet, (POSTER / 2, _LINE + 32), names, 52, INK, width=room)
    return Scene(sheet, words("picture-alt-poster", names=words.all_of(map(voice.name, seats))))


def warning(voice: Voice, seats: Sequence[Seat], wide: int) -> Scene:
    """Beside the poster, when nothing else has happened."""
    words, wall = voice.words, wood((wide, HIGH))
    names = words.all_of(fitted_name(voice, seat, 40, 280)[0] for seat in seats)
    news = words("picture-wanted-news", names=names, count=len(seats))
    paragraph(wall, (40, 24, wide - 40, 270), news, 110, GOLD, "display", centred=True)
    write(wall, (wide / 2, 316), words("picture-wanted-terms"), 56, CREAM, width=wide - 60)
    return Scene(wall, "")


@lru_cache(maxsize=1)
def _blank() -> Image.Image:
    wall, pen = wood((POSTER, HIGH)), Pen((POSTER, HIGH))
    wall.paste(parchment((POSTER - 16, HIGH - 12)), (8, 6))
    pen.box((16, 14, POSTER - 16, HIGH - 14), None, SEPIA, 2)
    pen.line([(26, _LINE), (POSTER - 26, _LINE)], INK, 4)
    for x in (18, POSTER - 18):
        pen.disc((x, 16), 6, INK)
    stamp(wall, pen.image(), (0, 0), "lt")
    return wall

"""What the scenes share. A phone shows them at a fifth of their size, so no text is under 48."""

from functools import lru_cache
from typing import Final, NamedTuple

from PIL import Image, ImageOps

from engine.core.questions import MAN_IN_BLACK, Seat
from render.pictures.kit.lettering import fitted, lettered
from render.pictures.kit.palette import BLACK, CREAM, GOLD, INK, WOOD, ink_on, mix
from render.pictures.kit.pen import Pen, outline, plate, stamp
from render.pictures.portraits import Likeness, bust
from render.pictures.seat_styles import colour_of, face_of, name_sprite
from render.words.core.voice import Voice

WIDE: Final = 1600
HIGH: Final = 400
BUST: Final = 350

_SKYLINE: Final = (
    "M0 290 L160 284 182 226 270 222 288 276 400 304 600 314 648 302 660 262 692 260 704 304 "
    "900 318 1140 308 1210 276 1230 200 1328 196 1346 262 1600 290 1600 400 0 400"
)


class Scene(NamedTuple):
    image: Image.Image
    alt: str


class Extra(NamedTuple):
    """Somebody who has no seat."""

    sitter: str
    name: str


def stand(image: Image.Image, voice: Voice, who: Seat | Extra, x: float) -> None:
    """A bust that looks toward the middle, over a name."""
    face = Likeness(who.sitter) if isinstance(who, Extra) else face_of(voice, who)
    figure = bust(face, BUST, facing=1 if x < image.width / 2 else -1)
    stamp(image, figure, (x, HIGH - 40), "mb")
    stamp(image, name_board(voice, who, BUST + 10), (x, HIGH - 2), "mb")


def name_board(voice: Voice, who: Seat | Extra, width: int, size: int = 56) -> Image.Image:
    colour = BLACK if isinstance(who, Extra) else colour_of(who)
    edge = CREAM if isinstance(who, Extra) or who == MAN_IN_BLACK else INK
    board = plate((width, size + 12), colour, edge, 3, 12)
    if isinstance(who, Extra):
        name = lettered(*fitted(who.name, size, width - 20), CREAM)
    else:
        name = name_sprite(voice, who, size, width - 20, ink_on(colour))
    stamp(board, name, (width / 2, board.height / 2))
    return board


def sundown(wide: int) -> Image.Image:
    return _sundown().crop(((WIDE - wide) // 2, 0, (WIDE + wide) // 2, HIGH))


@lru_cache(maxsize=1)
def _sundown() -> Image.Image:
    heights = Image.linear_gradient("L").resize((WIDE, HIGH))
    sky = ImageOps.colorize(heights, (70, 30, 44), (250, 196, 96), (206, 84, 48), 0, 210, 120)
    pen = Pen(sky.size, fineness=2)
    for radius, alpha in ((210, 40), (166, 90), (126, 255)):
        pen.disc((WIDE / 2, 270), radius, (*mix(GOLD, CREAM, 0.4), alpha))
    pen.shape(outline(_SKYLINE), (128, 58, 44))
    pen.shape(outline("M0 356 Q400 336 800 354 1200 370 1600 344 L1600 400 0 400"), WOOD)
    stamp(sky, pen.image(), (0, 0), "lt")
    return sky

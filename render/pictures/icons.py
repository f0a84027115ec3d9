"""Icons at any size: bare, or as the pieces that stand on the map."""

from functools import lru_cache
from typing import Final

from PIL import Image, ImageFilter

from engine.board import Location
from render.pictures.drawings import PLACES, SYMBOLS, Dot, Drawing, Fill, Symbol
from render.pictures.kit.lettering import write
from render.pictures.kit.palette import BLACK, BLUE, CREAM, GREEN, INK, ORANGE, RED, Colour, ink_on
from render.pictures.kit.pen import Pen, outline, stamp, toward

_RANCHES: Final[dict[str, Colour]] = {"green": GREEN, "blue": BLUE, "orange": ORANGE}
#: The pieces that are printed on a disc. Those that may start a fight are dark.
_DISCS: Final[dict[Symbol, Colour]] = {
    "bandit": BLACK,
    "outlaw": BLACK,
    "claim_jumper": BLACK,
    "sheriff": (28, 52, 104),
    "longhorn": (226, 176, 104),
    "high_roller": (190, 220, 190),
}


@lru_cache(maxsize=128)
def icon(symbol: Symbol, size: int) -> Image.Image:
    return _drawn(SYMBOLS[symbol], size)


@lru_cache(maxsize=128)
def place_icon(location: Location, size: int, colour: str = "") -> Image.Image:
    """A ranch is painted in its `colour`."""
    paint = ranch_colour(colour)
    drawing = [s._replace(colour=paint) if s.colour == RED else s for s in PLACES[location]]
    return _drawn(tuple(drawing), size)


def ranch_colour(colour: str) -> Colour:
    return _RANCHES.get(colour, RED)


@lru_cache(maxsize=96)
def piece(symbol: Symbol, size: int) -> Image.Image:
    """With a pale rim, so that it stands out from whatever is under it."""
    if symbol not in _DISCS:
        return _rimmed(icon(symbol, size - 2 * _rim(size)), _rim(size))
    pen = Pen((size, size), size / 100)
    pen.disc((50, 50), 49.5, _DISCS[symbol], ink_on(_DISCS[symbol]), 5)
    disc = pen.image()
    stamp(
        disc,
        icon(symbol, round(size * (0.86 if symbol == "sheriff" else 0.74))),
        (size / 2, size / 2),
    )
    return disc


@lru_cache(maxsize=64)
def frontier_token(cost: int, size: int) -> Image.Image:
    pen = Pen((size, size), size / 100)
    pen.shape([toward((50, 50), 22.5 + 45 * n, 49) for n in range(8)], (22, 96, 100), CREAM, 6)
    token = pen.image()
    write(token, (size / 2, size / 2), str(cost), round(size * 0.58), CREAM, width=size * 0.76)
    return token


def _drawn(drawing: Drawing, size: int) -> Image.Image:
    pen = Pen((size, size), size / 100, fineness=4)
    for stroke in drawing:
        if isinstance(stroke, Dot):
            edge = INK if stroke.edge else None
            pen.disc((stroke.x, stroke.y), stroke.radius, stroke.colour, edge, stroke.edge)
        elif isinstance(stroke, Fill):
            pen.shape(
                outline(stroke.path), stroke.colour, INK if stroke.edge else None, stroke.edge
            )
        else:
            pen.line(outline(stroke.path), stroke.colour, stroke.width)
    return pen.image()


def _rim(size: int) -> int:
    return max(2, size // 20)


def _rimmed(sprite: Image.Image, rim: int) -> Image.Image:
    alpha = Image.new("L", (sprite.width + 2 * rim, sprite.height + 2 * rim))
    alpha.paste(sprite.getchannel("A"), (rim, rim))
    sheet = Image.new("RGBA", alpha.size, CREAM)
    sheet.putalpha(alpha.filter(ImageFilter.GaussianBlur(rim * 0.6)).point(lambda v: v * 6))
    sheet.alpha_composite(sprite, (rim, rim))
    return sheet

"""Icons at any size: bare, or as the pieces that stand on the map."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, Literal, TypeAlias

from PIL import Image, ImageColor

from data.artwork import Stroke, artwork
from engine.box.board import Location
from render.pictures.kit import palette
from render.pictures.kit.lettering import write
from render.pictures.kit.palette import BLACK, BLUE, CREAM, GREEN, INK, ORANGE, RED, Colour, ink_on
from render.pictures.kit.pen import Pen, haloed, outline, stamp, toward
from render.pictures.portraits import Likeness, cameo

Symbol: TypeAlias = Literal[
    "bandit", "outlaw", "claim_jumper", "high_roller", "longhorn", "nugget", "sheriff", "train",
    "cattle", "wound", "cards", "legendary", "crown", "event",
    "story", "mp", "wp", "gp",
]  # fmt: skip

_RANCHES: Final[dict[str, Colour]] = {"green": GREEN, "blue": BLUE, "orange": ORANGE}
#: The pieces that are printed on a disc. Those that may start a fight are dark.
_DISCS: Final[dict[Symbol, Colour]] = {
    "bandit": BLACK,
    "outlaw": BLACK,
    "claim_jumper": BLACK,
    "longhorn": (226, 176, 104),
    "high_roller": (190, 220, 190),
}


@lru_cache(maxsize=128)
def icon(symbol: Symbol, size: int) -> Image.Image:
    return _drawn(artwork().symbols[symbol], size)


@lru_cache(maxsize=128)
def place_icon(location: Location, size: int, colour: str = "") -> Image.Image:
    """A ranch is painted in its `colour`."""
    return _drawn(artwork().places[location], size, ranch_colour(colour))


def ranch_colour(colour: str) -> Colour:
    return _RANCHES.get(colour, RED)


@lru_cache(maxsize=96)
def piece(symbol: Symbol, size: int) -> Image.Image:
    """With a pale rim, so that it stands out from whatever is under it."""
    if symbol == "sheriff":
        return _sheriff(size)
    if symbol not in _DISCS:
        return haloed(icon(symbol, size - 2 * _rim(size)), _rim(size))
    pen = Pen((size, size), size / 100)
    pen.disc((50, 50), 49.5, _DISCS[symbol], ink_on(_DISCS[symbol]), 5)
    disc = pen.image()
    stamp(disc, icon(symbol, round(size * 0.74)), (size / 2, size / 2))
    return disc


@lru_cache(maxsize=64)
def frontier_token(cost: int, size: int) -> Image.Image:
    pen = Pen((size, size), size / 100)
    pen.shape([toward((50, 50), 22.5 + 45 * n, 49) for n in range(8)], (22, 96, 100), CREAM, 6)
    token = pen.image()
    write(token, (size / 2, size / 2), str(cost), round(size * 0.58), CREAM, width=size * 0.76)
    return token


def _sheriff(size: int) -> Image.Image:
    """His star stays in view, since no player's figure has one."""
    figure = cameo(Likeness("sheriff"), 0, BLACK, size).copy()
    stamp(figure, icon("sheriff", size // 2), (size, size), "rb")
    return figure


def _drawn(strokes: Sequence[Stroke], size: int, red: Colour = RED) -> Image.Image:
    pen = Pen((size, size), size / 100, fineness=4)
    for stroke in strokes:
        name, edge = stroke.fill or stroke.line, INK if stroke.width else None
        paint = red if name == "red" else vars(palette).get(name.upper()) or ImageColor.getrgb(name)
        if stroke.disc:
            pen.disc(stroke.disc[:2], stroke.disc[2], paint, edge, stroke.width)
        elif stroke.fill:
            pen.shape(outline(stroke.path), paint, edge, stroke.width)
        else:
            pen.line(outline(stroke.path), paint, stroke.width)
    return pen.image()


def _rim(size: int) -> int:
    return max(2, size // 20)

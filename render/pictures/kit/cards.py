"""Playing cards, with a rank big enough for a phone."""

from functools import lru_cache
from typing import Final

from PIL import Image, ImageFilter, ImageOps

from engine.box.cards import SUITS
from render.pictures.kit.lettering import write
from render.pictures.kit.palette import BLACK, CREAM, FADED, GOLD, INK, RED, SEPIA, Colour, mix
from render.pictures.kit.pen import Pen, Point, outline, plate, stamp, star

#: Height to width.
CARD_SHAPE: Final = 1.4

_STEM: Final = "M47 58 Q47 86 33 98 L67 98 Q53 86 53 58"
_SUITS: Final = {
    "♠": "M50 0 Q40 18 20 34 Q4 47 5 61 Q7 80 26 81 Q42 81 50 66 Q58 81 74 81 Q93 80 95 61 "
    "Q96 47 80 34 Q60 18 50 0",
    "♥": "M50 98 Q40 78 20 58 Q3 42 4 27 Q6 5 28 4 Q45 5 50 24 Q55 5 72 4 Q94 5 96 27 "
    "Q97 42 80 58 Q60 78 50 98",
    "♦": "M50 0 Q68 28 90 50 Q68 72 50 100 Q32 72 10 50 Q32 28 50 0",
}


@lru_cache(maxsize=32)
def suit_mark(suit: str, size: int) -> Image.Image:
    pen, colour = Pen((size, size), size / 100), _colour(suit)
    if suit in _SUITS:
        pen.shape(outline(_SUITS[suit]), colour)
    else:
        for centre, radius in (((50, 24), 23), ((25, 58), 23), ((75, 58), 23), ((50, 50), 12)):
            pen.disc(centre, radius, colour)
    if colour == INK:
        pen.shape(outline(_STEM), colour)
    return pen.image()


def card_face(card: str, width: int) -> Image.Image:
    """A poker card such as "10♥", or a fight card: a bare rank. The caller may draw on it."""
    face = blank_card(width)
    middle, height = width / 2, face.height
    if card[-1] in SUITS:
        rank, suit = card[:-1], card[-1]
        write(face, (middle, height * 0.28), rank, round(width * 0.6), _colour(suit))
        stamp(face, suit_mark(suit, round(width * 0.54)), (middle, height * 0.7))
    else:
        for y in (0.16, 0.84):
            stamp(face, _star(round(width * 0.17), SEPIA), (middle, height * y))
        write(face, (middle, height / 2), card, round(width * 0.62), INK, "display")
    return face


def blank_card(width: int, height: int | None = None) -> Image.Image:
    return _blank(width, height or round(width * CARD_SHAPE)).copy()


@lru_cache(maxsize=12)
def _blank(width: int, height: int) -> Image.Image:
    size = (width, height)
    card = plate(size, CREAM, SEPIA, max(1, width // 90), width // 11)
    inset = max(3, width // 22)
    inner = (size[0] - 2 * inset, size[1] - 2 * inset)
    rule = plate(inner, CREAM, mix(CREAM, FADED, 0.6), max(1, width // 120), width // 16)
    card.alpha_composite(rule, (inset, inset))
    return card


@lru_cache(maxsize=8)
def card_back(width: int) -> Image.Image:
    card = blank_card(width)
    pen = Pen(card.size, width / 100)
    pen.box((7, 7, 93, 133), RED, radius=5)
    for row in range(9):
        for column in range(6 - row % 2):
            centre = (17.5 + 13 * column + 6.5 * (row % 2), 18 + 13 * row)
            pen.shape(star(centre, 5.5, 2.4, 4), mix(RED, CREAM, 0.35))
    pen.disc((50, 70), 24, RED, CREAM, 2.5)
    pen.shape(star((50, 71), 18, 7.5), GOLD)
    card.alpha_composite(pen.image())
    return card


def deal(image: Image.Image, card: Image.Image, at: Point, depth: int, tilt: int = 0) -> None:
    """Lays a card down on its shadow, turned anticlockwise by `tilt` degrees."""
    stamp(image, _shadow(card.size, depth, tilt), (at[0] + depth // 2, at[1] + depth))
    stamp(image, _tilted(card, tilt), at)


@lru_cache(maxsize=12)
def _shadow(size: tuple[int, int], depth: int, tilt: int) -> Image.Image:
    shape = _tilted(plate(size, (*BLACK, 140), radius=size[0] // 11), tilt)
    return ImageOps.expand(shape, 3 * depth).filter(ImageFilter.GaussianBlur(depth * 0.8))


def _tilted(sprite: Image.Image, tilt: int) -> Image.Image:
    if not tilt:
        return sprite
    # Without a clear border to blend with, its edges would be jagged.
    return ImageOps.expand(sprite, 2).rotate(tilt, Image.Resampling.BILINEAR, expand=True)


def dimmed(sprite: Image.Image, ground: Colour, share: float = 0.5) -> Image.Image:
    """Pushed back toward the colour it lies on."""
    veil = Image.new("RGBA", sprite.size, ground)
    veil.putalpha(sprite.getchannel("A"))
    return Image.blend(sprite, veil, share)


def rimmed(card: Image.Image, colour: Colour = GOLD) -> Image.Image:
    rim = max(4, card.width // 20)
    size = (card.width + 2 * rim, card.height + 2 * rim)
    marked = plate(size, colour, radius=card.width // 11 + rim)
    marked.alpha_composite(card, (rim, rim))
    return marked


def _colour(suit: str) -> Colour:
    return RED if suit in "♥♦" else INK


@lru_cache(maxsize=16)
def _star(size: int, colour: Colour) -> Image.Image:
    pen = Pen((size, size), size / 100)
    pen.shape(star((50, 54), 50, 20), colour)
    return pen.image()

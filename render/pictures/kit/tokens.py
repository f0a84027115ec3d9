"""Seats' tokens and gambling chips. A seat has a shape and a letter as well as a colour."""

from functools import lru_cache
from typing import Final

from PIL import Image

from render.pictures.kit.lettering import write
from render.pictures.kit.palette import CREAM, INK, SEAT_COLOURS, Colour, ink_on
from render.pictures.kit.pen import Pen, Point, between, outline, toward

_MIDDLE: Final = (50, 50)
_SHAPES: Final[tuple[list[Point], ...]] = (
    [toward(_MIDDLE, angle, 46) for angle in range(0, 360, 6)],
    outline("M9 9 L91 9 91 91 9 91"),
    outline("M50 2 L98 50 50 98 2 50"),
    outline("M9 7 L91 7 91 50 Q88 80 50 97 Q12 80 9 50"),
    [toward(_MIDDLE, angle, 48) for angle in range(30, 390, 60)],
    outline("M38 5 L62 5 97 90 3 90"),
)


def seat_colour(seat: int) -> Colour:
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)]


@lru_cache(maxsize=192)
def seat_token(seat: int, letter: str, size: int) -> Image.Image:
    token = blank_token(seat, seat_colour(seat), size)[0].copy()
    middle = (size / 2, size * (0.5, 0.5, 0.5, 0.46, 0.5, 0.56)[seat % len(_SHAPES)])
    write(token, middle, letter, round(size * 0.48), ink_on(seat_colour(seat)), width=size * 0.5)
    return token


def initial(name: str) -> str:
    return next((letter for letter in name if letter.isalnum()), "?").upper()[0]


@lru_cache(maxsize=64)
def blank_token(shape: int, colour: Colour, size: int) -> tuple[Image.Image, Image.Image]:
    """The token, and a mask of what lies within its rim."""
    pen, mask = Pen((size, size), size / 100), Pen((size, size), size / 100)
    corners = _SHAPES[shape % len(_SHAPES)]
    pen.shape(corners, CREAM, INK, 4)
    pen.shape([between(_MIDDLE, point, 0.89) for point in corners], colour)
    mask.shape([between(_MIDDLE, point, 0.76) for point in corners], colour)
    return pen.image(), mask.image().getchannel("A")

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
    token = _blank_token(seat % len(_SHAPES), size).copy()
    middle = (size / 2, size * (0.5, 0.5, 0.5, 0.46, 0.5, 0.56)[seat % len(_SHAPES)])
    write(token, middle, letter, round(size * 0.48), ink_on(seat_colour(seat)), width=size * 0.5)
    return token


def initial(name: str) -> str:
    return next((letter for letter in name if letter.isalnum()), "?").upper()[0]


@lru_cache(maxsize=256)
def chip(colour: Colour, label: str, size: int) -> Image.Image:
    """With up to about four letters or digits on it."""
    sprite = _blank_chip(colour, size).copy()
    write(sprite, (size / 2, size / 2), label, round(size * 0.36), width=size * 0.56)
    return sprite


@lru_cache(maxsize=64)
def _blank_token(seat: int, size: int) -> Image.Image:
    pen, shape = Pen((size, size), size / 100), _SHAPES[seat]
    pen.shape(shape, CREAM, INK, 4)
    pen.shape([between(_MIDDLE, point, 0.85) for point in shape], seat_colour(seat))
    return pen.image()


@lru_cache(maxsize=64)
def _blank_chip(colour: Colour, size: int) -> Image.Image:
    pen = Pen((size, size), size / 100)
    pen.disc(_MIDDLE, 49, colour)
    for angle in range(0, 360, 45):
        corners = ((-8, 48), (8, 48), (8, 37), (-8, 37))
        pen.shape([toward(_MIDDLE, angle + turn, far) for turn, far in corners], ink_on(colour))
    pen.disc(_MIDDLE, 49.5, None, INK, 3)
    pen.disc(_MIDDLE, 32, CREAM, INK, 2)
    return pen.image()

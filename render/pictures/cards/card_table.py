"""What the pictures of cards on a table have in common."""

from collections.abc import Sequence
from typing import Final

from PIL import Image

from render.pictures.kit.grounds import felt
from render.pictures.kit.lettering import fitted, lettered, write
from render.pictures.kit.palette import CREAM, GOLD, WOOD, Colour, ink_on
from render.pictures.kit.pen import Point, in_a_row, plate, stamp

#: Drawn at three times the width at which a phone shows it, so text is 30 pixels or more.
WIDE: Final = 1200
RAIL: Final = 96


def card_table(height: int, title: str, aside: str = "") -> Image.Image:
    """Felt, under a rail that bears the title."""
    table = felt((WIDE, height))
    table.paste(WOOD, (0, 0, WIDE, RAIL))
    table.paste(GOLD, (0, RAIL - 4, WIDE, RAIL))
    right = write(table, (WIDE - 30, RAIL / 2), aside, 46, CREAM, anchor="rm", width=560)[0]
    write(table, (30, RAIL / 2), title, 58, GOLD, "display", anchor="lm", width=right - 50)
    return table


def lay_out(image: Image.Image, sprites: Sequence[Image.Image], middle: Point, step: float) -> None:
    for index, sprite in enumerate(sprites):
        stamp(image, sprite, (middle[0] + (index - (len(sprites) - 1) / 2) * step, middle[1]))


def nameplate(token: Image.Image, name: tuple[str, int]) -> Image.Image:
    """`name` is the text and size that fit."""
    return in_a_row([token, lettered(*name, CREAM)], 10)


def ribbon(text: str, size: int, width: int, colour: Colour = GOLD) -> Image.Image:
    words = lettered(*fitted(text, size, width - size), ink_on(colour))
    band = plate((words.width + size, round(size * 1.45)), colour, radius=size // 3)
    stamp(band, words, (band.width / 2, band.height / 2))
    return band

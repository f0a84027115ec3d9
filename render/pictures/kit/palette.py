"""The colours. Those of the seats also differ in lightness, for greyscale and colour blindness."""

from typing import Final, TypeAlias

Colour: TypeAlias = tuple[int, int, int]

INK: Final[Colour] = (46, 31, 22)
SEPIA: Final[Colour] = (112, 80, 52)
FADED: Final[Colour] = (168, 142, 106)
PARCHMENT: Final[Colour] = (246, 233, 200)
CREAM: Final[Colour] = (253, 246, 227)
NEWSPRINT: Final[Colour] = (238, 229, 207)
WOOD: Final[Colour] = (52, 34, 25)
LEATHER: Final[Colour] = (84, 57, 40)
FELT: Final[Colour] = (30, 92, 66)
DARK_FELT: Final[Colour] = (17, 56, 41)
GOLD: Final[Colour] = (244, 192, 66)
RED: Final[Colour] = (178, 38, 34)
GREEN: Final[Colour] = (52, 122, 62)
BLUE: Final[Colour] = (44, 92, 158)
ORANGE: Final[Colour] = (222, 122, 32)
SILVER: Final[Colour] = (205, 210, 214)
BLACK: Final[Colour] = (20, 18, 18)
WHITE: Final[Colour] = (255, 255, 255)

SEAT_COLOURS: Final[tuple[Colour, ...]] = (
    (204, 42, 38),
    (30, 84, 178),
    (252, 208, 48),
    (28, 136, 74),
    (108, 44, 142),
    (150, 220, 232),
)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`share` of the way from one colour to the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def ink_on(ground: Colour) -> Colour:
    red, green, blue = ground
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 140 else WHITE

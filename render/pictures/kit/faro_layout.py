"""The Faro layout: thirteen ranks in the saloon's horseshoe, with any number of chips on them."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Final

from PIL import Image

from engine.box.cards import Rank
from render.pictures.kit.cards import blank_card, dimmed, rimmed
from render.pictures.kit.lettering import write
from render.pictures.kit.palette import DARK_FELT, INK, Colour, ink_on
from render.pictures.kit.pen import Box, plate, stamp

#: Each rank's column and row. The seven closes the horseshoe.
_PLACES: Final[dict[Rank, tuple[int, float]]] = {
    **{rank: (column, 0) for column, rank in enumerate(("K", "Q", "J", "10", "9", "8"))},
    "7": (6, 0.5),
    **{rank: (column, 1) for column, rank in enumerate(("A", "2", "3", "4", "5", "6"))},
}


def draw_layout(
    image: Image.Image,
    box: Box,
    chips: Mapping[Rank, Sequence[Image.Image]],
    marks: Mapping[Rank, tuple[str, Colour]],
    dim: Collection[Rank] = (),
) -> None:
    """A mark rims a rank and puts a word over it. Chips overlap as far as they must."""
    left, top, right, bottom = box
    across, down = (right - left) / 7, (bottom - top) / 2
    width, height, word_size = round(across * 0.86), round(down * 0.84), round(across * 0.185)
    for rank, (column, row) in _PLACES.items():
        x, y = left + across * (column + 0.5), top + down * (row + 0.55)
        card = _rank_card(rank, width, height, dim=rank in dim and rank not in marks)
        if rank in marks:
            word, colour = marks[rank]
            stamp(image, rimmed(card, colour), (x, y))
            tab = plate((round(across * 0.97), round(word_size * 1.45)), colour)
            middle = (tab.width / 2, tab.height / 2)
            write(tab, middle, word, word_size, ink_on(colour), width=tab.width - 10)
            stamp(image, tab, (x, y - height / 2 - word_size * 0.2))
        else:
            stamp(image, card, (x, y))
        room = (x - across * 0.48, y - height / 2 + width * 0.68, x + across * 0.48, y + height / 2)
        _heap(image, room, chips.get(rank, ()))


@lru_cache(maxsize=2 * len(_PLACES))
def _rank_card(rank: Rank, width: int, height: int, *, dim: bool) -> Image.Image:
    card = blank_card(width, height)
    write(card, (width / 2, width * 0.4), rank, round(width * 0.52), INK, "display")
    return dimmed(card, DARK_FELT, 0.3) if dim else card


def _heap(image: Image.Image, box: Box, chips: Sequence[Image.Image]) -> None:
    if not chips:
        return
    left, top, right, bottom = box
    wide, high = max(chip.width for chip in chips), max(chip.height for chip in chips)
    columns = max(1, int((right - left) // wide), math.isqrt(len(chips) // 2))
    rows = math.ceil(len(chips) / columns)
    across = min(wide, (right - left - wide) / max(1, columns - 1))
    down = min(high, (bottom - top - high) / max(1, rows - 1))
    for index, chip in enumerate(chips):
        row, column = divmod(index, columns)
        in_row = min(columns, len(chips) - row * columns)
        x = (left + right) / 2 + (column - (in_row - 1) / 2) * across
        stamp(image, chip, (x, (top + bottom) / 2 + (row - (rows - 1) / 2) * down))

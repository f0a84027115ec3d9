"""A long list, one page at a time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from render.message.controls import Address, Control, button
from render.words import Words

T = TypeVar("T")


def turn_to(
    words: Words, address: Address, pages: Sequence[T], wanted: int
) -> tuple[T, int, list[Control]]:
    """The page nearest to the one wanted, its number from 1, and the buttons that turn from it.

    A press of one has the number that it wants as its `detail`.
    """
    number, count = max(1, min(wanted, len(pages))), len(pages)
    before, here, after = (replace(address, detail=str(number + step)) for step in (-1, 0, 1))
    buttons = [
        button(before, words("panel-page-before"), disabled=number == 1),
        button(here, f"{number} / {count}", disabled=True),
        button(after, words("panel-page-after"), disabled=number == count),
    ]
    return pages[number - 1], number, buttons if count > 1 else []


def batches(things: Sequence[T], size: int) -> list[Sequence[T]]:
    return [things[start : start + size] for start in range(0, len(things), size)]

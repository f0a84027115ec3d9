"""Fits a question's text and controls on one phone screen, under the picture.

The result, any warning, the purse, the question, the controls and their prices stay there. Other
legends give way first, then buttons become menus, then My hand and Board go, and last of all
the tip and the result's details.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Final, NamedTuple

from render.panel.height import FRAME, LINE, SCREEN, text_height
from render.panel.layout_parts import ButtonLayout, Room
from render.words.core.pages import lines

#: In characters.
RESULT_LENGTHS: Final = (520, 400, 300, 220, 140)
*_LONG, _SHORTER, _SHORTEST = RESULT_LENGTHS


class _Attempt(NamedTuple):
    room: Room
    result_length: int
    tip: bool = True


def _tight(buttons: int, *, looking: bool = True) -> Room:
    return Room(buttons, signposts=False, looking=looking)


_ROOMS: Final = (Room(10), Room(5), Room(4), _tight(4), _tight(3))
_FOR_ACTIONS: Final = (
    *(_Attempt(room, length) for length in _LONG for room in _ROOMS),
    _Attempt(_tight(3, looking=False), _LONG[-1]),
    _Attempt(_tight(3), _SHORTER),
    *(_Attempt(_tight(buttons, looking=False), _SHORTER) for buttons in (3, 2, 0)),
    _Attempt(_tight(0, looking=False), _SHORTER, tip=False),
    _Attempt(_tight(0, looking=False), _SHORTEST, tip=False),
)
_FOR_REPLIES: Final = (
    *(_Attempt(Room(bare_cards=bare), length) for length in _LONG for bare in (False, True)),
    _Attempt(Room(bare_cards=True), _SHORTER),
    _Attempt(Room(0), _SHORTER),
    _Attempt(Room(0, looking=False), _SHORTEST),
)


class Screen(NamedTuple):
    layout: ButtonLayout
    text: str
    above: str  # what found no room, and goes above the picture
    result: str


class Aside(NamedTuple):
    """Shown under the picture if there is room."""

    text: str
    else_above: bool = True
    price: bool = False  # its button would sooner become a menu's option than go without it


def fit(
    *,
    action: bool,
    result: Callable[[int], str],
    notice: str,
    purse: str,
    question: str,
    tip: str,
    lay_out: Callable[[Room], ButtonLayout],
    controls_height: Callable[[ButtonLayout], float],
    asides: Callable[[ButtonLayout], Iterable[Aside]],
) -> Screen:
    """`result` words the last result within a length. `asides` come most needed first."""

    @cache
    def arranged(room: Room) -> tuple[ButtonLayout, float, float]:
        layout = replace(lay_out(room), looking=room.looking)
        prices = lines(*(aside.text for aside in asides(layout) if aside.price))
        return layout, controls_height(layout), text_height(prices)

    room = SCREEN - FRAME - text_height(lines(notice, purse, question))
    for attempt in _FOR_ACTIONS if action else _FOR_REPLIES:
        layout, controls, prices = arranged(attempt.room)
        told = result(attempt.result_length)
        kept_tip = tip if attempt.tip else ""
        spare = room - controls - text_height(lines(told, kept_tip))
        if spare >= prices:
            break
    below, above, spare = _fill(list(asides(layout)), spare)
    parts = [lines(told, notice), purse, lines(question, *below, kept_tip)]
    return Screen(layout, spaced(parts, spare), lines(*above, "" if kept_tip else tip), told)


def _fill(asides: Sequence[Aside], spare: float) -> tuple[list[str], list[str], float]:
    """The asides that fit under the picture, those that go above it, and the px left."""
    below, above = [], []
    for text, else_above, _ in asides:
        if (needed := text_height(text)) <= spare:
            below.append(text)
            spare -= needed
        elif else_above:
            above.append(text)
    return below, above, spare


def spaced(parts: Sequence[str], spare: float) -> str:
    """With blank lines between the parts, as far as there is room."""
    text = ""
    for part in filter(None, parts):
        gap = bool(text) and spare >= LINE
        spare -= LINE * gap
        text += "\n" * (bool(text) + gap) + part
    return text

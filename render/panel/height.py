"""How tall a panel's parts are on a phone 400 px wide, estimated from their text.

The sizes are those of the demo's page. `benchmarks/play/panel_height.py` checks them in a browser.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final

from render.message.controls import Button, Control

#: From the bottom of the picture to the bottom of the message, in px.
SCREEN: Final = 575
#: The embed's padding, and the line that says that the message is private.
FRAME: Final = 62
LINE: Final = 19.25
MENU_ROW: Final = 46

_TEXT_WIDTH: Final = 280
_ROW_WIDTH: Final = 312
_BUTTON_LINE: Final = 40
_BUTTON_PADDING: Final = 26
_BUTTON_GAP: Final = 8
_SPACE: Final = 3.7
_WIDTHS: Final = {
    **dict.fromkeys("ijlI.,:;'’!|·()", 4.2),
    **dict.fromkeys("frt-/", 5.8),
    **dict.fromkeys("cszJ", 7.0),
    **dict.fromkeys("abdeghknopquvxyäöüß0123456789$+−?EFLPSTYZ", 8.4),
    **dict.fromkeys("mwMW…@%", 13.0),
    **dict.fromkeys("*_`\\\ufe0e\ufe0f", 0.0),
}
#: Discord shows a time or a channel in about so many letters.
_MENTION: Final = re.compile(r"<[t#@][^>]*>")


def text_height(markdown: str) -> float:
    """Of text in an embed; nothing for none."""
    return sum(map(_lines, markdown.split("\n"))) * LINE if markdown else 0


def buttons_height(titles: Sequence[str]) -> float:
    """Of one row, which wraps."""
    widths = [_width(title) * 1.02 + _BUTTON_PADDING for title in titles]
    lines = _wrapped((min(width, _ROW_WIDTH) for width in widths), _BUTTON_GAP, _ROW_WIDTH)
    long_titles = sum(width // _ROW_WIDTH for width in widths)
    return lines * _BUTTON_LINE - 2 + 20 * long_titles if titles else 0


def controls_height(rows: Sequence[Sequence[Control]]) -> float:
    total = 0.0
    for row in rows:
        titles = [control.label for control in row if isinstance(control, Button)]
        total += buttons_height(titles) + MENU_ROW * (len(row) - len(titles))
    return total


@lru_cache(maxsize=2048)
def _lines(paragraph: str) -> int:
    room = _TEXT_WIDTH - 20 * paragraph.startswith(("> ", "- "))
    widths: list[float] = []
    for number, run in enumerate(_MENTION.sub("in 48 Stunden", paragraph).split("**")):
        first, *others = (_width(word) * (1.07 if number % 2 else 1) for word in run.split(" "))
        widths += [first + (widths.pop() if widths else 0), *others]
    overlong = sum(int(width // room) for width in widths)
    return _wrapped(widths, _SPACE, room) + overlong


def _wrapped(widths: Iterable[float], gap: float, room: float) -> int:
    lines, used = 1, -gap
    for width in widths:
        used += gap + width
        if used > max(room, width):
            lines, used = lines + 1, width
    return lines


@lru_cache(maxsize=8192)
def _width(text: str) -> float:
    """Other letters count as capitals, and symbols and ideographs as squares."""
    return sum(_SPACE if c == " " else _WIDTHS.get(c, 10.0 if c < "\u2000" else 18.0) for c in text)

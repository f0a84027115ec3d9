"""Escaping and clipping what people typed, so that it pings nobody and formats nothing."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

NAME_LENGTH: Final = 32

_BREAK: Final = "\u200b"  # a zero-width space
_JOINER: Final = "\u200d"  # holds emoji sequences together
_LEFT_TO_RIGHT: Final = "\u200e"
_BLANKS: Final = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw nothing
_MOST_MARKS: Final = 3
_MARKUP: Final = re.compile(r"[\\*_~|`\[\]<>#]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
#: After these, Discord would see a mention, a link or an invitation.
_LIVE: Final = re.compile(r"@|:(?=/)|\.(?=\w+/)|(?<=www)\.|<(?=\S)", re.IGNORECASE)
_TURNS_TEXT: Final = re.compile("[\u202a-\u202e\u2066-\u2069]")  # overrides of its direction
_LOOK_ALIKES: Final = str.maketrans("\\*_~|`", "∖∗‗∼¦'")
#: Before these, a line would be a heading, a quote or a list, or brackets a link.
_OPENS_MARKUP: Final = re.compile(r"^(?=[-+#>]|\d+\. )|(?<=\])(?=\()")


def clip(text: str, limit: int) -> str:
    """At most `limit` characters as Discord counts them, ending in "…" if any were cut."""
    if 2 * len(text) <= limit or length(text) <= limit:
        return text
    kept = text.encode("utf-16-le")[: 2 * max(limit - 1, 0)].decode("utf-16-le", "ignore")
    return kept.rstrip(" ,;:·\\\n" + _JOINER) + "…" if limit > 0 else ""


def length(text: str) -> int:
    """In UTF-16 units, the strictest way in which Discord's limits are counted."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


@lru_cache(maxsize=1024)
def plain_name(name: str, fallback: str = "?", limit: int = NAME_LENGTH) -> str:
    """For where markdown is not read: labels, options, thread names, alt text and pictures."""
    kept: list[str] = []
    marks = 0
    for letter in unicodedata.normalize("NFC", name):
        category = unicodedata.category(letter)
        marks = marks + 1 if category.startswith("M") else 0
        if letter.isspace() or letter in _BLANKS:
            kept.append(" ")
        elif marks <= _MOST_MARKS and (letter == _JOINER or category not in ("Cc", "Cf", "Cs")):
            kept.append(letter)
    text = " ".join("".join(kept).split()).strip(_JOINER + " ")
    visible = any(unicodedata.category(letter)[0] not in "CMZ" for letter in text)
    return clip(text, limit) if visible else fallback


def safe_name(name: str, fallback: str = "?", limit: int = NAME_LENGTH) -> str:
    """For message text: reads as typed, whatever markdown, mention or link it holds."""
    return escape(plain_name(name, fallback, limit))


@lru_cache(maxsize=1024)
def escape(text: str) -> str:
    """One line of plain text as markdown."""
    text = _MARKUP.sub(r"\\\g<0>", _LIVE.sub(rf"\g<0>{_BREAK}", _TURNS_TEXT.sub("", text)))
    # Without this, a right-to-left name would pull the numbers after it to its left.
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        return _LEFT_TO_RIGHT + text + _LEFT_TO_RIGHT
    return text


@lru_cache(maxsize=4096)
def inert(text: str) -> str:
    """For a content folder's text, which goes into messages, labels and pictures alike.

    A backslash would show in the last two, so markdown gives way to signs that look the same.
    """
    text = plain_name(text, "", len(text) * 2).translate(_LOOK_ALIKES)
    return _OPENS_MARKUP.sub(_BREAK, _LIVE.sub(rf"\g<0>{_BREAK}", text))

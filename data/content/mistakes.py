"""What is wrong with a content file, in words for whoever typed it."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import Final, NamedTuple

from data.fuzzy import closest

_LISTED: Final = 8
_QUOTED: Final = 40


class Mistake(NamedTuple):
    file: str
    entry: str  # "events.stampede", a table's name, or empty for the file as a whole
    cause: str

    def __str__(self) -> str:
        return ": ".join(part for part in self if part)


class Fault(NamedTuple):
    """A mistake found in the content as a whole, before its file is looked up."""

    table: str
    entry: str  # empty for the table as a whole
    cause: str


class ContentError(Exception):
    """Its text has one line for each mistake."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(dict.fromkeys(mistakes))
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


def fold(word: str) -> str:
    """One spelling for "Snake Oil", " snake-oil" and "SNAKE_OIL"."""
    plain = re.sub(r"['’.]", "", unicodedata.normalize("NFKC", word))
    return re.sub(r"[\s_-]+", "_", plain.strip().lower())


def quoted(word: str) -> str:
    word = " ".join(word.split())
    return f'"{word}"' if len(word) <= _QUOTED else f'"{word[:_QUOTED]}…"'


def unknown(what: str, word: str, valid: Collection[str]) -> str:
    """Names the nearest valid word, or lists them when none is near."""
    spellings = {fold(each): each for each in valid if each}
    cause = f"{quoted(word)} is not {what}."
    few = len(spellings) <= _LISTED
    if near := closest(fold(word[:_QUOTED]), spellings, 1, 0.6 if few else 0.45):
        return f'{cause} Did you mean "{spellings[near[0]]}"?'
    if not spellings:
        return f"{cause} There are none."
    listed = ", ".join(list(spellings.values())[:_LISTED])
    return f"{cause} Use one of: {listed}{'.' if few else ', …'}"

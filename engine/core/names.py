"""Telling apart people at one table who go by the same name."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Final

#: Names are shown up to 32 characters, and the number must not be what is cut off.
_STEM: Final = 27


def told_apart(
    names: Sequence[str], reserved: Collection[str] = (), stem: int = _STEM
) -> tuple[str, ...]:
    """Names that look alike, or like a `reserved` one, are numbered in their order.

    A numbered name keeps `stem` characters, so that the number fits where names are cut short.

    >>> told_apart(["Sam", "Ada", "sam"])
    ('Sam #1', 'Ada', 'sam #2')
    """
    looks = [_look(name) for name in names]
    times = Counter([*looks, *map(_look, reserved)])
    numbers, shown = Counter[str](), []
    for name, look in zip(names, looks, strict=True):
        numbered = name
        while look and times[_look(numbered)] > (numbered == name):
            numbers[look] += 1
            numbered = f"{_cut(name, stem)} #{numbers[look]}"
        times[_look(numbered)] += numbered != name
        shown.append(numbered)
    return tuple(shown)


def _cut(name: str, length: int) -> str:
    units = name.strip().encode("utf-16-le", "ignore")
    return units[: 2 * length].decode("utf-16-le", "ignore").rstrip()


@lru_cache(maxsize=1024)
def _look(name: str) -> str:
    """What is left without letter case, spacing and invisible characters, as far as it is shown."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    visible = "".join(c for c in letters if unicodedata.category(c)[0] != "C")
    return "".join(" ".join(visible.split())[:31].split())

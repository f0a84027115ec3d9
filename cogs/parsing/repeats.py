"""How often a booking is to repeat, as people type it: "fridays", "jeden zweiten Freitag"."""

import re
from typing import Final, NamedTuple

from cogs.parsing.vocabulary import any_of

_EVERY: Final = rf"\b{any_of('repeat.every')}"
_WEEKS: Final = any_of("days.week")
_UNIT: Final = any_of("repeat.other_unit")
_NTH: Final = (
    rf"(?:\d+(?:{any_of('days.ordinal')}|\.)?(?![\d.:]| ?(?:{any_of('clock.oclock')}|[ap]m?|h)\b)"
    rf"|{any_of('repeat.later_ordinal')})"
)

_NEVER: Final = re.compile(rf"\b{any_of('repeat.never')}\b")
_FORTNIGHTLY: Final = re.compile(
    rf"{_EVERY} (?:{any_of('repeat.second')}(?: {_WEEKS})?(?= |$)|2 ?{_WEEKS}"
    rf"|{any_of('repeat.fortnight')}\b)|\b{any_of('repeat.fortnightly')}\b"
)
_WEEKLY: Final = re.compile(
    rf"{_EVERY}(?: {_WEEKS})?\b|\b{any_of('repeat.weekly')}\b|{any_of('repeat.weekday_plural')}"
)
_OTHER: Final = re.compile(
    rf"{_EVERY} (?:{_NTH}|{_UNIT}s?\b)|\b{any_of('repeat.other')}\b"
    rf"|{_EVERY}\b.*\b{any_of('repeat.other_after_every')}\b|{any_of('repeat.two_days')}"
)


class Recurrence(NamedTuple):
    weeks: int | None  # between two nights; 0 for a single one, None if the text does not say
    rest: str  # the text without the words that said so


def find_recurrence(text: str) -> Recurrence | None:
    """None for one that there is not, such as daily or monthly. `text` must be tidied."""
    # What is left of "every other friday" is checked as "every friday".
    plain, fortnights = _FORTNIGHTLY.subn("every week", text)
    if _OTHER.search(plain) or (fortnights and re.search(rf"week {_UNIT}\b", plain)):
        return None
    rest, repeats = _WEEKLY.subn(" ", plain)
    if repeats:
        return Recurrence(2 if fortnights else 1, " ".join(rest.split()))
    rest, single = _NEVER.subn(" ", plain)
    return Recurrence(0 if single else None, " ".join(rest.split()))

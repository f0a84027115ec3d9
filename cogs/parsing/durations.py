"""Hours of the day and lengths of time, as people type them in English or German."""

import re
from datetime import time, timedelta
from typing import Final

from cogs.parsing.clock import CLOCK, Clock, tidy
from data.store.preferences import QuietHours

_OFF: Final = {"0", "-", "off", "no", "none", "never", "stop", "aus", "nein", "nie", "keine"}

_HALVES: Final = {"morgens": "am", "früh": "am", "abends": "pm"}
_JOINERS: Final = re.compile(r"(?:from|between|von|zwischen|to|until|till?|and|bis|und|[-~ ])*")

_UNITS: Final = {
    timedelta(minutes=1): "m min mins minute minutes minuten",
    timedelta(hours=1): "h hr hrs hour hours std stunde stunden",
    timedelta(days=1): "d day days t tag tage tagen",
    timedelta(weeks=1): "w week weeks woche wochen",
}
_NAMED_LENGTHS: Final = {
    "hourly": "1h", "stündlich": "1h", "daily": "1d", "täglich": "1d",
    "weekly": "1w", "wöchentlich": "1w",
}  # fmt: skip
_NUMBERS: Final = {
    "1": "a an once ein eine einen einem einer", "2": "twice other zwei zweite zweiten",
    "3": "thrice drei", "4": "vier", "6": "sechs", "1.5": "anderthalb eineinhalb",
}  # fmt: skip
_DIGITS: Final = {word: digits for digits, words in _NUMBERS.items() for word in words.split()}
_FILLER: Final = re.compile(r"\b(?:every|each|for|and|alle|jede[n]?|pro|per|für|und)\b")
_HALF: Final = re.compile(r"\bhalf an?\b|\b(?:eine?[nmr]? )?halbe[nr]?\b")
#: As in "twice a day", "3x täglich" and "einmal in der Woche".
_HOW_OFTEN: Final = re.compile(
    r"(?:(once|twice|thrice)|(\w+?)[ -]?(?:times?|mal|(?<=[\d ])x))\b"
    r"(?: (?:am|die|in der))? ?/?(.+)"
)
#: Longer than anything that is accepted, and short enough to add to a date.
_FOREVER: Final = timedelta(days=36_500)
_AMOUNT: Final = re.compile(r"(\d{1,5}(?:[.,]\d\d?)?(?!\d))?\s*([^\W\d]+)\.?[\s,]*")


def means_off(text: str) -> bool:
    return tidy(text) in _OFF


def parse_quiet_hours(text: str) -> QuietHours | None:
    """As in "22-7", "10pm to 7am" or "22.30 bis 6 Uhr". None if it cannot be read."""
    typed = re.sub(r"[^\W\d]+", lambda word: _HALVES.get(word[0], word[0]), tidy(text))
    typed = re.sub(r"(?<=[\dm])(to|bis)(?=\d)", "-", typed)
    clocks = [Clock.read(found) for found in CLOCK.finditer(typed)]
    if len(clocks) != 2 or not _JOINERS.fullmatch(CLOCK.sub("", typed)):
        return None
    first, last = clocks
    twelve_hour = bool(first.half or last.half)
    overnight = last.hour <= first.hour  # nobody who types "9-7" sleeps for 22 hours
    starts = first.readings()[: 2 if twelve_hour or overnight else 1]
    ends = last.readings()[: 2 if twelve_hour else 1]
    # Of "11-7am", only 11 pm is short enough to be meant.
    spans = [QuietHours(_time(start), _time(end)) for start in starts for end in ends]
    return min(spans, key=lambda span: span.minutes, default=None)


def parse_length(text: str) -> timedelta | None:
    """As in "90 min", "1d 6h" or "zweimal täglich". A bare number is hours. None if unreadable."""
    typed, times = tidy(text), 1.0
    if often := _HOW_OFTEN.fullmatch(typed):
        count = _DIGITS.get(count := often[1] or often[2], count)
        if not re.fullmatch("[1-9][0-9]?", count):
            return None
        typed, times = often[3].strip(), int(count)
    typed = _FILLER.sub("", _HALF.sub("0.5", _NAMED_LENGTHS.get(typed, typed)))
    typed = re.sub(r"\w+", lambda word: _DIGITS.get(word[0], word[0]), typed).strip()
    if re.fullmatch(r"[\d.,]+", typed):
        typed += "h"
    if not typed or _AMOUNT.sub("", typed):
        return None
    total = timedelta()
    for amount, name in _AMOUNT.findall(typed):
        unit = next((unit for unit, names in _UNITS.items() if name in names.split()), None)
        if unit is None:
            return None
        total += unit * float(amount.replace(",", ".") or 1)
    return min(total / times, _FOREVER)


def _time(minutes: int) -> time:
    return time(minutes // 60 % 24, minutes % 60)

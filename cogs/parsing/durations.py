"""Hours of the day and lengths of time, as people type them."""

import re
from datetime import time, timedelta
from typing import Final

from cogs.parsing.clock import CLOCK, Clock, tidy
from cogs.parsing.vocabulary import any_of, respell, table
from data.store.preferences import QuietHours

_OFF: Final = re.compile(f"[0-]|{any_of('length.off')}")
_JOINERS: Final = re.compile(f"(?:{any_of('length.range')}|[-~ ])*")
_UNITS: Final = {
    timedelta(**{unit: 1}): re.compile(any_of(f"length.units.{unit}"))
    for unit in ("seconds", "minutes", "hours", "days", "weeks")
}
_FILLER: Final = re.compile(rf"\b{any_of('length.filler')}\b")
_HALF: Final = re.compile(rf"\b{any_of('length.half')}\b")
#: As in "2x a day", "3x täglich" and "einmal in der Woche".
_HOW_OFTEN: Final = re.compile(
    rf"(\w+?)[ -]?(?:{any_of('length.times')}|(?<=[\d ])x)\b(?: {any_of('length.per')})? ?/?(.+)"
)
#: In minutes after noon. "10-7" is a night.
_LATEST_WORKDAY: Final = 7 * 60
#: Longer than anything that is accepted, and short enough to add to a date.
_FOREVER: Final = timedelta(days=36_500)
_AMOUNT: Final = re.compile(r"(\d{1,5}(?:[.,]\d\d?)?(?!\d))?\s*([^\W\d]+)\.?[\s,]*")


def means_off(text: str) -> bool:
    return bool(_OFF.fullmatch(tidy(text)))


def parse_quiet_hours(text: str) -> list[QuietHours]:
    """As in "22-7" or "10pm to 7am". Empty if it cannot be read, and two for the likes of "9-5"."""
    typed = re.sub(
        r"[^\W\d]+", lambda word: table("length.halves").get(word[0], word[0]), tidy(text)
    )
    typed = re.sub(rf"(?<=[\dm]){any_of('time.to')}(?=\d)", "-", typed)
    clocks = [Clock.read(found) for found in CLOCK.finditer(typed)]
    if len(clocks) != 2 or not _JOINERS.fullmatch(CLOCK.sub("", typed)):
        return []
    first, last = clocks
    twelve_hour = bool(first.half or last.half)
    # Nobody who types "9-5" means 20 hours, but they may mean a night's sleep or a day's work.
    wraps = not twelve_hour and last.hour <= first.hour
    starts = first.readings()[: 2 if twelve_hour or wraps else 1]
    workday = wraps and len(starts) > 1 and min(last.readings(), default=0) < _LATEST_WORKDAY
    ends = last.readings()[: 2 if twelve_hour or workday else 1]
    spans = [QuietHours(_time(start), _time(end)) for start in starts for end in ends]
    # Of "11-7am", only 11 pm is short enough to be meant.
    shortest = min((span.minutes for span in spans), default=0)
    return [span for span in spans if span.minutes == shortest]


def parse_length(text: str) -> timedelta | None:
    """As in "90 min", "1d 6h" or "zweimal täglich". A bare number is hours. None if unreadable."""
    typed, times = respell("length.spellings", _HALF.sub("0.5", tidy(text))), 1
    if often := _HOW_OFTEN.fullmatch(typed):
        count = respell("length.spellings", tidy(often[1]))
        if not re.fullmatch("[1-9][0-9]?", count):
            return None
        typed, times = often[2], int(count)
    typed = _FILLER.sub("", typed).strip()
    if re.fullmatch(r"[\d.,]+", typed):
        typed += "h"
    if not typed or _AMOUNT.sub("", typed):
        return None
    total = timedelta()
    for amount, name in _AMOUNT.findall(typed):
        unit = next((unit for unit, names in _UNITS.items() if names.fullmatch(name)), None)
        if unit is None:
            return None
        total += unit * float(amount.replace(",", ".") or 1)
    return min(total / times, _FOREVER)


def _time(minutes: int) -> time:
    return time(minutes // 60 % 24, minutes % 60)

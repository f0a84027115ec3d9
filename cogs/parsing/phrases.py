"""Takes a typed time apart.

The repeat, the zone and the time of day are cut out first, and what is left must be a day.
dateparser alone would take the 20 of "Fr 20 Uhr" for a day of the month, and say nothing.
"""

import re
from datetime import datetime, timedelta
from typing import Final

from cogs.parsing.clock import CLOCK, Clock, tidy
from cogs.parsing.days import is_day_by_name, names_a_day
from cogs.parsing.durations import parse_length
from cogs.parsing.readings import TypedTimeError
from cogs.parsing.vocabulary import any_of, respell
from cogs.parsing.zones import zones_named
from data.store.preferences import zone_named

TIMESTAMP: Final = re.compile(r"<t:([0-9]{1,11})(?::[a-z])?>")
_FROM_NOW: Final = re.compile(rf"(?:in |\+)?([^:]+?)(?: {any_of('time.from_now')})?")
_IN_HOURS: Final = re.compile(
    rf"(?:\d|\b)(?:{any_of('length.units.minutes')}|{any_of('length.units.hours')})\b|\dh\d"
)
_OFFSET: Final = re.compile(r"\(?(?:\b(?:utc|gmt) ?[+-]|\+| -(?=\d)) ?\d[\d:.]*\)?")
#: In "Fr 20-22 Uhr", the 20 would pass for a day of the month.
_SPAN: Final = re.compile(
    rf"\d ?(?:-|{any_of('time.to')}) ?\d\d?(?::\d\d| ?(?:{any_of('clock.oclock')}|[ap]m|h)\b)"
)
_ANNOUNCED: Final = re.compile(rf"(?:\b{any_of('time.at')} |@ ?)$")
_STARTING: Final = re.compile(rf"\b{any_of('time.starting')} $")
LATE: Final = re.compile(rf"{any_of('time.late')}s?\b")
_EARLY: Final = re.compile(rf"\b{any_of('time.early')}\b")
_PART_OF_DAY: Final = re.compile(f" {any_of('time.part_of_day')}")
_NIGHT: Final = re.compile(rf"{any_of('time.night')}s?\b")
_SMALL_HOURS: Final = range(5)
_NEXT: Final = re.compile(rf"\b{any_of('time.next')}\b")
_FILLER: Final = re.compile(rf"\b{any_of('time.filler')}\b|[,@()]| - ")
_NOT_AM: Final = re.compile(f" {any_of('time.not_am')}")
_LONGEST_ZONE: Final = 5  # words


def spelt_out(typed: str) -> str:
    text = re.sub(r"(?<=\d)t(?=\d)|(?<=\d)(?=z$)", " ", tidy(typed))
    return _NOT_AM.sub("", respell("time.spellings", text))


def from_now(text: str) -> timedelta | None:
    """As in "in 90 minutes" or "2h"."""
    found = _FROM_NOW.fullmatch(text)
    if not found or not _IN_HOURS.search(found[1]):
        return None
    return parse_length(re.sub(r"(?<=\dh)\d\d?$", r"\g<0>m", found[1]))


def says_next(text: str) -> bool:
    return bool(_NEXT.search(text))


def find_clock(text: str) -> re.Match[str] | None:
    """The first number that can only be a time of day. Raises `TypedTimeError` for a span."""
    if _SPAN.search(text):
        raise TypedTimeError("no_clock")
    return next(filter(_is_a_time, CLOCK.finditer(text)), None)


def without(found: re.Match[str]) -> str:
    return f"{found.string[: found.start()]} {found.string[found.end() :].lstrip('.')}"


def today(here: datetime, text: str, minute: int) -> datetime:
    """Until dawn, "tonight" is still last night."""
    still = _NIGHT.search(text) and minute >= 24 * 60
    return here - timedelta(hours=len(_SMALL_HOURS)) if still else here


def without_zone(text: str, now: datetime) -> tuple[str, list[str]]:
    """The longest run of words that names a zone is taken out, wherever it stands."""
    if (offset := _OFFSET.search(text)) and (zones := zones_named(offset[0], now)):
        return text.replace(offset[0], " ").strip(), zones
    words = text.split()
    for size in range(_LONGEST_ZONE, 0, -1):
        for first in range(len(words) - size + 1):
            run = [word.strip(".,()") for word in words[first : first + size]]
            named = all(re.fullmatch(r"[^\W\d][^\d]*", word) for word in run)
            if not named or any(map(names_a_day, run)):
                continue
            if zones := zones_named(" ".join(run), now):
                before = re.sub(r"\bin$", "", " ".join(words[:first]))
                return " ".join([before, *words[first + size :]]).strip(), zones
    return text, []


def _is_a_time(found: re.Match[str]) -> bool:
    """Whether the number cannot be part of a date. 20.30 cannot, while 20.10 could."""
    announced = _ANNOUNCED.search(found.string[: found.start()])
    part_of_day = _PART_OF_DAY.match(found.string, found.end())
    if (
        announced
        or (part_of_day and found["separator"] is None)
        or any(found.group("fraction", "half", "unit"))
    ):
        return True
    if found["separator"] == ".":
        return not 1 <= int(found["minute"]) <= 12
    from_then = _STARTING.search(found.string[: found.start()]) and found.end() == len(found.string)
    return bool(found["separator"] or from_then)


def trailing_hour(text: str, now: datetime, *, or_alone: bool = False) -> re.Match[str] | None:
    """The 8 of "friday 8"."""
    found = next((each for each in CLOCK.finditer(text) if each.end() == len(text)), None)
    if found is None:
        return None
    day = day_words(text[: found.start()])
    alone = or_alone and not day and not found["separator"]
    return found if alone or is_day_by_name(day, now) else None


def times_of_day(clock: Clock, rest: str) -> list[int]:
    """In minutes since the day began. With nothing to go by, the evening comes first."""
    readings = clock.readings()
    if not readings:
        raise TypedTimeError("no_clock")
    if _NIGHT.search(rest) and clock.half != "p" and min(readings) // 60 in _SMALL_HOURS:
        return [24 * 60 + min(readings)]  # Friday night at 1 is on Saturday
    if LATE.search(rest):
        return [max(readings)]
    if _EARLY.search(rest) or clock.hour == 12:
        return readings[:1]
    return sorted(readings, reverse=True)


def day_words(text: str) -> str:
    for noise in (LATE, _EARLY, _NEXT, _FILLER):
        text = noise.sub(" ", text)
    return " ".join(text.split()).strip(" -")


def wall_time(moment: datetime, zone: str) -> datetime:
    return moment.astimezone(zone_named(zone)).replace(tzinfo=None)

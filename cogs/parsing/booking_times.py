"""The time of a booking as people type it, in English or German.

The repeat, the zone and the time of day are cut out first, and what is left must be a day.
dateparser alone would take the 20 of "Fr 20 Uhr" for a day of the month, and say nothing.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from itertools import product
from typing import Final

from cogs.parsing.clock import CLOCK, Clock, tidy
from cogs.parsing.days import date_spellings, day_vocabulary, days_meant, is_day_by_name
from cogs.parsing.durations import parse_length
from cogs.parsing.readings import Reading, Trouble, TypedTimeError
from cogs.parsing.repeats import find_repeat
from cogs.parsing.zones import zones_named
from data.store.preferences import zone_named

__all__ = [
    "Reading",
    "Trouble",
    "TypedTimeError",
    "check",
    "is_only_a_clock",
    "read_day",
    "read_time",
]

_FURTHEST: Final = timedelta(days=366)
_TIMESTAMP: Final = re.compile(r"<t:([0-9]{1,11})(?::[a-z])?>")
_FROM_NOW: Final = re.compile(r"(in |\+)?([^:]+?)( from now| später)?")
_IN_HOURS: Final = re.compile(r"(?:\d|\b)(?:m|h|hrs?|min\w*|hours?|std|stunden?)\b|\dh\d")
_OFFSET: Final = re.compile(r"\(?(?:\b(?:utc|gmt) ?[+-]|\+| -(?=\d)) ?\d[\d:.]*\)?")
#: In "Fr 20-22 Uhr", the 20 would pass for a day of the month.
_SPAN: Final = re.compile(r"\d ?(?:-|bis|to) ?\d\d?(?::\d\d| ?(?:uhr|[ap]m|h)\b)")
_LATE: Final = re.compile(
    r"tonight|\b(?:evening|night|afternoon)s?\b|(?:abend|nachmittag|nacht)s?\b"
)
_EARLY: Final = re.compile(r"\b(?:mornings?|morgens|vormittags?|früh)\b")
_PART_OF_DAY: Final = re.compile(
    r" (?:in the (?:evening|morning|afternoon)|at night|abends|morgens)"
)
_NIGHT: Final = re.compile(r"(?:night|nacht)s?\b")
_SMALL_HOURS: Final = range(5)
_NEXT: Final = re.compile(r"\b(?:next|n(?:ä|ae)chste[nr]?)\b")
_FILLER: Final = re.compile(
    r"\b(?:at|on|this|coming|in the|the|of|around|starting|my time|um|am|ab|gegen|den|diese[nr]"
    r"|kommende[nr])\b|[,@()]| - "
)
#: The German "am Freitag", which is no "a.m." even after a number.
_GERMAN_AM: Final = re.compile(r" am (?=\w*tag|mittwoch|sonnabend|abend|\d+\.)")
#: Spellings that dateparser does not know.
_SPELLINGS: Final = {
    "tmrw": "tomorrow", "tmr": "tomorrow", "tues": "tue", "weds": "wed", "thur": "thu",
    "thurs": "thu", "uebermorgen": "übermorgen", "sonnabend": "samstag", "mittags": "12pm",
}  # fmt: skip
_LONGEST_ZONE: Final = 5  # words


def read_time(typed: str, zone: str, now: datetime) -> Reading:
    """Raises `TypedTimeError`, with `choices` where the text can be read in a few ways.

    The first call loads dateparser: keep it off the event loop.
    """
    if (repeat := find_repeat(_spelt_out(typed))) is None:
        raise TypedTimeError("repeat")
    readings, doubt = _readings(repeat.rest, zone, now)
    possible: list[Reading] = []
    for reading in dict.fromkeys(readings):
        try:
            check(reading, now)
        except TypedTimeError as error:
            trouble = error.trouble
        else:
            possible.append(reading._replace(weekly=repeat.weeks > 0, fortnightly=repeat.weeks > 1))
    if not possible:
        raise TypedTimeError(trouble)
    # "Today at 8" after lunch is the evening, but a date or zone is never picked by elimination.
    if len(possible) > 1 or doubt:
        raise TypedTimeError(doubt or "no_clock", possible)
    return possible[0]


def read_day(typed: str, zone: str, now: datetime) -> date:
    """A day with no time, such as "31 March" or "friday". Raises `TypedTimeError`."""
    text, here = _spelt_out(typed), _wall_time(now, zone)
    if not (words := _day_words(text)):
        raise TypedTimeError("unreadable")
    day = days_meant(words, here, skip_today=bool(_NEXT.search(text)))[0]
    if day < here.date():
        raise TypedTimeError("past")
    return day


def is_only_a_clock(typed: str) -> bool:
    """As in "21:00" or "at 9pm", with no day. "2h" is a length."""
    found = CLOCK.fullmatch(re.sub("^(?:at|um) ", "", tidy(typed)))
    return found is not None and found["unit"] != "h"


def check(reading: Reading, now: datetime) -> None:
    """Raises `TypedTimeError` unless a night can be booked for then."""
    if reading.wall_time.year > now.year + 1 or (
        reading.wall_time.year >= now.year and reading.at - now > _FURTHEST
    ):
        raise TypedTimeError("too_far")
    if reading.wall_time.year < now.year - 1 or reading.at <= now:
        raise TypedTimeError("past")
    if _wall_time(reading.at, reading.zone) != reading.wall_time:
        raise TypedTimeError("skipped")


def _spelt_out(typed: str) -> str:
    text = re.sub(r"(?<=\d)t(?=\d)|(?<=\d)(?=z$)", " ", tidy(typed))
    text = re.sub(r"\w+", lambda word: _SPELLINGS.get(word[0], word[0]), text)
    return _GERMAN_AM.sub(" ", text)


def _readings(text: str, zone: str, now: datetime) -> tuple[list[Reading], Trouble | None]:
    """At least one, and why even a single one would have to be confirmed."""
    if stamp := _TIMESTAMP.fullmatch(text):
        return [Reading(_wall_time(datetime.fromtimestamp(int(stamp[1]), UTC), zone), zone)], None
    if soon := _from_now(text, zone, now):
        return soon, None
    text, zones = _without_zone(text, now)
    if _SPAN.search(text):
        raise TypedTimeError("no_clock")
    found = next(filter(_is_a_time, CLOCK.finditer(text)), None)
    guessed = found is None
    found = found or _trailing_hour(text, now)
    rest = f"{text[: found.start()]} {text[found.end() :].lstrip('.')}"
    spellings = date_spellings(_day_words(rest))
    ways = product(zones or [zone], spellings, _times_of_day(Clock.read(found), rest))
    readings = list(_on_days(ways, rest, now))
    if len(zones) > 1 or len(spellings) > 1:
        return readings, "which_zone" if len(zones) > 1 else "ambiguous"
    return readings, "no_clock" if guessed and not _LATE.search(rest) else None


def _from_now(text: str, zone: str, now: datetime) -> list[Reading]:
    """As in "in 90 minutes" or "2h". A bare "20h" may as well be the clock, and so is both."""
    found = _FROM_NOW.fullmatch(text)
    if not found or not _IN_HOURS.search(found[2]):
        return []
    length = parse_length(re.sub(r"(?<=\dh)\d\d?$", r"\g<0>m", found[2]))
    if not length:
        return []
    # Counted in UTC, since "in 2 hours" is two hours even if the clocks change in them.
    later = Reading(_wall_time(now + length, zone).replace(second=0, microsecond=0), zone)
    clock = None if found[1] or found[3] else CLOCK.fullmatch(text)
    if clock and int(clock["hour"]) > 12:
        ways = product([zone], [""], Clock.read(clock).readings())
        # Nobody means "19h30" as a length.
        return [*_on_days(ways, "", now), *([] if clock["minute"] else [later])] or [later]
    return [later]


def _without_zone(text: str, now: datetime) -> tuple[str, list[str]]:
    """The longest run of words that names a zone is taken out, wherever it stands."""
    if (offset := _OFFSET.search(text)) and (zones := zones_named(offset[0], now)):
        return text.replace(offset[0], " ").strip(), zones
    words = text.split()
    for size in range(_LONGEST_ZONE, 0, -1):
        for first in range(len(words) - size + 1):
            run = [word.strip(".,()") for word in words[first : first + size]]
            named = all(re.fullmatch(r"[^\W\d][^\d]*", word) for word in run)
            if not named or day_vocabulary().intersection(run):
                continue
            if zones := zones_named(" ".join(run), now):
                before = re.sub(r"\bin$", "", " ".join(words[:first]))
                return " ".join([before, *words[first + size :]]).strip(), zones
    return text, []


def _is_a_time(found: re.Match[str]) -> bool:
    """Whether the number cannot be part of a date. 20.30 cannot, while 20.10 could."""
    announced = re.search(r"(?:\b(?:at|um|gegen|around) |@ ?)$", found.string[: found.start()])
    part_of_day = _PART_OF_DAY.match(found.string, found.end())
    if (
        announced
        or (part_of_day and found["separator"] is None)
        or any(found.group("fraction", "half", "unit"))
    ):
        return True
    if found["separator"] == ".":
        return not 1 <= int(found["minute"]) <= 12
    from_then = found.string[: found.start()].endswith("ab ") and found.end() == len(found.string)
    return bool(found["separator"] or from_then)


def _trailing_hour(text: str, now: datetime) -> re.Match[str]:
    """The 8 of "friday 8". Raises `TypedTimeError` if the text has no hour at all."""
    found = next((each for each in CLOCK.finditer(text) if each.end() == len(text)), None)
    if found and is_day_by_name(_day_words(text[: found.start()]), now):
        return found
    for words in date_spellings(_day_words(text)):
        days_meant(words, now, skip_today=False)
    raise TypedTimeError("no_clock")


def _times_of_day(clock: Clock, rest: str) -> list[int]:
    """In minutes since the day began. With nothing to go by, the evening comes first."""
    readings = clock.readings()
    if not readings:
        raise TypedTimeError("no_clock")
    if _NIGHT.search(rest) and clock.half != "p" and min(readings) // 60 in _SMALL_HOURS:
        return [24 * 60 + min(readings)]  # Friday night at 1 is on Saturday
    if _LATE.search(rest):
        return [max(readings)]
    if _EARLY.search(rest) or clock.hour == 12:
        return readings[:1]
    return sorted(readings, reverse=True)


def _on_days(ways: Iterator[tuple[str, str, int]], rest: str, now: datetime) -> Iterator[Reading]:
    """For each zone, day and minute of the day, the next time that it comes."""
    trouble, found = None, False
    for zone, words, minute in ways:
        here = today = _wall_time(now, zone)
        if _NIGHT.search(rest) and minute >= 24 * 60:
            today -= timedelta(hours=len(_SMALL_HOURS))  # until dawn it is still last night
        try:
            days = days_meant(words, today, skip_today=bool(_NEXT.search(rest)))
        except TypedTimeError as error:
            trouble = error
            continue
        yield Reading(_first_after(here, days, minute), zone)
        found = True
    if trouble and not found:
        raise trouble


def _first_after(here: datetime, days: Sequence[date], minute: int) -> datetime:
    if days[-1].year > here.year + 2:
        raise TypedTimeError("too_far")
    times = [datetime.combine(day, time()) + timedelta(minutes=minute) for day in days]
    return next((each for each in times if each > here), times[-1])


def _day_words(text: str) -> str:
    text = text.replace("tonight", "today")
    for noise in (_LATE, _EARLY, _NEXT, _FILLER):
        text = noise.sub(" ", text)
    return " ".join(text.split()).strip(" -")


def _wall_time(moment: datetime, zone: str) -> datetime:
    return moment.astimezone(zone_named(zone)).replace(tzinfo=None)

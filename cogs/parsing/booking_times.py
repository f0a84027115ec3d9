"""The time of a new booking, or a day, as people type it."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from itertools import product
from typing import Final

from cogs.parsing import phrases
from cogs.parsing.clock import CLOCK, Clock
from cogs.parsing.days import date_spellings, days_meant
from cogs.parsing.readings import Reading, Trouble, TypedTimeError
from cogs.parsing.repeats import find_recurrence

_FURTHEST: Final = timedelta(days=366)


def read_time(typed: str, zone: str, now: datetime) -> Reading:
    """Raises `TypedTimeError`, with `choices` where the text can be read in a few ways.

    The first call loads dateparser: keep it off the event loop.
    """
    if (repeat := find_recurrence(phrases.spelt_out(typed))) is None:
        raise TypedTimeError("repeat")
    readings, doubt = _readings(repeat.rest, zone, now)
    possible: list[Reading] = []
    for reading in dict.fromkeys(readings):
        try:
            check(reading, now)
        except TypedTimeError as error:
            trouble = error.trouble
        else:
            possible.append(
                reading._replace(weekly=bool(repeat.weeks), fortnightly=repeat.weeks == 2)
            )
    if not possible:
        raise TypedTimeError(trouble)
    # "Today at 8" after lunch is the evening, but a date or zone is never picked by elimination.
    if len(possible) > 1 or doubt:
        raise TypedTimeError(doubt or "no_clock", possible)
    return possible[0]


def read_day(typed: str, zone: str, now: datetime, *, skip_today: bool = False) -> date:
    """A day with no time, such as "31 March" or "friday". Raises `TypedTimeError`."""
    text, here = phrases.spelt_out(typed), phrases.wall_time(now, zone)
    if not (words := phrases.day_words(text)):
        raise TypedTimeError("unreadable")
    day = days_meant(words, here, skip_today=skip_today or phrases.says_next(text))[0]
    if day < here.date():
        raise TypedTimeError("past")
    return day


def check(reading: Reading, now: datetime) -> None:
    """Raises `TypedTimeError` unless a night can be booked for then."""
    if reading.wall_time.year > now.year + 1 or (
        reading.wall_time.year >= now.year and reading.at - now > _FURTHEST
    ):
        raise TypedTimeError("too_far")
    if reading.wall_time.year < now.year - 1 or reading.at <= now:
        raise TypedTimeError("past")
    if phrases.wall_time(reading.at, reading.zone) != reading.wall_time:
        raise TypedTimeError("skipped")


def _readings(text: str, zone: str, now: datetime) -> tuple[list[Reading], Trouble | None]:
    """At least one, and why even a single one would have to be confirmed."""
    if stamp := phrases.TIMESTAMP.fullmatch(text):
        return [
            Reading(phrases.wall_time(datetime.fromtimestamp(int(stamp[1]), UTC), zone), zone)
        ], None
    if soon := _from_now(text, zone, now):
        return soon, None
    text, zones = phrases.without_zone(text, now)
    certain = phrases.find_clock(text)
    if not (found := certain or phrases.trailing_hour(text, now)):
        for words in date_spellings(phrases.day_words(text)):
            days_meant(words, now, skip_today=False)  # an unreadable day is the first fault
        raise TypedTimeError("no_clock")
    rest = phrases.without(found)
    spellings = date_spellings(phrases.day_words(rest))
    ways = product(zones or [zone], spellings, phrases.times_of_day(Clock.read(found), rest))
    readings = list(_on_days(ways, rest, now))
    if len(zones) > 1 or len(spellings) > 1:
        return readings, "which_zone" if len(zones) > 1 else "ambiguous"
    return readings, "no_clock" if not (certain or phrases.LATE.search(rest)) else None


def _from_now(text: str, zone: str, now: datetime) -> list[Reading]:
    """As in "in 90 minutes" or "2h". A bare "20h" may as well be the clock, and so is both."""
    if not (length := phrases.from_now(text)):
        return []
    # Counted in UTC, since "in 2 hours" is two hours even if the clocks change in them.
    later = Reading(phrases.wall_time(now + length, zone).replace(second=0, microsecond=0), zone)
    clock = CLOCK.fullmatch(text)
    if clock and int(clock["hour"]) > 12:
        ways = product([zone], [""], Clock.read(clock).readings())
        # Nobody means "19h30" as a length.
        return [*_on_days(ways, "", now), *([] if clock["minute"] else [later])] or [later]
    return [later]


def _on_days(ways: Iterator[tuple[str, str, int]], rest: str, now: datetime) -> Iterator[Reading]:
    """For each zone, day and minute of the day, the next time that it comes."""
    trouble, found = None, False
    for zone, words, minute in ways:
        here = phrases.wall_time(now, zone)
        today = phrases.today(here, rest, minute)
        try:
            days = days_meant(words, today, skip_today=phrases.says_next(rest))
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

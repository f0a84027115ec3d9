"""A phrase about a booking that exists already. It sets only the parts that it names."""

import re
from datetime import datetime, timedelta
from itertools import product
from typing import Final

from msgspec.structs import replace

from cogs.parsing import phrases
from cogs.parsing.booking_times import read_time
from cogs.parsing.clock import CLOCK, Clock
from cogs.parsing.days import date_spellings, days_meant, is_weekday
from cogs.parsing.durations import parse_length
from cogs.parsing.readings import Reading, TypedTimeError
from cogs.parsing.repeats import find_recurrence
from cogs.parsing.vocabulary import any_of
from services.faro_night.booking_parts import Change

_OWN_ZONE: Final = re.compile(rf"\b{any_of('time.own_zone')}\b")
_SHIFT: Final = re.compile(
    rf"(?P<length>.+) (?:(?P<later>{any_of('time.later')})|{any_of('time.earlier')})"
)
_FURTHEST_DAYS: Final = 366


def read_changes(
    typed: str, given: Change, zone: str, own_zone: str, now: datetime
) -> list[Change]:
    """Each thing that the phrase may mean, on top of what was `given`. `zone` is the booking's.

    Raises `TypedTimeError`. The first call loads dateparser: keep it off the event loop.
    """
    if (recurrence := find_recurrence(phrases.spelt_out(typed))) is None:
        raise TypedTimeError("repeat")
    if recurrence.weeks is not None and given.weeks != 0:
        given = replace(given, weeks=recurrence.weeks)
    text, zone = recurrence.rest, given.zone or zone
    shift = _SHIFT.fullmatch(phrases.day_words(text))
    if shift and (length := parse_length(shift["length"])):
        if length.days > _FURTHEST_DAYS:
            raise TypedTimeError("too_far")
        return [replace(given, shift=length if shift["later"] else -length)]
    # "21h" is an hour here: nobody moves a night to 21 hours from now without saying "in".
    clock = CLOCK.fullmatch(text)
    moment = phrases.TIMESTAMP.fullmatch(text) or phrases.from_now(text)
    if moment and not (clock and int(clock["hour"]) > 12):
        return [_whole(given, read_time(text, zone, now))]
    text, zones = phrases.without_zone(text, now)
    zones = zones or ([own_zone] if _OWN_ZONE.search(text) else [])
    if any(_same_clock(zone, named, now) for named in zones) and CLOCK.search(text):
        zones = [zone]  # "9pm CET" asks nobody to leave Europe/Berlin
    minutes: list[int | None] = [None]
    if found := phrases.find_clock(text) or phrases.trailing_hour(text, now, or_alone=True):
        text = phrases.without(found)
        minutes = [*phrases.times_of_day(Clock.read(found), text)]
    days = date_spellings(phrases.day_words(text))
    if not (zones or found or days[0] or recurrence.weeks is not None):
        raise TypedTimeError("no_clock")
    meant: list[str | None] = [*zones] or [given.zone]
    return [
        _on_day(replace(given, zone=named, minute=minute), day, text, named or zone, now)
        for named, day, minute in product(meant, days, minutes)
    ]


def _same_clock(one: str, other: str, now: datetime) -> bool:
    year = (now + timedelta(weeks=week) for week in range(52))
    return all(phrases.wall_time(at, one) == phrases.wall_time(at, other) for at in year)


def _on_day(change: Change, day: str, text: str, zone: str, now: datetime) -> Change:
    if not day:
        return change
    here, next_ = phrases.wall_time(now, zone), phrases.says_next(text)
    first = days_meant(day, phrases.today(here, text, change.minute or 0), skip_today=next_)[0]
    if is_weekday(day, here) and not next_:
        return replace(change, weekday=first.weekday())
    if (first - here.date()).days > _FURTHEST_DAYS:
        raise TypedTimeError("too_far")
    if (first - here.date()).days < -1:
        raise TypedTimeError("past")
    return replace(change, day=first)


def _whole(given: Change, reading: Reading) -> Change:
    at = reading.wall_time
    return replace(given, day=at.date(), minute=at.hour * 60 + at.minute)

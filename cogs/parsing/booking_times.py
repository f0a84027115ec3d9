"""A time as people type it, in English or German.

dateparser reads the day. The time of day is cut out first, because dateparser takes the 20 of
"Fr 20 Uhr" for a day of the month, and says nothing.
"""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import Final, Literal, NamedTuple, TypeAlias

from cogs.parsing.clock import CLOCK, Clock, tidy
from cogs.parsing.durations import parse_length
from cogs.parsing.zones import parse_zone
from data.store.errors import DeniedError
from data.store.preferences import zone_named

Trouble: TypeAlias = Literal[
    "unreadable", "no_clock", "ambiguous", "wrong_weekday", "skipped", "past", "too_far"
]

_FURTHEST: Final = timedelta(days=366)
#: In "Fr 20-22 Uhr", the 20 would pass for a day of the month.
_SPAN: Final = re.compile(r"\d ?(?:[-–]|bis|to) ?\d\d?(?::\d\d| ?(?:uhr|[ap]m|h)\b)")
_LATE: Final = re.compile(
    r"tonight|\b(?:evening|night|afternoon)s?\b|(?:abend|nachmittag|nacht)s?\b"
)
_NIGHT: Final = re.compile(r"(?:night|nacht)s?\b")
_SMALL_HOURS: Final = range(5)
_WEEKLY: Final = re.compile(
    r"\b(?:every|each|weekly|jeden|immer|wöchentlich)\b|(?<=\wday|[nsi]tag|woch)s\b"
)
_NEXT: Final = re.compile(r"\b(?:next|n(?:ä|ae)chste[nr]?)\b")
_FILLER: Final = re.compile(
    r"\b(?:at|on|this|coming|in the|the|of|um|am|ab|den|diese[nr]|kommende[nr])\b|[,@]| - "
    r"|\b(?:morning|morgens|vormittags?|früh)\b"
)
#: Spellings that dateparser does not know.
_SPELLINGS: Final = {
    "tmrw": "tomorrow", "tmr": "tomorrow", "weds": "wed", "thur": "thu", "thurs": "thu",
    "uebermorgen": "übermorgen", "sonn": "samstag", "mittags": "12:00",
}  # fmt: skip


class TypedTimeError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble: Trouble = trouble


class Reading(NamedTuple):
    wall_time: datetime  # with no zone
    zone: str
    weekly: bool = False  # as in "every friday"


def read_time(typed: str, zone: str, now: datetime) -> Reading:
    """Raises `TypedTimeError`. The first call loads dateparser: keep it off the event loop."""
    text = re.sub(r"(?<=\d)t(?=\d)", " ", tidy(typed))
    text = re.sub(r"\w+", lambda word: _SPELLINGS.get(word[0], word[0]), text)
    if re.fullmatch(r"in [^:]*(?:min|minutes?|minuten|h|hours?|std|stunden?)\.?", text):
        # Counted in UTC, since "in 2 hours" is two hours even if the clocks change in them.
        if not (length := parse_length(text.removeprefix("in "))):
            raise TypedTimeError("unreadable")
        at = (now + length).replace(second=0, microsecond=0)
        reading = Reading(at.astimezone(zone_named(zone)).replace(tzinfo=None), zone)
    else:
        reading = _day_and_clock(text, zone, now)
    local = reading.wall_time.replace(tzinfo=zone_named(reading.zone))
    if local <= now:
        raise TypedTimeError("past")
    if local - now > _FURTHEST:
        raise TypedTimeError("too_far")
    if local.astimezone(UTC).astimezone(local.tzinfo).replace(tzinfo=None) != reading.wall_time:
        raise TypedTimeError("skipped")
    return reading


def read_day(typed: str, zone: str, now: datetime) -> date:
    """A day with no time, such as "31 March" or "friday". Raises `TypedTimeError`."""
    text, here = tidy(typed), now.astimezone(zone_named(zone)).replace(tzinfo=None)
    if not (words := _day_words(text)):
        raise TypedTimeError("unreadable")
    day = _days(words, here, skip_today=bool(_NEXT.search(text)))[0]
    if day < here.date():
        raise TypedTimeError("past")
    return day


def _day_and_clock(text: str, zone: str, now: datetime) -> Reading:
    if _SPAN.search(text):
        raise TypedTimeError("no_clock")
    found = next(filter(_is_a_time, CLOCK.finditer(text)), None)
    if found is None:
        _parse(_day_words(re.sub(r" \d\d?$", "", text)) or "today", now)
        raise TypedTimeError("no_clock")
    before, after = text[: found.start()], text[found.end() :].strip(" .()")
    if len(after) > 2:  # "Mo" and "Di" are days, whatever else they might be
        with suppress(DeniedError):
            zone, after = parse_zone(after, now), ""
    rest = f"{before} {after}"
    night = bool(_NIGHT.search(rest))
    since_midnight = _clock(found, late=bool(_LATE.search(rest)), night=night)
    here = now.astimezone(zone_named(zone)).replace(tzinfo=None)
    # Until dawn it is still last night.
    evening = here - timedelta(hours=len(_SMALL_HOURS)) if night and since_midnight.days else here
    days = _days(_day_words(rest), evening, skip_today=bool(_NEXT.search(rest)))
    times = [datetime.combine(day, time()) + since_midnight for day in days]
    wall_time = next((each for each in times if each > here), times[-1])
    return Reading(wall_time, zone, weekly=bool(_WEEKLY.search(rest)))


def _is_a_time(found: re.Match[str]) -> bool:
    """Whether the number cannot be part of a date. 20.30 cannot, while 20.10 could."""
    if found["separator"] == ".":
        return bool(found["half"] or found["unit"]) or not 1 <= int(found["minute"]) <= 12
    announced = re.search(r"\b(?:at|um|ab) $", found.string[: found.start()])
    return bool(announced or any(found.group("half", "unit", "separator")))


def _clock(found: re.Match[str], *, late: bool, night: bool) -> timedelta:
    clock = Clock.read(found)
    readings, bare = clock.readings(), found[0].isdigit()
    if not readings or (bare and len(readings) > 1 and not late):
        raise TypedTimeError("no_clock")
    if night and clock.half != "p" and min(readings) // 60 in _SMALL_HOURS:
        return timedelta(days=1, minutes=min(readings))  # Friday night at 1 is on Saturday
    return timedelta(minutes=max(readings) if late else readings[0])


def _day_words(text: str) -> str:
    text = _LATE.sub(" ", text.replace("tonight", "today").replace("sonnabend", "samstag"))
    for noise in (_WEEKLY, _NEXT, _FILLER):
        text = noise.sub(" ", text)
    return " ".join(text.split()).strip(" -")


def _days(words: str, here: datetime, *, skip_today: bool) -> list[date]:
    """The days that the words may mean, earliest first."""
    today = here.date()
    if not words:
        return [today, today + timedelta(days=1)]
    first, _, others = words.partition(" ")
    if others and _is_weekday(first, here):
        (day,) = _days(others, here, skip_today=False)[:1]
        if day.weekday() != _parse(first, here).weekday():
            raise TypedTimeError("wrong_weekday")
        return [day]
    if _is_weekday(words, here):
        day = today + timedelta(days=(_parse(words, here).weekday() - today.weekday()) % 7)
        return [day, day + timedelta(weeks=1)][skip_today and day == today :]
    if not re.search(r"\d|\b(?:today|tomorrow|heute|(?:über)?morgen)$", words):
        raise TypedTimeError("unreadable")
    if of_month := re.fullmatch(r"(\d\d?)(?:st|nd|rd|th|\.)", words):
        ahead = (today + timedelta(days=days) for days in range(62))
        if days := [day for day in ahead if day.day == int(of_month[1])]:
            return days
    day = _parse(words, here, _date_order(words)).date()
    # Asked for the future, dateparser puts today's date into next year.
    again = (day.month, day.day) == (today.month, today.day) and str(day.year) not in words
    return [today if again else day]


def _is_weekday(word: str, here: datetime) -> bool:
    """Only a weekday falls on the same day of the week when it is read on two days in a row."""
    if not re.fullmatch(r"[a-z]+\.?", word):
        return False
    try:
        first, second = (_parse(word, here + timedelta(days=days)) for days in (0, 1))
    except TypedTimeError:
        return False
    return first.weekday() == second.weekday()


def _date_order(words: str) -> Literal["DMY", "MDY", "YMD"]:
    if re.match(r"\d{4}", words):
        return "YMD"
    if slashed := re.match(r"(\d\d?)[/-](\d\d?)\b", words):
        first, second = map(int, slashed.groups())
        if first != second and max(first, second) <= 12:
            raise TypedTimeError("ambiguous")
        return "MDY" if second > 12 else "DMY"
    return "DMY" if words[0].isdigit() else "MDY"


def _parse(words: str, base: datetime, order: Literal["DMY", "MDY", "YMD"] = "DMY") -> datetime:
    import dateparser  # a quarter of a second to load, and most runs never need it

    try:
        parsed = dateparser.parse(
            words,
            languages=["en", "de"],
            settings={
                "RELATIVE_BASE": base.replace(tzinfo=None),
                "PREFER_DATES_FROM": "future",
                "DATE_ORDER": order,
                "TIMEZONE": "UTC",
                "PARSERS": ["relative-time", "absolute-time"],
            },
        )
    except (OverflowError, ValueError):
        parsed = None
    if parsed is None or parsed.tzinfo:
        raise TypedTimeError("unreadable")
    return parsed

"""A day as people type it. dateparser does most of the reading."""

import re
from datetime import date, datetime, timedelta
from functools import cache
from typing import Final, Literal

from babel.dates import get_day_names, get_month_names

from cogs.parsing.readings import TypedTimeError
from cogs.parsing.vocabulary import any_of
from data.locales import LANGUAGES

_SLASHED: Final = re.compile(r"(?<![\d/-])(\d\d?)[/-](\d\d?)\b(?:[/-](\d+))?")
_WEEK: Final = re.compile(rf"^{any_of('days.week')} | {any_of('days.week')}$")
_NEAR_DAYS: Final = any_of("days.near")


def names_a_day(word: str) -> bool:
    """Or a month, whatever zone it might also name."""
    return word in _calendar_words() or bool(re.fullmatch(any_of("days.feasts"), word))


@cache
def _calendar_words() -> frozenset[str]:
    return frozenset(
        name.lower().rstrip(".")
        for language in LANGUAGES
        for lookup in (get_day_names, get_month_names)
        for width in ("wide", "abbreviated")
        for name in lookup(width, locale=language).values()
    )


def date_spellings(words: str) -> list[str]:
    """Both readings of "3/4" as "3.4." and "4.3.", or else only the words as they are."""
    found = _SLASHED.search(words)
    if not found or int(found[1]) == int(found[2]) or max(int(found[1]), int(found[2])) > 12:
        return [words]
    return [_SLASHED.sub(dotted, words, count=1) for dotted in (r"\1.\2.\3", r"\2.\1.\3")]


def is_day_by_name(words: str, here: datetime) -> bool:
    """A weekday, today or tomorrow, after which a number can only be an hour."""
    return bool(re.fullmatch(_NEAR_DAYS, words)) or is_weekday(words, here)


def days_meant(words: str, here: datetime, *, skip_today: bool) -> list[date]:
    """The days that the words may mean, earliest first."""
    today = here.date()
    if not words:
        return [today, today + timedelta(days=1)]
    weekday, weeks = _WEEK.subn("", words)
    if skip_today and weeks and is_weekday(weekday, here):  # "friday next week"
        return [today + timedelta(days=7 - today.weekday() + _parse(weekday, here).weekday())]
    first, _, others = words.partition(" ")
    if others and is_weekday(first, here):
        (day,) = days_meant(others, here, skip_today=False)[:1]
        if day.weekday() != _parse(first, here).weekday():
            raise TypedTimeError("wrong_weekday")
        return [day]
    if is_weekday(words, here):
        day = today + timedelta(days=(_parse(words, here).weekday() - today.weekday()) % 7)
        return [day, day + timedelta(weeks=1)][skip_today and day == today :]
    if not re.search(rf"\d|\b(?:{_NEAR_DAYS})$", words):
        raise TypedTimeError("unreadable")
    if of_month := re.fullmatch(rf"(\d\d?)(?:{any_of('days.ordinal')}|\.)", words):
        ahead = (today + timedelta(days=days) for days in range(62))
        if days := [day for day in ahead if day.day == int(of_month[1])]:
            return days
    day = _parse(words, here, _date_order(words)).date()
    # Asked for the future, dateparser puts today's date into next year.
    again = (day.month, day.day) == (today.month, today.day) and str(day.year) not in words
    return [today if again else day]


def is_weekday(word: str, here: datetime) -> bool:
    """Only a weekday falls on the same day of the week when it is read on two days in a row."""
    if not re.fullmatch(r"[^\W\d]+\.?", word):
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
            languages=list(LANGUAGES),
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

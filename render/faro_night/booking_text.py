"""A booking's parts in words, and how two sets of them differ."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import Final

from render.faro_night.phrases import FORMAT, TABLE, duration
from render.words import Family, Words, safe_name
from services.faro_night.booking_parts import NightParts, Parts

PART: Final = Family(
    "faro-night-part-{}",
    (
        "day", "hour", "zone", "repeat", "rotation", "role", "table", "format", "rounds", "seconds",
        "regulars", "posses",
    ),
)  # fmt: skip


def differences(words: Words, was: Parts, now: Parts) -> list[str]:
    """A line for each part that differs, from what to what."""
    of_series = [*_differing(_series(words, was), _series(words, now))]
    if was.weeks and now.weeks:
        before, after = (_night(words, parts.usual, repeats=True) for parts in (was, now))
        of_series[:0] = _differing(before, after)
    before, after = (_night(words, parts.coming, repeats=False) for parts in (was, now))
    of_night = [each for each in _differing(before, after) if each not in of_series]

    def line(part: str, old: str, new: str, *, alone: bool = False) -> str:
        return words(
            "faro-night-difference", part=words(PART(part)), alone=int(alone), old=old, new=new
        )

    alone = bool(was.weeks and now.weeks)
    return [*(line(*each) for each in of_series), *(line(*each, alone=alone) for each in of_night)]


def local_time(words: Words, at: datetime, *, short: bool = False) -> str:
    """In words, since Discord would show a timestamp in the device's zone and not the one used."""
    return f"{_date(words, at)}{'' if short else f' {at.year}'}, {at:%H:%M}"


def weekday(words: Words, day: date) -> str:
    return words("faro-night-weekday", number=day.weekday())


def repeat(words: Words, weeks: int) -> str:
    return words("faro-night-repeat", weeks=weeks)


def _date(words: Words, day: date) -> str:
    month = words("faro-night-month", number=day.month)
    return words("faro-night-local-day", weekday=weekday(words, day), day=day.day, month=month)


def _series(words: Words, parts: Parts) -> dict[str, str]:
    return {
        "repeat": repeat(words, parts.weeks),
        "rotation": words("faro-night-rotation", on=int(parts.rotate)),
        "role": f"<@&{parts.role_id}>" if parts.role_id else words("faro-night-no-role"),
    }


def _night(words: Words, night: NightParts, *, repeats: bool) -> dict[str, str]:
    options = night.options
    every = words("faro-night-weekdays", weekday=weekday(words, night.day))
    posses = words.all_of(safe_name(role.name) for role in options.posses)
    return {
        "day": every if repeats else _date(words, night.day),
        "hour": f"{night.hour:%H:%M}",
        "zone": f"`{night.zone}`",
        "format": words(FORMAT(options.format)),
        "table": words(TABLE(options.table)),
        "rounds": str(options.rounds),
        "seconds": duration(words, options.seconds),
        "regulars": str(options.regulars),
        "posses": posses or words("faro-night-by-lot"),
    }


def _differing(was: dict[str, str], now: dict[str, str]) -> Iterator[tuple[str, str, str]]:
    return ((part, was[part], now[part]) for part in was if was[part] != now[part])

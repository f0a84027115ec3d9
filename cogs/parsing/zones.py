"""Time zones as people type them: a city, a country, an abbreviation or an offset."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from typing import Final

from babel import Locale
from babel.core import get_global
from discord import app_commands

from cogs.parsing.clock import tidy
from data.fuzzy import closest, fold
from data.store.errors import DeniedError
from data.store.preferences import zone_named
from render.words import LANGUAGES

#: Whoever says "EST" or "MEZ" means their wall clock, in summer too. Then come large cities that
#: give their name to no zone.
_ALIASES: Final = {
    "UTC": "utc, gmt, z, zulu",
    "CET": "cet, cest, mez, mesz, central european, mitteleuropäische zeit",
    "EET": "eet, eest, oez, oesz, eastern european",
    "WET": "wet, wez, western european",
    "Europe/London": "bst, uk, england, scotland, wales, britain, manchester, edinburgh",
    "Europe/Berlin": "hamburg, münchen, munich, köln, cologne, frankfurt, stuttgart, leipzig",
    "Europe/Zurich": "bern, basel, geneva, genf",
    "Europe/Madrid": "barcelona",
    "Europe/Rome": "milan, mailand",
    "Europe/Moscow": "msk",
    "America/New_York": "et, est, edt, eastern, nyc, boston, washington, miami, atlanta",
    "America/Chicago": "ct, cst, cdt, central, dallas, houston, austin",
    "America/Denver": "mt, mst, mdt, mountain",
    "America/Los_Angeles": "pt, pst, pdt, pacific, la, california, san francisco, seattle",
    "America/Anchorage": "akst, akdt",
    "America/Toronto": "ottawa",
    "America/Sao_Paulo": "brt, rio de janeiro",
    "Asia/Kolkata": "delhi, new delhi, mumbai, bangalore",
    "Asia/Shanghai": "beijing, peking",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst",
    "Asia/Singapore": "sgt",
    "Australia/Sydney": "aest, aedt",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Perth": "awst",
    "Pacific/Auckland": "nzst, nzdt, wellington",
}
_AMBIGUOUS: Final = {
    "ist": ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"),
    **dict.fromkeys(
        ("us", "usa"),
        ("America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"),
    ),
}
_OFFSET: Final = re.compile(
    r"(?:utc|gmt)?(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d)|[.,](?P<part>5|75))?h?"
)
_FILLER: Final = re.compile(r"\b(?:(?:standard|daylight|summer)\s+)?time(?:\s*zone)?\s*$")
_MOST_CHOICES: Final = 25


def parse_zone(text: str, now: datetime) -> str:
    """The name to store. Raises `DeniedError` if it is unknown or could be several."""
    if offset := _offset(text):
        return offset
    found = _named(text)
    if len({_offsets(zone, now) for zone in found}) != 1:
        raise DeniedError("bad_time_zone")
    return found[0]


def suggest_zones(text: str, now: datetime) -> list[str]:
    """Best first: what it names, what it begins, what it is part of, what it resembles."""
    if offset := _offset(text):
        # A place follows daylight saving, which an offset cannot.
        wanted = now.astimezone(zone_named(offset)).utcoffset()
        places = (z for z in _ALIASES if now.astimezone(zone_named(z)).utcoffset() == wanted)
        return list(dict.fromkeys([offset, *places]))
    typed, index = _fold(text), _index()
    names = [name for name in index if name.startswith(typed)]
    names += [name for name in index if typed in name]
    names = names or closest(typed, index, most=5)
    # Of a large country's zones, those with an alias are where most people live.
    named = sorted(_named(text), key=lambda zone: zone not in _ALIASES)
    found = [*named, *(zone for name in names for zone in index[name])]
    return list(dict.fromkeys(found))[:_MOST_CHOICES]


def zone_choices(text: str, now: datetime) -> list[app_commands.Choice[str]]:
    """For autocomplete. Each shows its time of day, by which people know their own."""
    return [
        app_commands.Choice(name=f"{zone} ({now.astimezone(zone_named(zone)):%H:%M})", value=zone)
        for zone in suggest_zones(text, now)
    ]


def _offset(text: str) -> str | None:
    match = _OFFSET.fullmatch(re.sub(r"[\s()]", "", tidy(text)))
    if not match:
        return None
    hours = int(match["hours"])
    minutes = int(match["minutes"] or 0) or int(float(f"0.{match['part'] or 0}") * 60)
    if hours * 60 + minutes > (14 if match["sign"] == "+" else 12) * 60:
        return None
    return f"UTC{match['sign']}{hours:02}:{minutes:02}" if hours or minutes else "UTC"


def _named(text: str) -> list[str]:
    # An autocomplete label is sometimes submitted as text, and a city may come with its country.
    spellings = (text, text.partition("(")[0], text.partition(",")[0])
    return next((found for name in spellings if (found := _index().get(_fold(name)))), [])


def _offsets(zone: str, now: datetime) -> tuple[timedelta | None, ...]:
    seasons = (now + timedelta(days=days) for days in (0, 91, 182, 273))
    return tuple(at.astimezone(zone_named(zone)).utcoffset() for at in seasons)


def _fold(text: str) -> str:
    return "".join(filter(str.isalnum, _FILLER.sub("", fold(text))))


@cache
def _index() -> dict[str, list[str]]:
    """The zones of each folded name. The first source to know a name keeps it."""
    index: dict[str, list[str]] = {}
    for source in (_aliases(), _cities(), _countries(), _older_names()):
        found = defaultdict(list)
        for name, zone in source:
            found[_fold(name)].append(zone)
        index |= {name: list(dict.fromkeys(found[name])) for name in found if name not in index}
    return index


def _aliases() -> Iterator[tuple[str, str]]:
    for zone, names in _ALIASES.items():
        yield from ((name, zone) for name in names.split(", "))
    for name, zones in _AMBIGUOUS.items():
        yield from ((name, zone) for zone in zones)


def _cities() -> Iterator[tuple[str, str]]:
    for _, zone in _zone_table():
        yield zone.rpartition("/")[2], zone
        yield zone, zone
        known_as = get_global("zone_aliases").get(zone, zone)
        for language in LANGUAGES:
            if city := Locale(language).time_zones.get(known_as, {}).get("city"):
                yield city, zone


def _countries() -> Iterator[tuple[str, str]]:
    for country, zone in _zone_table():
        for language in LANGUAGES:
            yield Locale(language).territories.get(country, zone), zone


def _older_names() -> Iterator[tuple[str, str]]:
    """Such as "US/Eastern" and "Europe/Kiev". Not "Etc/GMT+2", whose sign is reversed."""
    for zone in (files("tzdata") / "zones").read_text("utf-8").split():
        if "/" in zone and not zone.startswith("Etc/GMT"):
            yield zone, zone
            yield zone.rpartition("/")[2], zone


@cache
def _zone_table() -> list[tuple[str, str]]:
    """Each country's code with each of its zones."""
    lines = (files("tzdata") / "zoneinfo" / "zone.tab").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return [(row[0], row[2]) for row in rows]

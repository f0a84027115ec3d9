"""Time zones as people type them: a city, a country, an abbreviation or an offset."""

import re
import tomllib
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
from cogs.parsing.vocabulary import any_of
from data.fuzzy import closest, fold
from data.store.errors import DeniedError
from data.store.preferences import zone_named
from render.message.controls import MENU
from render.words import LANGUAGES

_OFFSET: Final = re.compile(
    r"(?:utc|gmt)?(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d)|[.,](?P<part>5|75))?h?"
)
_FILLER: Final = re.compile(rf"\b{any_of('time.zone_suffix')}\s*$")
_PLACES: Final = tomllib.loads((files("data.locales") / "places.toml").read_text("utf-8"))
_ALIASES: Final[dict[str, list[str]]] = _PLACES["aliases"]
#: One slip in a name of five letters passes, while "Graz" is no "Gaza" and "Holland" no "Poland".
_LIKENESS: Final = 0.8


def parse_zone(text: str, now: datetime) -> str:
    """The name to store. Raises `DeniedError` if it is unknown or could be several."""
    if len(found := zones_named(text, now)) != 1:
        raise DeniedError("bad_time_zone")
    return found[0]


def zones_named(text: str, now: datetime) -> list[str]:
    """One zone for each wall clock that the text may name, the likeliest first."""
    if offset := _offset(text):
        return [offset]
    clocks: dict[tuple[timedelta | None, ...], str] = {}
    for zone in _named(text):
        clocks.setdefault(_offsets(zone, now), zone)
    return list(clocks.values())


def suggest_zones(text: str, now: datetime) -> list[str]:
    """Best first: what it names, what it begins, what it is part of, what it resembles."""
    if offset := _offset(text):
        # A place follows daylight saving, which an offset cannot.
        wanted = now.astimezone(zone_named(offset)).utcoffset()
        places = (z for z in _ALIASES if now.astimezone(zone_named(z)).utcoffset() == wanted)
        return list(dict.fromkeys([offset, *places]))
    typed, index = _fold(text), _index()
    names = [name for name in index if name.startswith(typed)]
    if typed:
        names.sort(key=len)  # "wie" is more of Wien than of Wiesbaden
    names += [name for name in index if typed in name]
    as_long = (name for name in index if abs(len(name) - len(typed)) <= 1)
    names = names or closest(typed, as_long, most=5, cutoff=_LIKENESS)
    found = [*_named(text), *(zone for name in names for zone in index[name])]
    return list(dict.fromkeys(found))[:MENU]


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
    zones = next((found for name in spellings if (found := _index().get(_fold(name)))), [])
    # Of a large country's zones, those with an alias are where most people live.
    return sorted(zones, key=lambda zone: zone not in _ALIASES)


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
        yield from ((name, zone) for name in names)
    for names, zones in _PLACES["ambiguous"].items():
        yield from ((name, zone) for name in names.split(", ") for zone in zones)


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

"""The names of places, set beside their spaces wherever that hides nothing."""

import math
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Final

from PIL import Image

from engine.box.board import Location, Space
from render.pictures.kit.lettering import lettered
from render.pictures.kit.palette import CREAM, INK
from render.pictures.kit.pen import plate, stamp
from render.pictures.map.label_placement import beside
from render.pictures.map.plane import centre_of
from render.pictures.map.sheet import Sheet
from render.words.core.voice import LOCATION, Voice

_SPRAWLING: Final = ("saloon", "general_store", "trading_post")
_PLENTIFUL: Final = ("hideout", "frontier")


def name_places(sheet: Sheet, voice: Voice, marked: Collection[str]) -> list[Location]:
    """Names the marked places, or all if none is marked. Returns those it found no room for."""
    entries = sheet.survey.plan.spaces
    spaces = [entries[space] for space in marked or entries if sheet.shows(space, 30)]
    unnamed = []
    for location, place in sorted(_places(spaces), key=lambda place: place[0] in _PLENTIFUL):
        label = _label(voice.words(LOCATION(location)), sheet.sizes.label - 1)
        middle = centre_of([sheet.spot(space) for space in place])
        spots = sorted(map(sheet.spot, place), key=lambda spot: math.dist(spot, middle))
        radius = sheet.radius(place[0])
        centres = [
            *((x, y - radius * 0.9 - label.height / 2) for x, y in spots),
            *((x, y + radius * 1.42 + label.height / 2) for x, y in spots),
            *(centre for spot in spots for centre in beside(spot, label.size, radius)[:8]),
        ]
        if at := sheet.room.claim_if_clear(label.size, centres):
            stamp(sheet.image, label, at)
        else:
            unnamed.append(location)
    return unnamed


def _places(spaces: Iterable[Space]) -> list[tuple[Location, list[str]]]:
    """The spaces of one town's saloon or store are one place."""
    places: dict[tuple[Location, str], list[str]] = {}
    for space in spaces:
        if space.location:
            where = space.region if space.location in _SPRAWLING else space.id
            places.setdefault((space.location, where), []).append(space.id)
    return [(location, place) for (location, _), place in places.items()]


@lru_cache(maxsize=96)
def _label(text: str, size: int) -> Image.Image:
    name = lettered(text, size, CREAM)
    label = plate((name.width + size // 2, round(size * 1.25)), INK, radius=size // 4)
    stamp(label, name, (label.width / 2, label.height / 2))
    return label

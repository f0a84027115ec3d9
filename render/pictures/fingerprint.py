"""Tells, without drawing them, whether two pictures would be the same."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import Final, cast
from uuid import uuid4

import msgspec

from engine.options import MAX_PLAYERS
from render.pictures import surroundings
from render.pictures.cards import hand
from render.pictures.kit.picture import Picture
from render.words.core.voice import Voice
from services.runtime.packing import pack, unpack

#: Each takes its picture's arguments, and returns the part of them that the picture shows.
_SHOWN: Final[Mapping[object, Callable[..., object]]] = {
    surroundings.close_up: surroundings.shown,
    hand.hand_picture: hand.shown,
}


@dataclass(frozen=True, slots=True)
class Sealed:
    """A drawing that passes through the event loop unopened, from one worker to another."""

    fingerprint: bytes
    body: bytes

    @classmethod
    def of(cls, drawing: Callable[[], Picture | None]) -> "Sealed":
        return cls(fingerprint(drawing), pack(drawing))

    def __call__(self) -> Picture | None:
        return cast("Picture | None", unpack(self.body)())


def fingerprint(drawing: Callable[[], object]) -> bytes:
    """Equal only for equal pictures. A drawing that cannot be looked into never equals another."""
    if isinstance(drawing, Sealed):
        return drawing.fingerprint
    if not isinstance(drawing, partial):
        return uuid4().bytes
    function, arguments, keywords = drawing.func, drawing.args, drawing.keywords
    shown = _SHOWN[function](*arguments, **keywords) if function in _SHOWN else arguments
    try:
        facts = msgspec.msgpack.encode((function.__qualname__, shown, keywords), enc_hook=_facts)
    except TypeError:
        return uuid4().bytes
    return sha256(facts).digest()


def _facts(thing: object) -> object:
    """A message belongs to one game, so the content needs no comparing."""
    if isinstance(thing, Voice):
        return thing.words.language, [thing.name(seat) for seat in range(MAX_PLAYERS)]
    raise TypeError

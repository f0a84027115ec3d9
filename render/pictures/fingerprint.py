"""Tells, without drawing them, whether two pictures would be the same."""

from collections.abc import Callable, Mapping
from functools import partial
from hashlib import sha256
from typing import Final
from uuid import uuid4

import msgspec

from engine.options import MAX_PLAYERS
from render.pictures import hand, surroundings
from render.words.voice import Voice

#: Each takes its picture's arguments, and returns the part of them that the picture shows.
_SHOWN: Final[Mapping[object, Callable[..., object]]] = {
    surroundings.close_up: surroundings.shown,
    hand.hand_picture: hand.shown,
}


def fingerprint(drawing: Callable[[], object]) -> bytes:
    """Equal only for equal pictures. A drawing that cannot be looked into never equals another."""
    if not isinstance(drawing, partial):
        return uuid4().bytes
    function, arguments, keywords = drawing.func, drawing.args, drawing.keywords
    shown = _SHOWN[function](*arguments, **keywords) if function in _SHOWN else arguments
    try:
        facts = msgspec.msgpack.encode((id(function), shown, keywords), enc_hook=_facts)
    except TypeError:
        return uuid4().bytes
    return sha256(facts).digest()


def _facts(thing: object) -> object:
    """A message belongs to one game, so the content needs no comparing."""
    if isinstance(thing, Voice):
        return thing.words.language, [thing.name(seat) for seat in range(MAX_PLAYERS)]
    raise TypeError

"""How each seat appears in a picture: a name that can be drawn, a colour, a shape and a face."""

from functools import lru_cache
from typing import Final

from PIL import Image

from engine.core.questions import MAN_IN_BLACK, Seat
from engine.options import MAX_PLAYERS
from render.pictures.kit.lettering import drawable_name, fitted, lettered
from render.pictures.kit.palette import BLACK, SILVER, Colour
from render.pictures.kit.tokens import initial, seat_colour, seat_token
from render.pictures.portraits import Likeness, cameo, likeness_of
from render.words.core.voice import Voice

#: On a smaller token a letter says more than a face.
_SMALLEST_FACE: Final = 48
_KEPT: Final = 3  # letters, on from each point at which two names part


@lru_cache(maxsize=32)
def name_of(voice: Voice, seat: Seat) -> str:
    """Names that differ only in what cannot be drawn, such as an emoji, get the seat's number."""
    name = _drawable(voice, seat)
    twins = sum(_drawable(voice, other) == name for other in range(MAX_PLAYERS))
    return f"{name} #{seat + 1}" if twins > 1 else name


def name_sprite(voice: Voice, seat: Seat, size: int, width: float, colour: Colour) -> Image.Image:
    return lettered(*fitted_name(voice, seat, size, width), colour)


def fitted_name(voice: Voice, seat: Seat, size: int, width: float) -> tuple[str, int]:
    """Where cutting its end would leave only what another name shares, its middle goes instead."""
    name = name_of(voice, seat)
    shown = fitted(name, size, int(width))
    if shown[0] == name:
        return shown
    others = (name_of(voice, other) for other in range(MAX_PLAYERS) if other != seat)
    forks = {_shared(name, other) for other in others}
    if max(forks) < len(shown[0]) - 1:
        return shown
    for kept in range(_KEPT, 0, -1):
        shown = fitted(_abridged(name, forks, kept), size, int(width))
        if len(shown[0]) > len(_abridged(name[: max(forks) + 1], forks, kept)):
            break
    return shown


def colour_of(seat: Seat) -> Colour:
    return BLACK if seat == MAN_IN_BLACK else seat_colour(seat)


def face_of(voice: Voice, seat: Seat) -> Likeness:
    if seat == MAN_IN_BLACK:
        return Likeness("man_in_black")
    character = voice.content.characters.get(voice.character_id(seat))
    return likeness_of(character) if character else Likeness("unknown_drifter")


def token_of(voice: Voice, seat: Seat, size: int) -> Image.Image:
    if seat == MAN_IN_BLACK:
        return cameo(face_of(voice, seat), 0, SILVER, size)
    if size < _SMALLEST_FACE or not voice.character_id(seat):
        return seat_token(seat, initial(name_of(voice, seat)), size)
    return cameo(face_of(voice, seat), seat, seat_colour(seat), size)


def _drawable(voice: Voice, seat: Seat) -> str:
    name = drawable_name(voice.name(seat), voice.character(seat))
    return name or voice.words("seat", number=seat + 1)


def _shared(name: str, other: str) -> int:
    """How many letters they begin alike."""
    return max(n for n in range(len(name) + 1) if name[:n] == other[:n])


def _abridged(name: str, forks: set[int], kept: int) -> str:
    """
    >>> _abridged("Bartholomew the Great", {16}, 3)
    'Bar…Great'
    """
    wanted = {fork + step for fork in (0, *forks) for step in range(kept)}
    wanted |= {*range(min(max(forks), len(name) - 1), len(name))}
    return "".join(
        letter if n in wanted else "…" * (n - 1 in wanted) for n, letter in enumerate(name)
    )

"""The icons, the parts of portraits such as hats and beards, and the people made of those."""

from functools import lru_cache
from importlib.resources import files

import msgspec
from msgspec import Struct


class Stroke(Struct, frozen=True, forbid_unknown_fields=True):
    """One mark on a square of 100 units. The files explain the fields."""

    fill: str = ""
    line: str = ""
    shade: float = 0
    path: str = ""
    half: str = ""
    pair: str = ""
    disc: tuple[float, float, float] | None = None
    width: float = 1


class Sitter(Struct, frozen=True, forbid_unknown_fields=True):
    parts: tuple[str, ...]  # back to front
    colours: dict[str, str] = {}
    turn: float = 3  # how far the nose is to the right of the middle


class Artwork(Struct, frozen=True):
    colours: dict[str, str]
    parts: dict[str, tuple[Stroke, ...]]
    characters: dict[str, Sitter]
    others: dict[str, Sitter]
    places: dict[str, tuple[Stroke, ...]]
    symbols: dict[str, tuple[Stroke, ...]]


@lru_cache(maxsize=1)
def artwork() -> Artwork:
    names = ("parts.toml", "people.toml", "icons.toml")
    texts = ((files(__name__) / name).read_text("utf-8") for name in names)
    return msgspec.toml.decode("\n".join(texts), type=Artwork)

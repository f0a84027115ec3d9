"""The ways of life, in words."""

from typing import Final

from engine.computer.mind import Leaning
from engine.computer.ways import WHATEVER, Way, suggested_way
from render.words import Family
from render.words.core.voice import Voice

WAY: Final = Family("way-{}", Way)


def way_line(voice: Voice, way: Leaning | None) -> str:
    name = WAY(way or WHATEVER)
    return voice.words("way-of-life", way=voice.words(name), about=voice.words(name + ".about"))


def suits(voice: Voice, character: str) -> str:
    """The way of life that the draft suggests for them."""
    return voice.words(WAY(suggested_way(voice.content, character)))

"""How the levels differ. All of them plan alike, but not equally far or equally carefully."""

from typing import Final

from msgspec import Struct

from engine.computer.mind import Level


class Temper(Struct, frozen=True, kw_only=True):
    depth: int  # actions planned ahead
    width: int  # plans kept at each action
    roam: int  # the most Moves it will make for one errand
    oversight: float = 0  # the chance of overlooking an errand
    cunning: bool = False  # weighs what its play gives to rivals, and which of them matters


TEMPERS: Final[dict[Level, Temper]] = {
    "easy": Temper(depth=2, width=1, roam=2, oversight=0.25),
    "normal": Temper(depth=4, width=1, roam=2),
    "hard": Temper(depth=12, width=8, roam=3, cunning=True),
}

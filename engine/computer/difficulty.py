"""How the levels differ. All plan alike, but not equally far."""

from typing import Final

from msgspec import Struct

from engine.computer.learned.weights import LEARNED, Weights
from engine.computer.mind import Level
from engine.computer.prices import REASONED, SHREWD, Prices


class Difficulty(Struct, frozen=True, kw_only=True):
    depth: int  # actions planned ahead; with `weights`, after the end of this turn
    width: int  # plans kept at each action
    roam: int  # the most Moves it will make for its first errand, and one more on foot
    roam_on: int  # and for each later one
    oversight: float = 0  # the chance of overlooking an errand
    cunning: bool = False  # counts the fight deck, and gives a card for steps on a long ride
    steadfast: bool = True  # finishes what it has begun, keeps a badge, and robs only for loot
    conviction: float = 1  # how much a leaning counts, unless its trade pays late
    prices: Prices = REASONED
    weights: Weights | None = None


DIFFICULTIES: Final[dict[Level, Difficulty]] = {
    "easy": Difficulty(depth=2, width=1, roam=1, roam_on=1, oversight=0.5),
    "normal": Difficulty(depth=5, width=3, roam=2, roam_on=1, cunning=True),
    "hard": Difficulty(
        depth=3, width=12, roam=3, roam_on=2, cunning=True, steadfast=False, conviction=0.6,
        prices=SHREWD, weights=LEARNED,
    ),
}  # fmt: skip

"""How the levels differ. All plan alike, but not equally far."""

from typing import Final

from msgspec import Struct

from engine.computer.learned.weights import LEARNED, Weights
from engine.computer.mind import Level
from engine.computer.prices import FORM


class Difficulty(Struct, frozen=True, kw_only=True):
    depth: int  # actions planned ahead; with `weights`, after the end of this turn
    width: int  # plans kept at each action
    roam: int  # the most Moves it will make for its first errand, and one more on foot
    roam_on: int  # and for each later one
    oversight: float = 0  # the chance of overlooking an errand
    cunning: bool = False  # counts the fight deck, and gives a card for steps on a long ride
    thorough: bool = False  # plans the rest of its turn before it parts with a card
    steadfast: bool = True  # finishes what it has begun, keeps a badge, and robs only for loot
    impatience: float = 0.04  # of a gain, for each action by which it comes sooner
    form: dict[str, float] = {}  # of each character, for the draft
    weights: Weights | None = None


DIFFICULTIES: Final[dict[Level, Difficulty]] = {
    "easy": Difficulty(depth=2, width=1, roam=1, roam_on=1, oversight=0.5),
    "normal": Difficulty(
        depth=5, width=3, roam=2, roam_on=1, cunning=True, form=FORM
    ),
    "hard": Difficulty(
        depth=3, width=8, roam=3, roam_on=2, cunning=True, thorough=True, steadfast=False,
        impatience=0.008, form=LEARNED.characters, weights=LEARNED,
    ),
}  # fmt: skip

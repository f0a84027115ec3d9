"""How levels and leanings differ. All plan alike, but not equally far or for the same things."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from msgspec import Struct

from engine.computer.mind import Leaning, Level, ReasonCode
from engine.computer.prices import REASONED, Prices
from engine.computer.tuned_prices import CORRECTIONS, FORM, TUNED


class Difficulty(Struct, frozen=True, kw_only=True):
    depth: int  # actions planned ahead
    width: int  # plans kept at each action
    roam: int  # the most Moves it will make for its first errand, and one more on foot
    roam_on: int  # and for each later one
    oversight: float = 0  # the chance of overlooking an errand
    conviction: float = 1  # how much the leaning counts
    cunning: bool = False  # counts the fight deck, and expects what rivals will do
    prices: Prices = REASONED
    corrections: Mapping[ReasonCode, float] = {}  # LP by which the appraisal underrates an errand
    form: Mapping[str, float] = {}  # and that each character is thought to bring


class Taste(NamedTuple):
    """Bonuses and penalties, in LP, by which a leaning sways the planner. They never score."""

    liking: float  # for each errand of the leaning's own trade
    qualms: float  # against each WP, until it is Wanted anyway


TASTES: Final[dict[Leaning | None, Taste]] = {
    None: Taste(0, 0),
    "outlaw": Taste(0.3, 0),
    "lawman": Taste(0.7, 2.8),
    "prospector": Taste(0.7, 0.3),
    "rancher": Taste(1.15, 0.3),
    "gambler": Taste(0.3, 0.4),
}

#: Trades that pay late plan so many actions further than their level, and keep so many more plans.
FORESIGHT: Final[dict[Leaning | None, int]] = {"lawman": 4, "rancher": 2, "prospector": 1}

DIFFICULTIES: Final[dict[Level, Difficulty]] = {
    "easy": Difficulty(depth=2, width=1, roam=1, roam_on=1, oversight=0.5),
    "normal": Difficulty(depth=3, width=1, roam=2, roam_on=1),
    "hard": Difficulty(
        depth=10,
        width=12,
        roam=3,
        roam_on=2,
        conviction=0.1,
        cunning=True,
        prices=TUNED,
        corrections=CORRECTIONS,
        form=FORM,
    ),
}

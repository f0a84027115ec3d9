"""`hard`'s prices, set by hand as a start for `python -m benchmarks.tune_prices`."""

from typing import Final

from engine.computer.mind import ReasonCode
from engine.computer.prices import Prices

TUNED: Final = Prices(
    dollar=0.017, pocket_money=0.7, nugget=1.1, cattle=1.9, longhorn=1.3, speed=0.75,
    outside_disc=0.6, deed_disc=0.7, hospitality=0.7, town=0.3, ruin=0.9, contest=0.8, attack=0.7,
    guests=1.3, rivalry=0.85, rival_cards=0.8, duel_cards=0.45, card=0.6,
    leader=0.22, gambler_promise=0.9, impatience=0.025, full_purse=0.3,
)  # fmt: skip

CORRECTIONS: Final[dict[ReasonCode, float]] = {}

"""`hard`'s numbers, from a run of `python -m benchmarks.tune_prices` that began at hand-set prices.

The prices and corrections are its tenth generation's, since its last played worse against `normal`.
docs/computer-players.md has the figures.
"""

from typing import Final

from engine.computer.mind import ReasonCode
from engine.computer.prices import Prices

TUNED: Final = Prices(
    action=1.62, dollar=0.0159, pocket_money=0.802, full_purse=0.28, card=0.694, wound=0.582,
    nugget=1.02, longhorn=1.18, cattle=1.46, edge=0.024, king=0.953, ace=0.964, outside_disc=0.684,
    deed_disc=0.85, hospitality=0.64, town=0.37, ruin=0.954, contest=0.924, speed=0.628, perks=1.31,
    card_powers=0.824, court_cards=0.706, marshal_promise=1.2, gambler_promise=1,
    wanted_promise=0.913, at_large=0.868, arrest=0.617, attack=0.668, guests=0.893, rivalry=0.619,
    leader=0.218, rival_cards=0.695, duel_cards=0.469, impatience=0.0265, long_run=6.32,
    more_turns=1.02,
)  # fmt: skip

#: In LP, added to each errand of a kind. They make sense only together with the prices above.
CORRECTIONS: Final[dict[ReasonCode, float]] = {
    "prospect": 0.1, "deposit": -0.24, "cattle": 0.29, "longhorn": 0.39, "frontier": 0.19,
    "shop": -0.27, "revel": 0.58, "heal": -0.03, "poker": -0.08, "faro": 0.24, "challenge": 0.14,
    "bandit": 0.09, "outlaw": 0.1, "heist_bank": 0.19, "heist_train": -0.22, "duel": 0.5,
    "arrest": -0.1, "rob": 0.28, "money": 0.11, "cards": -0.02, "track_point": -0.18,
    "manhunt": -0.21, "manhunt_lp": 0.42,
}  # fmt: skip

#: For the draft: the LP that each character brought over the whole run, against the average.
#: Annie Oakley was never drafted in it, and her figure is from 600 games of `normal` players.
FORM: Final[dict[str, float]] = {
    "annie_oakley": -2.2, "bass_reeves": -0.1, "billy_the_kid": -0.5, "bloody_knife": -0.2,
    "calamity_jane": -0.6, "doc_holliday": 1.6, "jesse_james": 1.1, "kit_carson": -0.6,
    "mary_fields": 0.9, "wild_bill": -0.4, "wyatt_earp": -1.0, "yb_rowdy": 0.3, "fee_lee_wong": 0.7,
    "soapy_smith": 0.5, "maria_barcelo": 0.2, "pat_garrett": -1.4, "poker_alice": 0.0,
    "seth_bullock": -1.1, "sundance_kid": -0.5, "curly_bill": 0.1,
}  # fmt: skip

"""What things are worth, in LP. `hard`'s weights correct these, so train again after a change."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine.box.cards import VALUE, Card
from engine.box.tracks import Track, reward_for, row
from engine.computer.knowledge.expected_reward import ExpectedReward, expectation_of
from engine.powers import POWERS

ACTION: Final = 1.6  # what a well-spent one brings, and so what it costs to spend one
DOLLAR: Final = 0.016
POCKET_MONEY: Final = 0.8  # how much more each of the first $40 is worth
FULL_PURSE: Final = 0.3  # and how much less each of the last $40, which leave no room for more
CARD: Final = 0.7  # one not drawn yet
WOUND: Final = 0.6  # while there is time to heal it
NUGGET: Final = 1.1  # on its way to market, like the next two
LONGHORN: Final = 1.4
CATTLE: Final = 1.8
EDGE: Final = 0.024  # for each action left in the game
OUTSIDE_DISC: Final = 0.7  # a story disc for ending the turn outside town
DEED_DISC: Final = 0.85  # and for any other trigger
HOSPITALITY: Final = 0.6  # ending a turn in town with a rival who is likely to deal Faro
TOWN: Final = 0.35  # and in any town, where most of the points are
RUIN: Final = 0.95  # losing one's last dollar at Faro
CONTEST: Final = 0.9  # counting on a token that a rival then takes first

# How to weigh the future and the rivals.
PERKS: Final = 1.1  # the factor on the `worth` of an item's power
CARD_POWERS: Final = 0.8  # and of a card's
AT_LARGE: Final = 0.87  # the chance that a Wanted player stays free for another round
ARREST: Final = 0.6  # the share of an arrest's cost to count on
ATTACK: Final = 0.65  # and of a rival's attack
GUESTS: Final = 0.9  # and of what Faro gives to one's guests
RIVALRY: Final = 0.85  # costing every rival 1 LP
LEADER: Final = 0.26  # how fast a rival comes to matter, for each LP that they are ahead
RIVAL_CARDS: Final = 0.7  # how many cards each of a rival's counts for in a fight
DUEL_CARDS: Final = 0.5  # and in a duel, where they have less to lose and often keep their best
LONG_RUN: Final = 6.3  # with fewer actions left, what is only good for later begins to fade

#: By steps from the Sheriff: the chance of an arrest before the next turn, as counted in self-play.
ARREST_RISK: Final = (0.6, 0.6, 0.6, 0.34, 0.17, 0.15, 0.1, 0.08, 0.04)
#: Sinks a plan that turns out, on arriving, to be against the rules.
IMPOSSIBLE: Final = 100

#: For each action left in the game: by speed.
SPEED: Final = (-0.13, -0.13, 0.0, 0.052, 0.081, 0.098, 0.104, 0.11)

#: Holding a card for a fight, by its value.
_FIGHTING: Final = (0, 0, 0.07, 0.07, 0.07, 0.07, 0.07, 0.1, 0.1, 0.14, 0.2, 0.35, 0.48, 0.63, 0.74)

#: Each character against the average, as counted in self-play. `hard` learns its own.
FORM: Final = {
    "annie_oakley": -2.53, "bass_reeves": 0.37, "billy_the_kid": -0.38, "bloody_knife": -1.19,
    "calamity_jane": 0.17, "curly_bill": -0.75, "doc_holliday": 1.64, "fee_lee_wong": 1.31,
    "jesse_james": 0.28, "kit_carson": -1.46, "maria_barcelo": 0.22, "mary_fields": 1.09,
    "pat_garrett": -0.37, "poker_alice": -0.18, "seth_bullock": 0.54, "soapy_smith": 0.46,
    "sundance_kid": -0.86, "wild_bill": 0.09, "wyatt_earp": 0.99, "yb_rowdy": 0.56,
}  # fmt: skip

#: Track points are fractions in a plan, so tables have ten entries to a space.
FINE: Final = 10
LAST_POINT: Final = 20


def of_card(card: Card, power: str) -> float:
    """Holding it: for its effect, or by its value for a fight, whichever is more."""
    if power in ("determination", "living_legend"):  # good in anybody's hand, at any time
        return POWERS[power].worth
    return max(CARD_POWERS * POWERS[power].worth, _FIGHTING[VALUE[card]])


def _fine(by_space: Sequence[float]) -> tuple[float, ...]:
    padded = [*by_space, *[by_space[-1]] * (LAST_POINT + 2 - len(by_space))]
    return tuple(
        padded[space] + (padded[space + 1] - padded[space]) * part / FINE
        for space in range(LAST_POINT + 1)
        for part in range(FINE)
    )


ROW: Final = _fine([row(points) for points in range(10)])
#: What standing on a space promises, beyond what it has paid: the next big reward is nearer.
MARSHAL_PROMISE: Final = _fine([0, 0.35, 1.45, 0.95, 1.9, 3.5, 1.3, 2.5, 4.45, 0])
GAMBLER_PROMISE: Final = _fine([0, 1.2, 1.6, 2.6, 2.2, 2.9, 2.2, 0])
WANTED_PROMISE: Final = _fine([0, 0, 0.18, 0.4, 0, 0.18, 0.4, 0])
#: By the space a rival is on: what one more GP gives them.
GAMBLER_POINT: Final = (1.3, 1.3, 1.3, 1.5, 1.5, 1.7, 2.0, 0.9)


class Paid(NamedTuple):
    """All that a track has paid up to some point."""

    lp: float
    money: float
    cards: float
    legendary: float


def _paid(track: Track) -> tuple[Paid, ...]:
    rewards = [
        expectation_of(reward_for(track, space), ExpectedReward())
        for space in range(1, LAST_POINT + 1)
    ]
    columns = [
        _fine([sum(getattr(each, part) for each in rewards[:n]) for n in range(LAST_POINT + 1)])
        for part in Paid._fields
    ]
    return tuple(Paid(*amounts) for amounts in zip(*columns, strict=True))


MARSHAL_PAID: Final = _paid("mp")
WANTED_PAID: Final = _paid("wp")
GAMBLER_PAID: Final = _paid("gp")

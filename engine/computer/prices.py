"""What things are worth to a player, in LP."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec import Struct

from engine.box.cards import VALUE, Card
from engine.box.tracks import Track, reward_for, row
from engine.computer.knowledge.expected_reward import ExpectedReward, expectation_of
from engine.powers import POWERS


class Prices(Struct, frozen=True, kw_only=True):
    """The defaults are those of `easy` and `normal`."""

    action: float = 1.4  # what a well-spent one brings, and so what it costs to spend one
    dollar: float = 0.019
    pocket_money: float = 0.3  # how much more each of the first $40 is worth
    full_purse: float = 0.0  # and how much less each of the last $40, which leave no room for more
    card: float = 0.57  # one not drawn yet
    wound: float = 0.7  # while there is time to heal it
    nugget: float = 1.2  # on its way to market, like the next two
    longhorn: float = 1.57
    cattle: float = 2.2
    edge: float = 0.03  # for each action left in the game
    outside_disc: float = 0.15  # a story disc for ending the turn outside town
    deed_disc: float = 0.0  # and for any other trigger
    hospitality: float = 0.4  # ending a turn in town with a rival who is likely to deal Faro
    town: float = 0.0  # and in any town, where most of the points are
    ruin: float = 0.0  # losing one's last dollar at Faro
    contest: float = 0.0  # counting on a token that a rival then takes first

    # Factors on the tables below.
    speed: float = 1.0
    perks: float = 1.0
    card_powers: float = 1.0
    court_cards: float = 1.0
    marshal_promise: float = 0.9
    wanted_promise: float = 1.0

    # How to weigh the future and the rivals.
    at_large: float = 0.85  # the chance that a Wanted player stays free for another round
    arrest: float = 0.7  # the share of an arrest's cost to count on
    attack: float = 0.0  # and of a rival's attack
    guests: float = 0.0  # and of what Faro gives to one's guests
    rivalry: float = 0.5  # costing every rival 1 LP
    leader: float = 0.0  # how fast a rival comes to matter, for each LP that they are ahead
    rival_cards: float = 2.7  # how many cards each of a rival's counts for in a fight
    duel_cards: float = 2.7  # and in a duel, where they have less to lose and often keep their best
    impatience: float = 0.02  # for each action by which a gain comes sooner
    long_run: float = 6.3  # with fewer actions left, what is only good for later begins to fade
    more_turns: float = 1.0  # added to the rounds that the leader seems to need

    def of_card(self, card: Card, power: str) -> float:
        """Holding it: for its effect, or by its value for a fight, whichever is more."""
        if power in ("determination", "living_legend"):  # good in anybody's hand, at any time
            return POWERS[power].worth
        fighting = self.court_cards * CARD_VALUES[VALUE[card]]
        return max(self.card_powers * POWERS[power].worth, fighting)


REASONED: Final = Prices()
#: What `hard` plans with. Its learned weights correct these, so train again after any change.
SHREWD: Final = Prices(
    action=1.6, dollar=0.016, pocket_money=0.8, full_purse=0.3, card=0.7, wound=0.6, nugget=1.1,
    longhorn=1.4, cattle=1.8, edge=0.024, outside_disc=0.7, deed_disc=0.85,
    hospitality=0.6, town=0.35, ruin=0.95, contest=0.9, speed=0.65, perks=1.1, card_powers=0.8,
    court_cards=0.7, marshal_promise=1.2, wanted_promise=0.9, at_large=0.87, arrest=0.6,
    attack=0.65, guests=0.9, rivalry=0.85, leader=0.26, rival_cards=0.7, duel_cards=0.5,
    impatience=0.008,
)  # fmt: skip

#: By steps from the Sheriff: the chance of an arrest before the next turn, as counted in self-play.
ARREST_RISK: Final = (0.6, 0.6, 0.6, 0.34, 0.17, 0.15, 0.1, 0.08, 0.04)
#: Sinks a plan that turns out, on arriving, to be against the rules.
IMPOSSIBLE: Final = 100

#: For each action left in the game: by speed.
SPEED: Final = (-0.2, -0.2, 0.0, 0.08, 0.125, 0.15, 0.16, 0.17)

#: Holding a card, by its value.
CARD_VALUES: Final = (0, 0, 0.1, 0.1, 0.1, 0.1, 0.1, 0.12, 0.15, 0.2, 0.3, 0.5, 0.68, 0.9, 1.05)

#: Track points are fractions in a plan, so tables have ten entries to a space.
FINE: Final = 10
LAST_POINT: Final = 20


def _fine(by_space: Sequence[float]) -> tuple[float, ...]:
    padded = [*by_space, *[by_space[-1]] * (LAST_POINT + 2 - len(by_space))]
    return tuple(
        padded[space] + (padded[space + 1] - padded[space]) * part / FINE
        for space in range(LAST_POINT + 1)
        for part in range(FINE)
    )


ROW: Final = _fine([row(points) for points in range(10)])
#: What standing on a space promises, beyond what it has paid: the next big reward is nearer.
MARSHAL_PROMISE: Final = _fine([0, 0.3, 1.2, 0.8, 1.6, 2.9, 1.1, 2.1, 3.7, 0])
GAMBLER_PROMISE: Final = _fine([0, 1.2, 1.6, 2.6, 2.2, 2.9, 2.2, 0])
WANTED_PROMISE: Final = _fine([0, 0, 0.2, 0.45, 0, 0.2, 0.45, 0])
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

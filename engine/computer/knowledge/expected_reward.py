"""What a reward brings on average, so that a plan need not branch on dice and face-down tokens."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import astuple

from engine.box.content import Face
from engine.box.rewards import Reward, worth

# In LP: what an item, an upgrade, a cattle token and an arrest come to, whichever they are.
_ITEM, _MOUNT, _UPGRADE, _CATTLE, _ARREST = 0.5, 1.3, 1.4, 1.0, -2.5


class ExpectedReward(Struct, frozen=True, gc=False):
    lp: float = 0
    money: float = 0
    cards: float = 0
    wounds: float = 0
    nuggets: float = 0
    mp: float = 0
    wp: float = 0
    gp: float = 0
    points: float = 0  # MP or WP, as suits the player
    legendary: float = 0
    longhorns: float = 0
    actions: float = 0
    goods: float = 0  # all the rest, in LP


_NOTHING = ExpectedReward()


def blend(parts: Iterable[tuple[float, ExpectedReward]]) -> ExpectedReward:
    """Each reward times its weight, added up."""
    totals = [0.0] * len(astuple(_NOTHING))
    for weight, reward in parts:
        for index, amount in enumerate(astuple(reward)):
            if amount:
                totals[index] += weight * amount
    return ExpectedReward(*totals)


def mean(rewards: Sequence[ExpectedReward]) -> ExpectedReward:
    return blend((1 / len(rewards), expected) for expected in rewards)


def die_roll(faces: Sequence[Face]) -> ExpectedReward:
    """Dust pays and rolls again, so the roll ends on one of the other faces."""
    endings = max(1, len(faces) - faces.count("dust"))
    paying = faces.count("dust") + faces.count("tailings")
    return ExpectedReward(nuggets=faces.count("nugget") / endings, money=10 * paying / endings)


def expectation_of(reward: Reward, die: ExpectedReward) -> ExpectedReward:
    item = _MOUNT if reward.item == "mount" else _ITEM * bool(reward.item)
    plain = ExpectedReward(
        lp=reward.lp,
        money=reward.money + reward.dice * die.money,
        cards=reward.cards - reward.discards - 1.2 * reward.random_discards,
        wounds=reward.wounds - reward.heal,
        nuggets=reward.nuggets + reward.dice * die.nuggets,
        mp=reward.mp,
        wp=reward.wp,
        gp=reward.gp,
        legendary=reward.legendary,
        longhorns=reward.longhorns,
        actions=reward.actions,
        goods=item
        + _UPGRADE * (reward.upgraded or bool(reward.upgrade))
        + _CATTLE * reward.cattle
        + _ARREST * reward.arrest,
    )
    if not reward.choice:
        return plain
    return blend([(1, plain), (1, _chosen(reward.choice, die))])


def _chosen(options: Sequence[Reward], die: ExpectedReward) -> ExpectedReward:
    if any(option.mp for option in options) and any(option.wp for option in options):
        return ExpectedReward(
            points=min(option.mp + option.wp for option in options if option.mp + option.wp)
        )
    # A track point may cost the player their other track, so count on the sure thing.
    sure = [option for option in options if not option.mp + option.wp] or options
    return expectation_of(max(sure, key=worth), die)

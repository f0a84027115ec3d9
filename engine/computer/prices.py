"""What things are worth to a player, in LP. Found by reasoning, then adjusted in self-play."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine.computer.expected_reward import ExpectedReward, expectation_of
from engine.tracks import Track, reward_for, row

#: What a well-spent action brings, and so what it costs to spend one.
ACTION: Final = 1.4
DOLLAR: Final = 0.019
UNSEEN_CARD: Final = 0.57
#: Cargo on its way to market, where robbers and the Sheriff may yet get at it.
NUGGET: Final = 1.2
LONGHORN: Final = 1 + 30 * DOLLAR
CATTLE: Final = 2.2
#: The chance that a Wanted player stays free for another round.
AT_LARGE: Final = 0.85
STORY_DISC: Final = 0.15
#: By steps from the Sheriff: the chance of an arrest before the next turn, as counted in self-play.
ARREST_RISK: Final = (0.6, 0.6, 0.6, 0.34, 0.17, 0.15, 0.1, 0.08, 0.04)
#: Ending a turn in town with a rival who is likely to deal Faro.
HOSPITALITY: Final = 0.95
#: Sinks a plan that turns out, on arriving, to be against the rules.
IMPOSSIBLE: Final = 100

#: For each action left in the game: by speed, and for each point of edge in a fight.
SPEED: Final = (-0.2, -0.2, 0.0, 0.08, 0.125, 0.15, 0.16, 0.17)
EDGE: Final = 0.03

#: Holding a card: for its effect, or by its value for a fight, whichever is more.
CARD_POWERS: Final = {
    "cheat": 0.25, "saddle_up": 0.45, "sprint": 0.36, "manhunt": 0.45, "payday": 0.15,
    "stick_em_up": 0.3, "reputation": 0.48, "shootout": 0.2, "wallop": 0.2, "instincts": 0.4,
    "lady_luck": 0.35, "fools_gold": 0.6, "bulletproof": 0.4, "quickdraw": 0.5,
    "determination": 1.0, "living_legend": 1.0, "vendetta": 0.32, "rumors": 0.3, "scout": 0.2,
    "jackpot": 0.75, "outfit": 0.42,
}  # fmt: skip
CARD_VALUES: Final = (0, 0, 0.1, 0.1, 0.1, 0.1, 0.1, 0.12, 0.15, 0.2, 0.3, 0.5, 0.68, 0.9, 1.05)

#: Owning an item's power, with much of the game still to play.
PERKS: Final = {
    "shotgun": 0.9, "rifle": 0.2, "derringer_cash": 0.7, "derringer_swap": 0.2, "carbine": 1.5,
    "mule_deposit": 0.4, "horse_step": 0.4, "horse_flip": 0.3, "miners_map": 0.3,
    "provisions": 0.3, "ten_gallon": 0.5, "whiskey": 0.15, "gazette": 1.3, "snake_oil": 0.3,
}  # fmt: skip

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
        _fine(
            [
                sum(getattr(expected, part) for expected in rewards[:n])
                for n in range(LAST_POINT + 1)
            ]
        )
        for part in Paid._fields
    ]
    return tuple(Paid(*amounts) for amounts in zip(*columns, strict=True))


MARSHAL_PAID: Final = _paid("mp")
WANTED_PAID: Final = _paid("wp")
GAMBLER_PAID: Final = _paid("gp")

#: By turns left: how many of them a Wanted player can expect to end at large.
FREE_TURNS: Final = tuple(sum(AT_LARGE**turn for turn in range(turns)) for turns in range(16))

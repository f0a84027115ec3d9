"""What the Marshal, Wanted and Gambler tracks pay."""

from typing import Final, Literal, TypeAlias

from engine.box.rewards import NOTHING, Reward, either

Track: TypeAlias = Literal["lp", "mp", "wp", "gp"]

_CARD = Reward(cards=1)

#: TRACK-1, TRACK-2, TRACK-5: the reward for reaching space 1, 2, 3 and so on.
SPACES: Final[dict[Track, tuple[Reward, ...]]] = {
    "mp": (
        *(Reward(money=20), Reward(money=20), Reward(lp=2)),
        *(Reward(money=30), Reward(money=30), Reward(lp=4)),
        *(Reward(money=40), Reward(money=40), Reward(lp=6)),
    ),
    "wp": (NOTHING, _CARD, NOTHING, _CARD, NOTHING, _CARD, NOTHING, _CARD, NOTHING),
    "gp": (
        either(Reward(money=10), _CARD),
        Reward(lp=1),
        either(Reward(money=10), _CARD),
        Reward(legendary=1),
        either(Reward(money=20), Reward(cards=2)),
        Reward(lp=2),
        Reward(legendary=2),
    ),
}

#: TRACK-3, TRACK-6: what each point past the last space pays.
BEYOND: Final[dict[Track, Reward]] = {
    "mp": Reward(lp=1),
    "wp": Reward(lp=1),
    "gp": Reward(legendary=2),
}

ABILITY_LP: Final = 5


def reward_for(track: Track, space: int) -> Reward:
    spaces = SPACES[track]
    return spaces[space - 1] if space <= len(spaces) else BEYOND[track]


def row(points: int) -> int:
    """Spaces 1-3, 4-6 and 7-9 are rows 1, 2 and 3, each worth that many LP."""
    return (points + 2) // 3

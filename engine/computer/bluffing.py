"""Which card to play against another player, so that knowing the policy does not help.

Each side picks in secret from a hand that the other can only guess. Fictitious play solves that:
in each round, both answer as well as they can to the other's average so far. Answering a round
picked at random is then close to an equilibrium, with its share of bluffs and of calls.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from typing import Final, NamedTuple

from engine.computer.knowledge.fight_deck import TOP

ROUNDS: Final = 14
#: The value that stands for giving up.
NO_CARD: Final = 0


class Play(NamedTuple):
    """A card to play. It is worth `stake` times its chance of winning, less `cost`."""

    value: int
    stake: float
    cost: float

    def worth(self, chances: Sequence[float]) -> float:
        return self.stake * chances[self.value] - self.cost


class Fighter(NamedTuple):
    """One side, as the other sees it."""

    known: Sequence[Play]  # surely open to it: cards that were seen, and giving up
    pool: Sequence[tuple[Play, float]]  # each other card it may hold, and its share of them all
    hidden: float  # how many of those it holds
    handicap: int  # the other's card must be higher by this much to win
    straight: float = 0.0  # the share of such players who simply play their highest card


def chances_by_round(me: Fighter, rival: Fighter) -> list[list[float]]:
    """For each round, and by the value of my card: its chance against the rival's average."""
    # With so much at stake, the highest card is always the best.
    rising = [100.0 * value for value in range(TOP + 1)]
    highest = _values_played(rival, rising)
    mine, theirs, rounds = [0.0] * (TOP + 1), highest, []
    for done in range(1, ROUNDS + 1):
        rounds.append(chances := _chances(theirs, done, rival.handicap))
        mine = _added(mine, _values_played(me, chances))
        answer = _values_played(rival, _chances(mine, done, me.handicap))
        theirs = _added(_added(theirs, answer, 1 - rival.straight), highest, rival.straight)
    return rounds


def _values_played(fighter: Fighter, chances: Sequence[float]) -> list[float]:
    """How often each value is the best play in the fighter's hand."""
    played = [0.0] * (TOP + 1)
    sure, value = max(((p.worth(chances), p.value) for p in fighter.known), default=(-99.0, 2))
    left = none_yet = 1.0
    options = [(p.stake * chances[p.value] - p.cost, p.value, share) for p, share in fighter.pool]
    for worth, card_value, share in sorted(options, reverse=True):
        if worth <= sure:
            break
        left = max(0.0, left - share)
        still_none = left**fighter.hidden
        played[card_value] += none_yet - still_none
        none_yet = still_none
    played[value] += none_yet
    return played


def _chances(played: Sequence[float], total: int, handicap: int) -> list[float]:
    at_most = list(accumulate(played))
    return [0.0, *[at_most[value] / total for value in _highest_beaten(handicap)]]


@cache
def _highest_beaten(handicap: int) -> list[int]:
    return [min(TOP, max(NO_CARD, value - handicap)) for value in range(1, TOP + 1)]


def _added(one: Iterable[float], other: Iterable[float], times: float = 1.0) -> list[float]:
    return [a + times * b for a, b in zip(one, other, strict=True)]

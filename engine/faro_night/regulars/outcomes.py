"""The ways in which a round may go, worked out from the cards that everyone can see."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from random import Random
from typing import Final, NamedTuple

from engine.box import faro
from engine.box.cards import RANKS, Rank
from engine.faro_night import classic
from engine.faro_night.views import NightView
from engine.faro_night.wagers import HIGH_CARD, Spot, Wager

_SHUFFLES: Final = 40
_UNIT: Final = 2  # a split takes half


class Outcome(NamedTuple):
    weight: float
    #: For each dollar on a spot: as a plain bet, and if coppered or taken off before the jackpot.
    pays: dict[Spot, tuple[float, float]]
    otherwise: tuple[float, float]
    winners: tuple[Rank | None, ...]  # of each turn; None where no bet on it can be left

    def net(self, wagers: Iterable[Wager], *, leaves: bool = False) -> float:
        pays, otherwise = self.pays, self.otherwise
        total = 0.0
        for wager in wagers:
            total += wager.stake * pays.get(wager.spot, otherwise)[leaves or wager.copper]
        return total


def outcomes(view: NightView, long_shot: Rank | None = None) -> list[Outcome]:
    """At the Ante Up table, `long_shot` is the one rank that the hidden card is tried as."""
    if view.shown:
        return list(_ante_up(view, long_shot))
    # Seeded from what is public, so that the riders of a posse reach the same answer.
    rng = Random(f"{view.seed_hash}/{view.round}")
    box = [rank for rank, count in view.left.items() for _ in range(count)]
    if len(box) == view.to_turn:
        return [_classic(view, order) for order in permutations(box)]
    return [_classic(view, rng.sample(box, view.to_turn)) for _ in range(_SHUFFLES)]


def _ante_up(view: NightView, long_shot: Rank | None) -> Iterator[Outcome]:
    unseen = len(RANKS) - faro.SHOWN
    for hidden, weight in [("?", unseen - 1), *([(long_shot, 1)] if long_shot else [])]:
        for loser, winner, jackpot in permutations((*view.shown, hidden), 3):
            pays = {loser: (-1.0, -1.0), winner: (1.0, 1.0), jackpot: (faro.BONUS_ODDS, 0.0)}
            yield Outcome(weight, pays, (-1, 0), (winner,))


def _classic(view: NightView, cards: Sequence[Rank]) -> Outcome:
    pays: dict[Spot, tuple[float, float]] = {}
    winners = []
    for loser, winner in zip(cards[::2], cards[1::2], strict=False):
        winners.append(None if winner in pays or winner == loser else winner)
        for spot in {loser, winner, HIGH_CARD} - pays.keys():
            fate, net = classic.settle_turn(Wager(spot, _UNIT), loser, winner)
            pays[spot] = net / _UNIT, (net if fate == "split" else -net) / _UNIT
    for spot in view.calls:
        pays[spot] = classic.settle_hock(Wager(spot, 1), cards)[1], 0
    return Outcome(1, pays, (0, 0), tuple(winners))

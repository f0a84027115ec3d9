"""The Classic table: one deck of 52, as the saloons of the 1880s dealt it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from typing import Final

from engine.box.cards import RANKS, Card, Rank, rank_of
from engine.faro_night.shoe import classic_deck, classic_span
from engine.faro_night.state import Night
from engine.faro_night.wagers import HIGH_CARD, Fate, Spot, Wager, call, is_call

ACE_LOW: Final = (RANKS[-1], *RANKS[:-1])
#: By how many different ranks the last three cards have.
CALL_ODDS: Final = {3: 4, 2: 2, 1: 0}


def settle_turn(wager: Wager, loser: Rank, winner: Rank) -> tuple[Fate, int]:
    """A bet on a rank waits for that rank. A high-card bet is settled by the very next turn."""
    if wager.spot not in (loser, winner, HIGH_CARD):
        return "open", 0
    if loser == winner:
        return "split", -wager.stake // 2
    if wager.spot == HIGH_CARD:
        came = ACE_LOW.index(winner) > ACE_LOW.index(loser)
    else:
        came = wager.spot == winner
    return ("won", wager.stake) if came != wager.copper else ("lost", -wager.stake)


def settle_hock(wager: Wager, last_three: Sequence[Rank]) -> tuple[Fate, int]:
    """Calls are paid, and every other bet still open is returned."""
    if not is_call(wager.spot):
        return "returned", 0
    if wager.spot == call(last_three):
        return "won", wager.stake * CALL_ODDS[len(set(last_three))]
    return "lost", -wager.stake


def cards(night: Night) -> tuple[Card, ...]:
    return classic_deck(night.seed)[classic_span(night.options.rounds, night.round)]


def casekeeper(night: Night) -> dict[Rank, int]:
    """How many of each rank are still in the box."""
    out = classic_span(night.options.rounds, night.round).start + night.turned
    return dict(_still_in_box(night.seed, out))


@lru_cache(maxsize=256)
def _still_in_box(seed: str, out: int) -> dict[Rank, int]:
    ranks = [rank_of(card) for card in classic_deck(seed)[out:]]
    return {rank: ranks.count(rank) for rank in ACE_LOW}


def calls(night: Night) -> tuple[Spot, ...]:
    """The orders that the last three cards can come in, listed so as not to give theirs away."""
    if night.round != night.options.rounds:
        return ()
    ranks = sorted(map(rank_of, cards(night)), key=ACE_LOW.index)
    orders = tuple(dict.fromkeys(map(call, permutations(ranks))))
    return orders if len(orders) > 1 else ()


def call_odds(night: Night) -> int:
    return CALL_ODDS[len(set(map(rank_of, cards(night))))] if calls(night) else 0


def next_beat(night: Night) -> bool:
    """Turn the next card. False once the round has no more to show."""
    ranks = [rank_of(card) for card in cards(night)]
    if night.turned == len(ranks):
        return False
    night.turned += 1
    if night.turned % 2 == 0:
        night.phase = "winner"
        loser, winner = ranks[night.turned - 2 : night.turned]
        night.settle(lambda _, wager: settle_turn(wager, loser, winner))
    elif night.turned == len(ranks):
        night.phase = "hock"
        night.settle(lambda _, wager: settle_hock(wager, ranks))
    else:
        # Nothing is paid yet: the next card may make it a split.
        night.phase = "loser"
    return True

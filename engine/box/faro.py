"""How Faro bets are settled (FARO-2 to FARO-6), for the board game and for Faro nights."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec import Struct

from engine.box.cards import Rank

DRAWN: Final = 4
SHOWN: Final = 3
STAKES: Final = (10, 20)
MAX_BETS: Final = 2
BONUS_ODDS: Final = 3


class Bet(Struct, frozen=True):
    rank: Rank
    stake: int


class Settlement(NamedTuple):
    """One player's result. Stakes stay in the purse until lost, so `won` is pure profit."""

    lost: int
    won: int
    left: tuple[Bet, ...] = ()


def settle_turn(bets: Sequence[Bet], loser: Rank, winner: Rank) -> Settlement:
    """FARO-4: the first card loses, the second wins 1:1, and other bets are left."""
    return Settlement(
        lost=sum(bet.stake for bet in bets if bet.rank == loser),
        won=sum(bet.stake for bet in bets if bet.rank == winner),
        left=tuple(bet for bet in bets if bet.rank not in (loser, winner)),
    )


def settle_bonus(bets: Sequence[Bet], jackpot: Rank) -> Settlement:
    """FARO-6: the third card wins 3:1, and every other bet loses."""
    return Settlement(
        lost=sum(bet.stake for bet in bets if bet.rank != jackpot),
        won=BONUS_ODDS * sum(bet.stake for bet in bets if bet.rank == jackpot),
    )


def favourites(shown: Sequence[Rank], seat: int) -> list[Rank]:
    """All shown ranks pay alike, so each seat starts with another and the table's bets differ."""
    first = seat % len(shown)
    return [*shown[first:], *shown[:first]]

"""Ranks and suits. A poker card is written as players read it, such as "10♥"."""

from typing import Final, TypeAlias

Card: TypeAlias = str
Rank: TypeAlias = str

RANKS: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS: Final = ("♠", "♥", "♦", "♣")
DECK: Final = tuple(rank + suit for rank in RANKS for suit in SUITS)

LOWEST: Final = 2
ACE: Final = 14

#: Strength in a fight or at poker, for a card or a bare rank.
VALUE: Final = {
    rank + suit: value for value, rank in enumerate(RANKS, LOWEST) for suit in ("", *SUITS)
}


def rank_of(card: Card) -> Rank:
    return card[:-1]


def suit_of(card: Card) -> str:
    return card[-1]


def frontier_worth(card: Card) -> int:
    """LOC-8: face value, with court cards 10 and the ace 11."""
    return 11 if VALUE[card] == ACE else min(VALUE[card], 10)


def rank_worth(value: int) -> str:
    """The rank that a lowered card counts as, or below a 2 the bare number."""
    return next((rank for rank in RANKS if VALUE[rank] == value), str(value))

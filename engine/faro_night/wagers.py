"""A bet at either table, and what becomes of it."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from engine.box.cards import Rank

#: A rank, `HIGH_CARD`, or a call such as "K-7-2".
Spot: TypeAlias = str
Fate: TypeAlias = Literal["open", "lost", "won", "split", "returned"]
#: FARO-7: the answer to "stay or leave" may come with the bet.
Plan: TypeAlias = Literal["ask", "stay", "leave"]
BonusKind: TypeAlias = Literal["purse", "bounty", "backing"]

HIGH_CARD: Final = "high"


class Wager(Struct, frozen=True, omit_defaults=True):
    spot: Spot
    stake: int
    copper: bool = False  # backs the spot to lose


class Chip(Struct, frozen=True, omit_defaults=True):
    """A wager on the layout, where everyone sees it."""

    wager: Wager
    fate: Fate = "open"
    net: int = 0
    card: int = 0  # how many of the round's cards were up when it was settled


class Bonus(Struct, frozen=True):
    """Money that a format moves, apart from the bets themselves."""

    kind: BonusKind
    amount: int  # negative for backing a loser
    card: int  # how many of the round's cards were up


def call(order: Iterable[Rank]) -> Spot:
    return "-".join(order)


def is_call(spot: Spot) -> bool:
    return "-" in spot


def called(spot: Spot) -> list[Rank]:
    return spot.split("-")


def staked(wagers: Iterable[Wager]) -> int:
    return sum(wager.stake for wager in wagers)

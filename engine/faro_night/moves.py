"""A tap on a control, as data: the one way in for everything that a player does."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.faro_night.wagers import Plan, Spot

Verb: TypeAlias = Literal[
    "sit",
    "place",  # spot, amount: how many of their own bets the player saw on it
    "take_back",  # spot, or none for all
    "repeat",
    "sit_out",
    "borrow",
    "chip",  # amount
    "copper",  # amount: 1 or 0
    "plan",  # amount: an index into `PLANS`
    "stay",
    "leave",
]
PLANS: tuple[Plan, ...] = ("ask", "stay", "leave")


class Move(Struct, frozen=True):
    verb: Verb
    round: int  # the one that the control was drawn for; 0 for whichever is on
    amount: int = 0
    spot: Spot = ""

"""Everything that a player can do at the table, as data."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.faro_night.wagers import Plan, Spot

Verb: TypeAlias = Literal[
    "sit", "place", "take_back", "repeat", "sit_out", "borrow", "chip", "copper", "plan", "stay",
    "leave", "back",
]  # fmt: skip
PLANS: tuple[Plan, ...] = ("ask", "stay", "leave")


class Move(Struct, frozen=True):
    """As the id of a button spells it. Posted buttons keep this form for good."""

    verb: Verb
    round: int  # the one that the control was drawn for; 0 for whichever is on
    #: A chip's stake, a survivor's seat, an index of `PLANS`, 1 for a copper, or when placing a
    #: bet, how many of their own the player saw on the spot.
    amount: int = 0
    spot: Spot = ""  # taking back from none lifts every bet

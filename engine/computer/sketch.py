"""A player's own position as they imagine it partway through a plan."""

from collections.abc import Mapping
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from engine.box.cards import Card
from engine.computer.mind import Reason
from engine.core.questions import Answer

ACTIONS_A_TURN: Final = 3
MOST_WOUNDS: Final = 3
GAZETTE_SPENT: Final = "gazette spent"  # in `Sketch.done`


class Sketch(Struct, kw_only=True, gc=False):
    """Amounts are averages over dice, cards and fights, and so need not be whole."""

    space: str
    actions: int  # left in this turn
    turns: int  # still to be ended, this one included
    lp: float
    money: float
    nuggets: float
    wounds: float
    mp: float
    wp: float
    gp: float
    hand: tuple[Card, ...]  # weakest first
    held: float  # what holding those cards is worth
    keeping: Mapping[Card, float]  # and each of them, for choosing which to part with
    cattle: str  # its colour
    longhorns: float
    speed: int  # without longhorns
    edge: int
    nugget_limit: int
    unseen: float = 0  # cards drawn in the course of the plan
    draws: float = 0  # legendary tokens, likewise
    extra: float = 0  # in LP: goods, harm done to rivals, and risks run
    harm: float = 0  # the part of `extra` that rivals lose
    upgrades: float = 0  # the part that upgrades will score
    gear: float = 0  # and the part that purchases may bring besides
    liking: float = 0  # in LP that never score: how well it suits the way of life
    heisted: int = -1  # `turns` at the last heist
    played: Card = ""  # in the latest fight, unless it was one not drawn yet
    odds: float = 1  # of winning the fight, if the errand under way has one
    defeats: float = 0  # fights that it expects to lose
    drawn: int = 0  # fight cards drawn in the course of the plan
    sheriff_off: int = 0  # steps by which the plan sends the Sheriff away in this turn
    disc: float = 0  # what this turn's story disc has been counted as so far
    done: tuple[str, ...] = ()  # what cannot be had twice: spaces cleared, goals, errands
    deeds: tuple[str, ...] = ()  # the kind of each errand run, and "guest" for each at its Faro
    turn_end: "Sketch | None" = None  # as the plan's first turn ends, where that is judged
    verdict: float | None = None  # of a `turn_end`, once it has been worked out
    answer: Answer = ()  # how the plan begins
    reason: Reason | None = None  # and what that is for
    scoring: Reason | None = None  # its first errand that leads to points
    worth: float = 0  # as last appraised
    rank: float = 0  # the same with what was learned, by which plans are compared

    @property
    def clock(self) -> int:
        """Actions left in the whole game."""
        return self.actions + ACTIONS_A_TURN * (self.turns - 1)

    @property
    def pace(self) -> int:
        """MOVE-1."""
        return max(1, self.speed - int(self.longhorns + 0.5)) if self.longhorns else self.speed

    @property
    def wanted(self) -> bool:
        return self.wp >= 0.5

    def copy(self) -> "Sketch":
        return replace(self)

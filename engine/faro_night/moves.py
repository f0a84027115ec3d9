"""Everything that a player can do at the table, as data."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.faro_night.wagers import Plan, Spot

Verb: TypeAlias = Literal[
    "sit", "place", "take_back", "repeat", "sit_out", "borrow", "chip", "copper", "plan", "stay",
    "leave", "back",
]  # fmt: skip
PLANS: tuple[Plan, ...] = ("ask", "stay", "leave")


class Action(Struct, frozen=True):
    round: int  # the one that the control was drawn for; 0 for whichever is on


class Sit(Action, frozen=True): ...


class Repeat(Action, frozen=True): ...


class SitOut(Action, frozen=True): ...


class Borrow(Action, frozen=True): ...


class Place(Action, frozen=True):
    spot: Spot
    beside: int = 0  # how many of their own bets the player saw there


class TakeBack(Action, frozen=True):
    spot: Spot | None = None  # None for every bet


class PickChip(Action, frozen=True):
    stake: int


class PickCopper(Action, frozen=True):
    copper: bool


class PlanAhead(Action, frozen=True):
    plan: Plan


class Choose(Action, frozen=True):
    stay: bool


class Back(Action, frozen=True):
    seat: int  # of the survivor


class Move(Struct, frozen=True):
    """An action as the id of a button spells it. Posted buttons keep this form for good."""

    verb: Verb
    round: int
    amount: int = 0
    spot: Spot = ""

    def action(self) -> Action:
        round_, amount = self.round, self.amount
        actions: dict[Verb, Action] = {
            "sit": Sit(round_),
            "place": Place(round_, self.spot, beside=amount),
            "take_back": TakeBack(round_, self.spot or None),
            "repeat": Repeat(round_),
            "sit_out": SitOut(round_),
            "borrow": Borrow(round_),
            "chip": PickChip(round_, stake=amount),
            "copper": PickCopper(round_, bool(amount)),
            "plan": PlanAhead(round_, PLANS[amount % len(PLANS)]),
            "stay": Choose(round_, stay=True),
            "leave": Choose(round_, stay=False),
            "back": Back(round_, seat=amount),
        }
        return actions[self.verb]

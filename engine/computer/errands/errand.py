"""A plan is a string of errands: go somewhere, and do one thing there."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct

from engine.box.cards import Card
from engine.computer.knowledge.travel_costs import Place
from engine.computer.mind import ReasonCode
from engine.computer.outlook import Outlook
from engine.computer.sketch import Sketch
from engine.core.questions import ActionVerb, Choice, Seat

Act: TypeAlias = Callable[[Outlook, Sketch], object]


class Errand(Struct, gc=False):
    reason: ReasonCode
    place: Place | None = None  # None: anywhere
    verb: ActionVerb | None = None  # None: arriving is all there is to it
    act: Act | None = None
    ready: Callable[[Sketch], object] | None = None  # asked before setting out
    turn: int | None = None  # only while `Sketch.turns` is this: rivals and the train move on
    once: str = ""  # it cannot be run with this in `Sketch.done`
    card: Card = ""
    name: str = ""
    seat: Seat | None = None
    to: str = ""

    def is_begun_by(self, choice: Choice) -> bool:
        return (
            self.verb == ("buy" if choice.verb == "upgrade" else choice.verb)
            and (bool(self.card) or choice.seat == self.seat)  # a card asks for its target later
            and self.card in ("", choice.card)
            and self.name in ("", choice.name)
            and self.to in ("", choice.space)
            and not choice.boosts
        )

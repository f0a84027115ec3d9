"""Under `planned`, every seat's plan answers for it out of turn, as a person's would."""

from collections.abc import Sequence
from random import Random
from typing import get_args

from engine.cards import Card
from engine.faro import MAX_BETS, STAKES
from engine.plans import GAMBLES, Defence, Liking, Plan, Stance

_ARMS = ("stick_em_up", "derringer_swap", "derringer_cash", "carbine", "shootout", "quickdraw")


def random_plan(chance: Random, hand: Sequence[Card]) -> Plan:
    """Any plan that a person with this hand could make, short of "ask me instead"."""

    def some(things: Sequence[str]) -> tuple[str, ...]:
        return tuple(thing for thing in things if chance.random() < 0.5)

    def defence() -> Defence:
        return Defence(
            stance=chance.choice(get_args(Stance)),
            card=chance.choice(["", *hand]),
            arms=chance.choice([None, some(_ARMS)]),
        )

    return Plan(
        duel=defence(),
        rob=defence(),
        arrest=defence(),
        story=defence(),
        discard="lowest" if chance.random() < 0.5 else "stand_in",
        discard_first=some(hand),
        joins=tuple(gamble for gamble in GAMBLES if chance.random() < 0.8),
        stakes=tuple(chance.choices(STAKES, k=chance.randint(1, MAX_BETS))),
        stays=chance.random() < 0.5,
        keep=chance.choice([0, 0, 20, 60]),
        reward=chance.choice(get_args(Liking)),
    )

"""Standing orders: the short menu by which a plan is written at a table that asks people.

Such a plan starts by asking about everything, and each order settles one topic.
"""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

from msgspec.structs import replace

from engine.assist.plans import THREATS, TOPICS, Gamble, Liking, Plan, Stance
from engine.core.questions import Topic

Order: TypeAlias = Literal["decline", "join"] | Stance | Liking

ORDERS: Final[dict[Topic, tuple[Order, ...]]] = {
    "poker": ("decline", "join"),
    "faro": ("decline", "join"),
    "defend": ("stand_in", "highest", "lowest", "give_up"),
    "reward": ("stand_in", "money", "cards", "points"),
    "discard": ("stand_in", "lowest"),
    "npc": ("stand_in",),
    "event": ("stand_in",),
}
_GAMBLES: Final[dict[Topic, tuple[Gamble, ...]]] = {
    "poker": ("poker", "high_stakes"),
    "faro": ("faro",),
}
NO_ORDERS: Final = Plan(ask=TOPICS)


def with_orders(plan: Plan, orders: Mapping[Topic, Order]) -> Plan:
    plan = replace(plan, ask=tuple(topic for topic in plan.ask if topic not in orders))
    for topic, order in orders.items():
        if topic == "defend":
            plan = plan.defending(THREATS, stance=order, card="")
        elif order == "decline":
            plan = plan.joining(_GAMBLES[topic], joins=False)
        elif order == "join":
            plan = plan.always_joining(_GAMBLES[topic])
            plan = replace(plan, stakes=(10,), stays=True) if topic == "faro" else plan
        elif topic in ("reward", "discard"):
            plan = replace(plan, **{topic: order})
    return plan


def orders_in(plan: Plan) -> dict[Topic, Order]:
    """The orders that the plan already follows."""
    return {
        topic: order
        for topic, orders in ORDERS.items()
        for order in orders
        if with_orders(plan, {topic: order}) == plan
    }

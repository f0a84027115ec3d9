"""Standing orders: answers to out-of-turn questions, given in advance.

An order covers a whole visit, by its topic. Whatever else comes up in that visit is left to a
stand-in rather than to the player, so whether the game waits says nothing about their cards.
"""

from collections.abc import Callable
from typing import Final, Literal, TypeAlias

from engine.cards import RANKS
from engine.questions import Answer, Choice, Question, Topic
from engine.rewards import NOTHING, Reward, worth

Order: TypeAlias = Literal[
    "decline",
    "join",  # poker: a stand-in plays the hand. Faro: $10 on a shown rank, left for the bonus
    "highest",
    "lowest",
    "give_up",
    "money",
    "cards",
    "points",
    "stand_in",
]

ORDERS: Final[dict[Topic, tuple[Order, ...]]] = {
    "poker": ("decline", "join"),
    "faro": ("decline", "join"),
    "defend": ("stand_in", "highest", "lowest", "give_up"),
    "reward": ("stand_in", "money", "cards", "points"),
    "discard": ("stand_in", "lowest"),
    "npc": ("stand_in",),
    "event": ("stand_in",),
}

_LIKING: Final[dict[Order, Callable[[Reward], int]]] = {
    "money": lambda reward: reward.money,
    "cards": lambda reward: reward.cards,
    "points": lambda reward: reward.lp + reward.legendary + reward.mp + reward.wp + reward.gp,
}


def is_invitation(question: Question) -> bool:
    return question.kind in ("poker_join", "faro_join", "faro_seat")


def follow(order: Order, question: Question) -> Answer | None:
    """The order's answer, or None where a stand-in should think of one."""
    match order, question.kind:
        case "decline", "poker_join" | "faro_join" | "faro_seat":
            return question.default
        case "join", "poker_join" | "faro_seat":
            return _first(question, "join") or question.default
        case "join", "faro_join" | "faro_bet":
            return _small_bet(question)
        case "join", "faro_second":
            return question.default
        case "join", "faro_plan" | "faro_bonus":
            return _first(question, "stay")
        case "give_up", "fight_card":
            return _first(question, "give_up")
        case "give_up", _:
            return question.default
        case "highest" | "lowest", "fight_card" | "discard":
            return _by_rank(question, highest=order == "highest")
        case "money" | "cards" | "points", "reward":
            return _by_liking(question, _LIKING[order])
    return None


def order_for(question: Question, answer: Answer) -> Order | None:
    """The order that would have given this answer, to offer as "always do this"."""
    orders = ORDERS.get(question.topic, ())
    return next((o for o in orders if sorted(follow(o, question) or ["?"]) == sorted(answer)), None)


def _first(question: Question, verb: str) -> Answer | None:
    return next(((choice.key,) for choice in question.choices if choice.verb == verb), None)


def _small_bet(question: Question) -> Answer:
    bets = [c for c in question.choices if c.verb == "bet" and c.name in question.cards]
    return (min(bets, key=lambda choice: choice.amount).key,) if bets else question.default


def _by_rank(question: Question, *, highest: bool) -> Answer | None:
    cards = [choice for choice in question.choices if choice.verb == "pick_card"]
    cards.sort(key=lambda choice: RANKS.index(choice.card[:-1]), reverse=highest)
    if len(cards) < question.fewest:
        return None
    return tuple(choice.key for choice in cards[: question.fewest])


def _by_liking(question: Question, liking: Callable[[Reward], int]) -> Answer:
    def appeal(choice: Choice) -> tuple[int, int]:
        reward = choice.reward or NOTHING
        return liking(reward), worth(reward)

    return (max(question.choices, key=appeal).key,)

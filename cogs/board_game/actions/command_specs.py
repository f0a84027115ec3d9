"""Which choices each action command stands for."""

from typing import Final, NamedTuple

from engine.questions import ActionVerb, Choice, Kind, Question


class CommandSpec(NamedTuple):
    verbs: tuple[ActionVerb, ...]  # with no option given, the first that is legal
    follow_ups: tuple[Kind, ...] = ()  # later questions that it answers too
    excuses: int = 1  # a refusal gives the reason of one of the first so many verbs
    obvious: bool = False  # with no option given, it takes the most of its first legal verb

    def choices(self, question: Question) -> list[Choice]:
        if question.kind in self.follow_ups or not self.verbs:
            return list(question.choices)
        if question.kind != "action":
            return []
        return [choice for verb in self.verbs for choice in question.choices if choice.verb == verb]


ANSWER: Final = CommandSpec(())
MOVE: Final = CommandSpec(("move",), ("destination", "boost", "start_space"))
TRAVEL: Final = CommandSpec(("rail", "trail"), excuses=2)
WORK: Final = CommandSpec(("work",))
SHOP: Final = CommandSpec(("buy", "upgrade"), ("shop",), excuses=2)
PROSPECT: Final = CommandSpec(("prospect",))
DEPOSIT: Final = CommandSpec(("deposit",), obvious=True)
HEIST: Final = CommandSpec(("heist_bank", "heist_train"), excuses=2)
REVEL: Final = CommandSpec(("revel",))
HEAL: Final = CommandSpec(("heal",))
CATTLE: Final = CommandSpec(("cattle", "longhorn"), ("deliver",))
FRONTIER: Final = CommandSpec(("frontier",), ("frontier",))
FIGHT: Final = CommandSpec(("duel", "arrest", "rob"), ("attack", "fight_card", "loot", "livestock"))
USE: Final = CommandSpec(
    ("use_card", "use_item", "use_ability", "equip", "take_disc"),
    (
        "may",
        "arm",
        "react",
        "boost",
        "reroll",
        "equip",
        "target",
        "shakedown",
        "scout",
        "story_disc",
        "goal",
    ),
)
POKER: Final = CommandSpec(
    ("poker", "high_stakes"),
    ("poker_join", "poker_cards", "poker_stay", "dealer_cards"),
    obvious=True,
)
FARO: Final = CommandSpec(
    ("faro",), ("faro_seat", "faro_join", "faro_bet", "faro_second", "faro_plan", "faro_bonus")
)
CHALLENGE: Final = CommandSpec(("challenge",))
END_TURN: Final = CommandSpec(("end_turn",))


def formality(question: Question) -> Choice | None:
    """The answer implied by typing an action too early: income in cash, or done shopping.

    Neither shows the player anything new, so Undo can take it back.
    """
    if question.kind == "shop":
        return next((choice for choice in question.choices if choice.verb == "pass"), None)
    if question.kind == "income":
        return next((c for c in question.choices if c.reward and not c.reward.cards), None)
    return None

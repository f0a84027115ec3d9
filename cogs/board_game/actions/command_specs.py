"""The action commands, and which choices each stands for."""

from typing import Final, NamedTuple

from engine.assist.shortcuts import FARO_KINDS
from engine.core.questions import ActionVerb, Choice, Question, QuestionKind


class CommandSpec(NamedTuple):
    message: str  # that names and describes it
    option: str  # of free text, if it has one
    verbs: tuple[ActionVerb, ...]  # with no option given, the first that is legal
    follow_ups: tuple[QuestionKind, ...] = ()  # later questions that it answers too
    excuses: int = 1  # a refusal gives the reason of one of the first so many verbs
    obvious: bool = False  # with no option given, it takes the most of its first legal verb
    required: bool = False  # the option

    def choices(self, question: Question) -> list[Choice]:
        if question.kind in self.follow_ups or not self.verbs:
            return list(question.choices)
        if question.kind != "action":
            return []
        return [choice for verb in self.verbs for choice in question.choices if choice.verb == verb]


_POWERS_ASK: Final = (
    "may", "arm", "react", "boost", "reroll", "equip", "target", "shakedown", "scout", "story_disc",
    "goal",
)  # fmt: skip
_FIGHTS_ASK: Final = ("attack", "fight_card", "loot", "livestock")
_POKER_ASKS: Final = ("poker_join", "poker_cards", "poker_stay", "dealer_cards")
_RIDES_ASK: Final = ("destination", "boost", "start_space")
_USES: Final = ("use_card", "use_item", "use_ability", "equip", "take_disc")

MOVE: Final = CommandSpec("command-move", "to", ("move",), _RIDES_ASK, required=True)
SHOP: Final = CommandSpec("command-shop", "item", ("buy", "upgrade"), ("shop",), 2, required=True)
USE: Final = CommandSpec("command-use", "what", _USES, _POWERS_ASK, required=True)
SPECS: Final = (
    CommandSpec("command-answer", "choice", (), required=True),
    MOVE,
    CommandSpec("command-travel", "to", ("rail", "trail"), excuses=2),
    CommandSpec("command-work", "", ("work",)),
    SHOP,
    CommandSpec("command-prospect", "", ("prospect",)),
    CommandSpec("command-deposit", "nuggets", ("deposit",), obvious=True),
    CommandSpec("command-heist", "target", ("heist_bank", "heist_train"), excuses=2),
    CommandSpec("command-revel", "points", ("revel",)),
    CommandSpec("command-heal", "", ("heal",)),
    CommandSpec("command-cattle", "choice", ("cattle", "longhorn"), ("deliver",)),
    CommandSpec("command-frontier", "cards", ("frontier",), ("frontier",)),
    CommandSpec("command-fight", "choice", ("duel", "arrest", "rob"), _FIGHTS_ASK),
    USE,
    CommandSpec("command-poker", "choice", ("poker", "high_stakes"), _POKER_ASKS, obvious=True),
    CommandSpec("command-faro", "choice", ("faro",), ("faro_seat", *FARO_KINDS)),
    CommandSpec("command-challenge", "", ("challenge",)),
    CommandSpec("command-endturn", "", ("end_turn",)),
)


def formality(question: Question) -> Choice | None:
    """The answer implied by typing an action too early: income in cash, or done shopping.

    Neither shows the player anything new, so Undo can take it back.
    """
    if question.kind == "shop":
        return next((choice for choice in question.choices if choice.verb == "pass"), None)
    if question.kind == "income":
        return next((c for c in question.choices if c.reward and not c.reward.cards), None)
    return None

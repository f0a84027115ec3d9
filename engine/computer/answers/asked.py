"""The argument of every answering function: the question, the outlook and some helpers."""

from collections.abc import Callable, Iterable
from functools import cached_property
from random import Random

from engine.box.rewards import NOTHING, Reward, worth
from engine.computer.effects import take
from engine.computer.knowledge.expected_reward import ExpectedReward
from engine.computer.learned.verdict import worth_of_holdings
from engine.computer.mind import Decision, Reason, ReasonCode
from engine.computer.outlook import Outlook
from engine.computer.planner import Planner
from engine.computer.sketch import Sketch
from engine.core.questions import Choice, Question, Verb
from engine.core.views import PlayerView


class Asked:
    def __init__(self, outlook: Outlook, question: Question, seed: str) -> None:
        self.outlook = outlook
        self.question = question
        self._seed = seed

    @cached_property
    def chance(self) -> Random:
        return Random(self._seed)

    @cached_property
    def now(self) -> Sketch:
        """Copy it before changing it."""
        return self.outlook.sketch()

    def planner(self, start: Sketch | None = None) -> Planner:
        return Planner(self.outlook, start or self.now, self.chance)

    def offers(self, *verbs: Verb) -> list[Choice]:
        return [choice for choice in self.question.choices if choice.verb in verbs]

    def gain(self, expected: ExpectedReward, start: Sketch | None = None) -> float:
        before, after = worth_of_holdings(self.outlook, self.now), (start or self.now).copy()
        take(self.outlook, after, expected)
        return worth_of_holdings(self.outlook, after) + after.liking - before

    def pick(self, choices: Iterable[Choice], code: ReasonCode, odds: float = 0) -> Decision:
        keys = tuple(choice.key for choice in choices)
        return Decision(keys, Reason(code, amount=round(100 * odds)))

    def best(self, appeal: Callable[[Choice], float], code: ReasonCode = "best_value") -> Decision:
        """The most appealing choice. Passing, where that is one, has an appeal of nothing."""
        best = max(self.question.choices, key=lambda c: 0 if c.verb == "pass" else appeal(c))
        if best.verb == "pass":
            return self.pick([best], "not_worth_it")
        return Decision((best.key,), Reason(code, best.space, best.seat))

    def best_reward(self, appeal: Callable[[Choice], float]) -> Decision:
        best = max(self.question.choices, key=appeal)
        return self.pick([best], virtue_of(best.reward or NOTHING, self.outlook.me))

    def decline(self, code: ReasonCode = "not_worth_it") -> Decision:
        return Decision(self.question.default, Reason(code))


def virtue_of(reward: Reward, player: PlayerView | None = None) -> ReasonCode:
    """What speaks for a reward, leaving out what this player cannot receive."""
    barred = player is not None and player.wp > 0 and not reward.even_if_wanted
    full = player is not None and player.money >= player.money_limit
    virtues: list[tuple[bool, ReasonCode]] = [
        (worth(reward) < 0, "lesser_evil"),
        (reward.wp > 0, "wanted_point"),
        (reward.mp > 0 and not barred, "marshal_point"),
        (reward.gp > 0, "gambler_point"),
        (reward.lp > 0, "sure_lp"),
        (reward.legendary > 0, "legendary"),
        (reward.cards > 0, "cards"),
        (reward.money > 0 and not full, "money"),
    ]
    return next((code for applies, code in virtues if applies), "best_value")

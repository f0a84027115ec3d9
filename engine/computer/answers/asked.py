"""The argument of every answering function: the question, the outlook and some helpers."""

from collections.abc import Callable, Iterable
from functools import cached_property
from random import Random

from engine.box.cards import Card
from engine.box.rewards import NOTHING, Reward, worth
from engine.computer.effects import drop, take
from engine.computer.knowledge.expected_reward import ExpectedReward
from engine.computer.learned.verdict import worth_of_holdings
from engine.computer.mind import Decision, Reason, ReasonCode
from engine.computer.outlook import Outlook
from engine.computer.planner import Planner
from engine.computer.sketch import Sketch
from engine.core.questions import Choice, Question, Verb
from engine.core.views import PlayerView

_TIE_BREAK = 0.01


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
        now = self.outlook.sketch()
        if self.outlook.difficulty.weights is not None:
            whole, price = worth_of_holdings(self.outlook, now), self.outlook.card_worth
            now.keeping = {
                card: whole
                - worth_of_holdings(self.outlook, self._without(now, card))
                + _TIE_BREAK * price[card]
                for card in now.hand
            }
        return now

    @cached_property
    def card_costs(self) -> dict[Card, float]:
        """What playing each card in a fight or at poker would cost."""
        now, difficulty = self.now, self.outlook.difficulty
        costs = {card: now.keeping[card] for card in now.hand}
        if difficulty.weights is None:
            return {card: self.fading * cost for card, cost in costs.items()}
        if difficulty.thorough and self.outlook.view.turn and now.actions and len(now.hand) > 1:
            # The rest of the turn may have a use for it.
            plan = self._plan_from(now)
            for card in set(now.hand) - set((plan.turn_end or plan).hand):
                loss = plan.rank - self._plan_from(self._without(now, card)).rank
                costs[card] = max(loss, _TIE_BREAK * self.outlook.card_worth[card])
        return costs

    @property
    def fading(self) -> float:
        """At the very end, a card in the hand is worth next to nothing."""
        return min(1.0, max(_TIE_BREAK, self.now.clock / 3))

    def _without(self, sketch: Sketch, card: Card) -> Sketch:
        drop(self.outlook, sketch := sketch.copy(), card)
        return sketch

    def _plan_from(self, start: Sketch) -> Sketch:
        planner = self.planner(start)
        planner.begin_with(start.copy(), ())
        return planner.best_plan() or start

    @cached_property
    def _worth_now(self) -> float:
        return worth_of_holdings(self.outlook, self.now)

    def planner(self, start: Sketch | None = None) -> Planner:
        return Planner(self.outlook, start or self.now, self.chance)

    def offers(self, *verbs: Verb) -> list[Choice]:
        return [choice for choice in self.question.choices if choice.verb in verbs]

    def gain(self, expected: ExpectedReward, start: Sketch | None = None) -> float:
        after = (start or self.now).copy()
        take(self.outlook, after, expected)
        return worth_of_holdings(self.outlook, after) + after.liking - self._worth_now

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

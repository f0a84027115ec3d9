"""The questions that are answered by planning: what to do next, and where to go."""

from collections.abc import Iterator

from engine.computer.answers.asked import Asked, virtue_of
from engine.computer.answers.gear import better_gear, first_purchase
from engine.computer.effects import drop, spend, take
from engine.computer.mind import Decision, Reason
from engine.computer.outlook import Outlook
from engine.computer.planner import Legs
from engine.computer.sketch import Sketch
from engine.questions import Answer, Choice
from engine.rewards import NOTHING

_SCOUTING = 0.1  # a look at a token


def action(asked: Asked) -> Decision:
    outlook, now = asked.outlook, asked.now
    if better := better_gear(asked, asked.offers("equip")):
        return asked.pick([better], "best_value")
    finish = asked.pick(asked.offers("end_turn"), "wait")
    planner = asked.planner()
    planner.begin_here(asked.question.choices)
    planner.begin_by_moving(list(_legs(asked)))
    for choice in asked.offers("use_card"):
        if choice.name == "determination":
            sketch = now.copy()
            drop(outlook, sketch, choice.card)
            sketch.actions += 1
            planner.begin_with(sketch, (choice.key,), Reason("more_actions"))
            break
    decision = planner.decide() or finish
    if any(decision.answer == (choice.key,) for choice in asked.offers("buy", "upgrade")):
        return Decision(first_purchase(asked).answer, decision.reason)
    return decision


def income(asked: Asked) -> Decision:
    if not asked.outlook.difficulty.cunning:
        odds = asked.outlook.odds
        return asked.best_reward(lambda choice: asked.gain(odds.expect(choice.reward or NOTHING)))
    planner = asked.planner()
    for choice in asked.question.choices:
        if choice.reward:
            sketch = asked.now.copy()
            take(asked.outlook, sketch, asked.outlook.odds.expect(choice.reward))
            planner.begin_with(sketch, (choice.key,), Reason(virtue_of(choice.reward)))
    return planner.decide() or asked.decline("best_value")


def destination(asked: Asked) -> Decision:
    """A card or an ability moves the player."""
    start = asked.now.copy()
    start.actions += asked.question.about == "vendetta"  # the attack is free
    planner = asked.planner(start)
    planner.begin_by_moving(list(_rides(asked.outlook, start, asked.offers("space"), actions=0)))
    for choice in asked.offers("pass"):
        stay = start.copy()
        spend(asked.outlook, stay, 0)
        planner.begin_with(stay, (choice.key,), Reason("not_worth_it"))
    return planner.decide() or asked.decline("best_value")


def head_start(asked: Asked) -> Decision:
    """Y.B. Rowdy: is a free ride worth a card?"""
    paid = asked.now.copy()
    _drop_the_least(asked.outlook, paid)
    planner = asked.planner()
    planner.begin_with(asked.now.copy(), asked.question.default, Reason("not_worth_it"))
    yes = (asked.offers("yes")[0].key,)
    planner.begin_by_moving([Legs(paid, dict.fromkeys(asked.outlook.reach(3), yes), actions=0)])
    return planner.decide() or asked.decline()


def _rides(outlook: Outlook, start: Sketch, choices: list[Choice], actions: int) -> Iterator[Legs]:
    by_price: dict[tuple[tuple[str, ...], int], dict[str, Answer]] = {}
    for choice in choices:
        by_price.setdefault((choice.boosts, choice.cost), {})[choice.space] = (choice.key,)
    for (boosts, cost), ends in by_price.items():
        paid = start.copy()
        paid.money -= cost
        pay_for_steps(outlook, paid, boosts)
        yield Legs(paid, ends, actions)


def _legs(asked: Asked) -> Iterator[Legs]:
    outlook, now = asked.outlook, asked.now
    yield from _rides(outlook, now, asked.offers("move", "rail", "trail"), actions=1)
    powers = {choice.name: choice for choice in asked.offers("use_card", "use_ability")}
    for choice in powers.values():
        if spaces := _where_to(outlook, choice):
            paid = now.copy()
            if choice.card:
                drop(outlook, paid, choice.card)
            paid.extra += _SCOUTING * (choice.name == "scout")
            yield Legs(paid, dict.fromkeys(spaces, (choice.key,)))


def _where_to(outlook: Outlook, choice: Choice) -> list[str]:
    if choice.name == "saddle_up":
        barred = outlook.public.sheriff if outlook.me.wp else ""
        return sorted(outlook.odds.board.towns - {barred})
    if choice.name == "scout":
        return list(outlook.reach(3))
    return [outlook.public.train] if choice.name == "sundance_kid" else []


def pay_for_steps(outlook: Outlook, sketch: Sketch, boosts: tuple[str, ...]) -> None:
    if "sprint" in boosts and (card := outlook.holding(sketch.hand, "sprint")):
        drop(outlook, sketch, card)
    if "horse_step" in boosts:
        _drop_the_least(outlook, sketch)


def _drop_the_least(outlook: Outlook, sketch: Sketch) -> None:
    if sketch.hand:
        drop(outlook, sketch, min(sketch.hand, key=outlook.card_worth.__getitem__))

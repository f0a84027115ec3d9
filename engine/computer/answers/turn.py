"""The questions that are answered by planning: what to do next, and where to go."""

from collections.abc import Iterator, Sequence

from engine.computer.answers.asked import Asked, virtue_of
from engine.computer.answers.gear import better_gear, first_purchase
from engine.computer.effects import arrive, drop, spend, take
from engine.computer.mind import Decision, Reason
from engine.computer.outlook import Outlook
from engine.computer.planner import Legs, Planner
from engine.computer.prices import IMPOSSIBLE
from engine.computer.shopping import buy, wish_for
from engine.computer.sketch import Sketch
from engine.core.questions import Answer, Choice

_MOVES = ("move", "rail", "trail")
_SCOUTING = 0.1  # a look at a token


def action(asked: Asked) -> Decision:
    if better := better_gear(asked, asked.offers("equip")):
        return asked.pick([better], "best_value")
    decision = plan_actions(asked, asked.question.choices).decide() or asked.decline("wait")
    if any(decision.answer == (choice.key,) for choice in asked.offers("buy", "upgrade")):
        return Decision(first_purchase(asked).answer, decision.reason)
    return decision


def plan_actions(asked: Asked, choices: Sequence[Choice]) -> Planner:
    """A planner that has begun a plan with each of these choices that it has a use for."""
    outlook, now, planner = asked.outlook, asked.now, asked.planner()
    if now.nuggets > 1 and outlook.difficulty.steadfast:
        choices = [choice for choice in choices if choice.verb == "deposit"] or choices
    for choice in choices:
        if choice.verb == "end_turn":
            idle = now.copy()
            spend(outlook, idle, idle.actions)
            planner.begin_with(idle, (choice.key,), Reason("wait"))
    planner.begin_here(choices)
    if outlook.difficulty.weights is not None and now.actions == 1:
        # Where a turn ends counts for itself: among Faro hosts, say, or out of harm's way.
        for choice in choices:
            if choice.verb == "move" and not choice.boosts:
                _ride_anyway(asked, planner, choice)
    planner.begin_by_moving(list(_legs(asked, choices)))
    for choice in choices:
        if choice.verb == "use_card" and choice.name == "determination":
            sketch = now.copy()
            drop(outlook, sketch, choice.card)
            sketch.actions += 1
            planner.begin_with(sketch, (choice.key,), Reason("more_actions"))
            break
    return planner


def worth_of_action(asked: Asked, choice: Choice) -> float | None:
    """The final score that the best plan beginning with it points to. None if there is none."""
    planner = plan_actions(asked, [choice])
    if choice.verb in _MOVES:
        _ride_anyway(asked, planner, choice)
    elif choice.verb in ("buy", "upgrade"):
        # The planner buys only bargains, and a person may buy anything.
        item, after = asked.outlook.odds.content.items[choice.name], asked.now.copy()
        buy(wish_for(asked.outlook, item, choice.verb == "upgrade"), after)
        spend(asked.outlook, after, 1)
        planner.begin_with(after, (choice.key,))
    return _worth(planner)


def worth_of_income(asked: Asked, choice: Choice) -> float | None:
    return _worth(plan_rewards(asked, [choice]))


def _worth(planner: Planner) -> float | None:
    plan = planner.best_plan()
    return plan.rank if plan and plan.extra > -IMPOSSIBLE / 2 else None


def _ride_anyway(asked: Asked, planner: Planner, ride: Choice) -> None:
    """Also where it is on the way to no errand."""
    (legs,) = _rides(asked, asked.now, [ride], actions=1)
    arrive(asked.outlook, legs.paid, ride.space, by_move=legs.by_move)
    spend(asked.outlook, legs.paid, 1)
    planner.begin_with(legs.paid, (ride.key,))


def income(asked: Asked) -> Decision:
    return plan_rewards(asked, asked.question.choices).decide() or asked.decline("best_value")


def plan_rewards(asked: Asked, choices: Sequence[Choice]) -> Planner:
    outlook, planner = asked.outlook, asked.planner()
    for choice in choices:
        if choice.reward:
            sketch = asked.now.copy()
            take(outlook, sketch, outlook.odds.expect(choice.reward))
            spend(outlook, sketch, 0)  # it may have come with the turn's last action
            planner.begin_with(sketch, (choice.key,), Reason(virtue_of(choice.reward, outlook.me)))
    return planner


def destination(asked: Asked) -> Decision:
    """A card or an ability moves the player."""
    choices = asked.question.choices
    start = asked.now.copy()
    start.actions += asked.question.power == "vendetta"  # the attack is free
    planner = asked.planner(start)
    spaces = [choice for choice in choices if choice.verb == "space"]
    planner.begin_by_moving(list(_rides(asked, start, spaces, actions=0)))
    for choice in choices:
        if choice.verb == "pass":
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
    ends = dict.fromkeys(asked.outlook.reach(3), yes)
    planner.begin_by_moving([Legs(paid, ends, actions=0, by_move=False)])
    return planner.decide() or asked.decline()


def _rides(asked: Asked, start: Sketch, choices: list[Choice], actions: int) -> Iterator[Legs]:
    by_move = asked.question.kind == "action" or asked.question.stage == "extra_steps"
    by_price: dict[tuple[tuple[str, ...], int], dict[str, Answer]] = {}
    for choice in choices:
        by_price.setdefault((choice.boosts, choice.cost), {})[choice.space] = (choice.key,)
    for (boosts, cost), ends in by_price.items():
        paid = start.copy()
        paid.money -= cost
        pay_for_steps(asked.outlook, paid, boosts)
        yield Legs(paid, ends, actions, by_move)


def _legs(asked: Asked, choices: Sequence[Choice]) -> Iterator[Legs]:
    outlook, now = asked.outlook, asked.now
    yield from _rides(asked, now, [c for c in choices if c.verb in _MOVES], actions=1)
    powers = {c.name: c for c in choices if c.verb in ("use_card", "use_ability")}
    for choice in powers.values():
        if spaces := _where_to(outlook, choice):
            paid = now.copy()
            if choice.card:
                drop(outlook, paid, choice.card)
            paid.extra += _SCOUTING * (choice.name == "scout")
            yield Legs(paid, dict.fromkeys(spaces, (choice.key,)), by_move=not choice.card)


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
        drop(outlook, sketch, min(sketch.hand, key=sketch.keeping.__getitem__))

"""Mines, herds, the frontier, and the spaces that are worth a visit for what lies there."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from engine.box.cards import DECK, Card, frontier_worth
from engine.box.content import Deed
from engine.computer.effects import arrive, drop, take
from engine.computer.errands.errand import Errand
from engine.computer.errands.town import work
from engine.computer.goals import achieve
from engine.computer.knowledge.expected_reward import ExpectedReward
from engine.computer.outlook import Outlook
from engine.computer.sketch import Sketch

_UNSEEN_WORTH = 6.0  # of a card at the frontier, allowing for overpaying
_WORTH = {card: frontier_worth(card) for card in DECK}
_NOTHING = ExpectedReward()


def errands(outlook: Outlook) -> Iterator[Errand]:
    odds, public = outlook.odds, outlook.public
    place = odds.travel.place
    for mine in odds.places("mine"):
        yield Errand("prospect", mine, "prospect", _prospect, _has_room)
    for ranch in odds.places("ranch"):
        yield Errand("cattle", ranch, "cattle", _acquire, lambda s: not s.cattle)
    for yard in odds.stockyards.spaces:
        yield Errand("deliver", place(yard), ready=_is_driving)
    for space, kind in public.tokens.items():
        if kind == "longhorn":
            yield Errand("longhorn", place(space), "longhorn", _rope, once=space)
    for space in public.nuggets:
        yield Errand("nuggets", place(space), ready=_has_room, once=space)
    for space, cost in public.frontier.items():
        explore, ready = partial(_explore, cost), partial(_can_pay, cost)
        yield Errand("frontier", place(space), "frontier", explore, ready, once=space)
    yield from _for_goals(outlook)


def cheapest_payment(sketch: Sketch, hand: Sequence[Card], cost: int) -> tuple[Card, ...]:
    """LOC-8: the cards that can best be spared, or none if the hand falls short."""
    for most in (3, len(hand)):
        enough = [
            cards
            for count in range(1, most + 1)
            for cards in combinations(hand, count)
            if sum(map(frontier_worth, cards)) >= cost
        ]
        if enough:
            return min(enough, key=lambda cards: sum(map(sketch.keeping.__getitem__, cards)))
    return ()


def _for_goals(outlook: Outlook) -> Iterator[Errand]:
    board, place = outlook.odds.board, outlook.odds.travel.place
    for goal, spaces in outlook.goals:
        if spaces and goal.deed in (None, "move"):
            yield Errand("goal", place(*spaces), once=goal.id)
        elif goal.deed == "work":
            jobs = [space for space in spaces or board.spaces if board.spaces[space].location]
            yield Errand("goal", place(*jobs), "work", work, once=goal.id)
        elif goal.deed == "rail" or goal.deed == "trail":
            for start, end in (board.rail if goal.deed == "rail" else board.passes).items():
                cross = partial(_cross, goal.deed, end)
                yield Errand("goal", place(start), goal.deed, cross, once=goal.id, to=end)


def _has_room(sketch: Sketch) -> bool:
    return sketch.nuggets < sketch.nugget_limit - 0.5


def _is_driving(sketch: Sketch) -> bool:
    return bool(sketch.cattle) or sketch.longhorns > 0.5


def _prospect(outlook: Outlook, sketch: Sketch) -> None:
    die = outlook.odds.die
    dice = 2.6 if "miners_map" in outlook.powers else 2
    # Near the limit, a good roll is partly wasted.
    room = sketch.nugget_limit - sketch.nuggets
    sketch.nuggets += min(dice * die.nuggets, 0.82 * room)
    sketch.money = min(outlook.me.money_limit, sketch.money + 2 * die.money)
    achieve(outlook, sketch, "prospect")


def _acquire(outlook: Outlook, sketch: Sketch) -> None:
    sketch.cattle = outlook.odds.board.spaces[sketch.space].colour
    achieve(outlook, sketch, "acquire_cattle")


def _rope(outlook: Outlook, sketch: Sketch) -> None:
    sketch.longhorns += 1


def _can_pay(cost: int, sketch: Sketch) -> bool:
    return sum([_WORTH[card] for card in sketch.hand]) + _UNSEEN_WORTH * sketch.unseen >= cost


def _explore(cost: int, outlook: Outlook, sketch: Sketch) -> None:
    owed = float(cost)
    spare = sorted(sketch.hand, key=lambda card: sketch.keeping[card] / _WORTH[card])
    for card in spare:
        if owed > 0:
            owed -= _WORTH[card]
            drop(outlook, sketch, card)
    if owed > _UNSEEN_WORTH * sketch.unseen:
        return
    if owed > 0:
        sketch.unseen = max(0, sketch.unseen - owed / _UNSEEN_WORTH - 0.3)
    odds = outlook.odds
    prize = odds.frontier.get(cost - odds.board.spaces[sketch.space].number, _NOTHING)
    for seen in outlook.view.scouted:
        if seen.table == "frontier" and seen.space == sketch.space:
            prize = odds.expect(odds.content.frontier[seen.entry].reward)
    take(outlook, sketch, prize)
    achieve(outlook, sketch, "frontier")


def _cross(deed: Deed, end: str, outlook: Outlook, sketch: Sketch) -> None:
    if deed == "rail":
        take(outlook, sketch, ExpectedReward(money=-10))
    arrive(outlook, sketch, end)
    achieve(outlook, sketch, deed)

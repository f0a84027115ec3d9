"""Buying, picking and equipping items."""

from collections.abc import Sequence

from engine.computer.answers.asked import Asked
from engine.computer.mind import Decision
from engine.computer.outlook import Outlook
from engine.computer.shopping import Shopper, gain_from, wish_for
from engine.computer.sketch import Sketch
from engine.core.questions import Choice
from engine.powers import POWERS


def first_purchase(asked: Asked) -> Decision:
    return _purchase(asked, asked.now.copy()) or asked.pick(
        asked.offers("buy", "upgrade")[:1], "bargain"
    )


def shop(asked: Asked) -> Decision:
    sketch = asked.now.copy()
    sketch.actions += 1  # as when the visit was planned
    return _purchase(asked, sketch) or asked.decline()


def _purchase(asked: Asked, sketch: Sketch) -> Decision | None:
    offers = {choice.name: choice for choice in asked.offers("buy", "upgrade")}
    basket = Shopper(asked.outlook, offers).basket(sketch)
    return asked.pick([offers[basket[0].item.id]], "bargain") if basket else None


def gift(asked: Asked) -> Decision:
    """An item, or an upgrade, for nothing."""
    items = asked.outlook.odds.content.items

    def appeal(choice: Choice) -> float:
        item = items[choice.name]
        wish = wish_for(asked.outlook, item, upgraded=item.upgraded is not None)
        return gain_from(wish, asked.now) + wish.learned + item.price / 1000

    return asked.best(appeal)


def equip(asked: Asked) -> Decision:
    if _is_better(asked.outlook, asked.question.entry):
        return asked.pick(asked.offers("yes"), "best_value")
    return asked.pick(asked.offers("pass"), "not_worth_it")


def better_gear(asked: Asked, offers: Sequence[Choice]) -> Choice | None:
    better = [choice for choice in offers if _is_better(asked.outlook, choice.name)]
    return max(better, key=lambda choice: _merit(asked.outlook, choice.name), default=None)


def _is_better(outlook: Outlook, item: str) -> bool:
    me = outlook.me
    active = me.mount if outlook.odds.content.items[item].kind == "mount" else me.weapon
    return not active or _merit(outlook, item) > _merit(outlook, active)


def _merit(outlook: Outlook, item: str) -> float:
    me = outlook.me
    side = outlook.side(me, item) if item in me.items else outlook.odds.content.items[item].basic
    spared = max(0, min(me.nuggets - 4, side.nugget_limit))  # nuggets only it can carry
    perks = sum(POWERS[power].worth for power in side.powers)
    return side.speed + 0.8 * side.edge + 2 * spared + perks

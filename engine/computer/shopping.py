"""What is worth buying."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from engine.box.content import Item, Traits
from engine.computer import prices
from engine.computer.effects import trigger
from engine.computer.goals import achieve
from engine.computer.learned.verdict import worth_of_gear
from engine.computer.outlook import Outlook
from engine.computer.sketch import Sketch
from engine.powers import POWERS

BIG_SPEND = 80  # the story trigger
_MOST_MISC = 3
_FOR_A_GOAL = 1.0
_POCKET = 20.0  # two bets at Faro


class Wish(NamedTuple):
    """An item to buy, to upgrade, or both."""

    item: Item
    upgraded: bool
    price: int
    lp: int
    side: Traits
    perks: float  # over those of whatever it would replace
    learned: float = 0.0  # by how much `hard` has found it better than that


def wish_for(outlook: Outlook, item: Item, upgraded: bool) -> Wish:
    me = outlook.me
    side = item.upgraded if upgraded and item.upgraded else item.basic
    active = {"weapon": me.weapon, "mount": me.mount}.get(item.kind)
    perks = _perks(outlook, side) - (_perks(outlook, outlook.side(me, active)) if active else 0)
    if item.id not in me.items:
        gained = item.when_gained
        perks += outlook.unseen_card * gained.cards + 0.7 * min(me.wounds, gained.heal)
    names = {item.id, item.kind, *(f"{name}+" for name in (item.id, item.kind) if upgraded)}
    for goal, _ in outlook.goals:
        if any(
            name in names and not outlook.owns(name) for name in (goal.holding.item, goal.costs)
        ):
            perks += _FOR_A_GOAL
    price = item.price * ((item.id not in me.items) + upgraded)
    wish = Wish(item, upgraded, price, item.lp * upgraded, side, perks)
    if (weights := outlook.difficulty.weights) is None:
        return wish
    buy(wish, after := outlook.sketch())
    return wish._replace(learned=worth_of_gear(outlook, weights, after))


def gain_from(wish: Wish, sketch: Sketch) -> float:
    """In LP, before the price."""
    clock, side = sketch.clock, wish.side
    use = prices.PERKS * wish.perks * min(1, (clock - 1) / 12)
    if wish.item.kind == "mount":
        use += clock * (_speed(side.speed) - _speed(sketch.speed))
    elif wish.item.kind == "weapon":
        use += clock * prices.EDGE * (side.edge - sketch.edge)
    return wish.lp + max(0, use)


class Shopper:
    def __init__(self, outlook: Outlook, stock: Iterable[str]) -> None:
        self._outlook = outlook
        self._stock = stock

    def basket(self, sketch: Sketch) -> list[Wish]:
        """Buy, on the sketch, the best bargain and then the next, for as long as there are any."""
        bought: list[Wish] = []
        misc = self._misc_owned
        wishes = [wish for wish in self._wishes if wish.item.id not in sketch.done]
        while wishes := [
            wish
            for wish in wishes
            if wish.price <= sketch.money and (misc < _MOST_MISC or wish.item.kind != "misc")
        ]:
            nets = [gain_from(w, sketch) + w.learned - self._cost(w, sketch) for w in wishes]
            if max(nets) <= 0:
                break
            best = wishes[nets.index(max(nets))]
            buy(best, sketch)
            bought.append(best)
            misc += best.item.kind == "misc"
            wishes = [
                wish
                for wish, net in zip(wishes, nets, strict=True)
                if net > 0 and wish.item is not best.item
            ]
        return bought

    def _cost(self, wish: Wish, sketch: Sketch) -> float:
        """In LP. An empty purse cannot gamble, so its last dollars are dearer."""
        if sketch.clock <= 3:
            return 1 / 60 * wish.price
        last = min(_POCKET, sketch.money) - min(_POCKET, sketch.money - wish.price)
        return prices.DOLLAR * (1.1 * wish.price + prices.POCKET_MONEY * last)

    def visit(self, outlook: Outlook, sketch: Sketch) -> None:
        bought = self.basket(sketch)
        if not bought:
            sketch.extra -= prices.IMPOSSIBLE
        if sum([wish.price for wish in bought]) >= BIG_SPEND:
            trigger(outlook, sketch, "spend")
        for wish in bought:
            if wish.item.id not in outlook.me.items:
                achieve(outlook, sketch, "buy")
            if wish.upgraded:
                achieve(outlook, sketch, "upgrade")

    @cached_property
    def _misc_owned(self) -> int:
        items = self._outlook.odds.content.items
        return sum(items[item].kind == "misc" for item in self._outlook.me.items)

    @cached_property
    def _wishes(self) -> list[Wish]:
        owned, items = self._outlook.me.items, self._outlook.odds.content.items
        return [
            wish_for(self._outlook, items[name], upgraded)
            for name in self._stock
            for upgraded in (False, True)
            if (items[name].upgraded and not owned.get(name) if upgraded else name not in owned)
        ]


def buy(wish: Wish, sketch: Sketch) -> None:
    item, side, clock = wish.item, wish.side, sketch.clock
    gain = gain_from(wish, sketch)
    # The appraisal prices speed and edge itself.
    if side.speed > sketch.speed:
        gain -= clock * (_speed(side.speed) - _speed(sketch.speed))
        sketch.speed = side.speed
        sketch.nugget_limit = max(sketch.nugget_limit, 4 + side.nugget_limit)
    if side.edge > sketch.edge:
        gain -= clock * prices.EDGE * (side.edge - sketch.edge)
        sketch.edge = side.edge
    sketch.extra += gain
    sketch.upgrades += wish.lp
    sketch.gear += gain - wish.lp
    sketch.money -= wish.price
    sketch.done += (item.id, item.kind)
    if wish.upgraded:
        sketch.done += (f"{item.id}+", f"{item.kind}+")


def _speed(speed: int) -> float:
    return prices.SPEED[min(speed, len(prices.SPEED) - 1)]


def _perks(outlook: Outlook, side: Traits) -> float:
    perks = sum(POWERS[power].worth for power in side.powers)
    digging = outlook.leaning == "prospector"
    perks += outlook.taste.haste * max(0, side.speed - 2)
    perks += (0.3 if digging else 0.1) * side.nugget_limit
    perks += 0.7 * (digging and "miners_map" in side.powers)
    return perks + 0.5 * (outlook.leaning == "gambler" and "ten_gallon" in side.powers)

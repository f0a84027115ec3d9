"""The bank, the stores, the cabaret, the doctor and honest work."""

from collections.abc import Iterator

from engine.computer.effects import drop, take, trigger
from engine.computer.errands.errand import Errand
from engine.computer.goals import achieve
from engine.computer.knowledge.expected_reward import ExpectedReward
from engine.computer.outlook import Outlook
from engine.computer.shopping import BIG_SPEND, Shopper
from engine.computer.sketch import Sketch

_WAGE = ExpectedReward(money=10)


def errands(outlook: Outlook) -> Iterator[Errand]:
    odds, public = outlook.odds, outlook.public
    fools_gold = bool(outlook.holding(outlook.view.hand, "fools_gold"))
    yield Errand("deposit", odds.bank, "deposit", _deposit, lambda s: s.nuggets > 0.9 or fools_gold)
    for place in odds.places("cabaret"):
        yield Errand("revel", place, "revel", _revel, lambda s: s.money >= 30)
    for place in odds.places("doctor"):
        yield Errand("heal", place, "heal", _heal, lambda s: s.wounds > 0.7 and s.money >= 10)
    for location, stock in public.stocks.items():
        visit = Shopper(outlook, stock).visit
        for place in odds.places(location):
            yield Errand("shop", place, "buy", visit, lambda s: s.money >= 10, once=location)

    def has_room(sketch: Sketch) -> bool:
        return sketch.money < outlook.me.money_limit

    if odds.board.spaces[outlook.me.space].location or outlook.me.space == public.train:
        yield Errand("work", odds.travel.place(outlook.me.space), "work", work, has_room)


def work(outlook: Outlook, sketch: Sketch) -> None:
    take(outlook, sketch, _WAGE)
    achieve(outlook, sketch, "work")


def _deposit(outlook: Outlook, sketch: Sketch) -> None:
    sold, sketch.nuggets = sketch.nuggets, 0.0
    sketch.liking += sold * outlook.likes.get("deposit", 0.0)
    while card := outlook.holding(sketch.hand, "fools_gold"):
        drop(outlook, sketch, card)
        sold += 1
    bonus = sold > 3.6 and "mule_deposit" in outlook.powers
    take(outlook, sketch, ExpectedReward(lp=sold + bonus, money=20 * sold))
    if sold:
        achieve(outlook, sketch, "deposit")


def _revel(outlook: Outlook, sketch: Sketch) -> None:
    bought = sketch.money // 30
    take(outlook, sketch, ExpectedReward(lp=bought, money=-30 * bought))
    if 30 * bought >= BIG_SPEND:
        trigger(outlook, sketch, "spend")
    achieve(outlook, sketch, "revel")


def _heal(outlook: Outlook, sketch: Sketch) -> None:
    take(outlook, sketch, ExpectedReward(money=-10, cards=sketch.wounds, wounds=-sketch.wounds))
    achieve(outlook, sketch, "heal")

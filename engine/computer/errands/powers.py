"""The Actions on cards, items and characters. Those that only move are in `answers.turn`."""

from collections.abc import Iterator
from functools import partial

from engine.box.cards import Card
from engine.computer.effects import WP, drop, hinder, take
from engine.computer.errands.attacks import attacks_on, with_vendetta
from engine.computer.errands.errand import Act, Errand
from engine.computer.knowledge.expected_reward import ExpectedReward
from engine.computer.knowledge.rivals import MANHUNT_STEPS
from engine.computer.mind import ReasonCode
from engine.computer.outlook import SHERIFF_WINS, Outlook
from engine.computer.shopping import Shopper
from engine.computer.sketch import Sketch
from engine.powers import POWERS


def errands(outlook: Outlook) -> Iterator[Errand]:
    for card in sorted(outlook.view.hand):
        yield from _of_card(outlook, card)
    if "provisions" in outlook.powers:
        eat = partial(take, expected=ExpectedReward(cards=1, wounds=-1))
        why: ReasonCode = "heal" if outlook.me.wounds else "cards"
        yield Errand(why, None, "use_item", eat, once="provisions", name="provisions")
    if "snake_oil" in outlook.powers:
        sell = partial(take, expected=outlook.odds.die)
        yield Errand("money", None, "use_item", sell, once="snake_oil", name="snake_oil")
    if "pat_garrett" in outlook.powers and (harm := outlook.best_arrest(6)):
        hunt = partial(take, expected=ExpectedReward(lp=SHERIFF_WINS, goods=harm))
        yield Errand(
            "manhunt",
            None,
            "use_ability",
            hunt,
            turn=outlook.turns,
            once="sheriff",
            name="pat_garrett",
        )


def _of_card(outlook: Outlook, card: Card) -> Iterator[Errand]:
    power, public = outlook.faces[card], outlook.public

    def errand(reason: ReasonCode, act: Act, turn: int | None = None, once: str = "") -> Errand:
        return Errand(reason, None, "use_card", act, lambda s: card in s.hand, turn, once, card)

    if (pays := POWERS[power].pays) and not pays.actions:  # those are in `answers.turn`
        expected = outlook.odds.expect(pays)
        reason: ReasonCode = (
            "money" if expected.money else "cards" if expected.cards else "best_value"
        )
        reason = "track_point" if expected.points else reason
        yield errand(reason, partial(_play, card, expected))
        if expected.points and not (outlook.difficulty.steadfast or outlook.me.wp):
            yield errand(reason, partial(_play, card, WP))
    elif power == "manhunt":
        if harm := outlook.best_arrest(MANHUNT_STEPS):
            yield errand("manhunt", partial(_manhunt, card, harm))
            return
        hunt = errand("manhunt_lp", partial(_manhunt, card, 0.0))
        hunt.ready = lambda s: card in s.hand and s.mp + s.wp > 0
        yield hunt
        if outlook.difficulty.weights and (harm := outlook.best_arrest(2 * MANHUNT_STEPS)):
            yield errand("sheriff_closer", partial(_manhunt_from_afar, card, harm))
    elif power == "outfit":
        store = Shopper(outlook, dict.fromkeys(public.general_store + public.trading_post))
        yield errand("shop", partial(_outfit, card, store), once="general_store")
    elif power == "vendetta" and outlook.view.turn:
        reach = outlook.reach(4)
        for rival in outlook.rivals:
            there = rival.space != outlook.me.space and rival.space in reach
            if there and rival.seat not in outlook.view.turn.attacked:
                for attack in attacks_on(outlook, rival):
                    yield Errand(
                        attack.reason,
                        outlook.odds.travel.place(outlook.me.space),
                        "use_card",
                        partial(with_vendetta, card, attack),
                        lambda s: card in s.hand and len(s.hand) > 1,
                        attack.turn,
                        attack.once,
                        card,
                        seat=rival.seat,
                    )


def _play(card: Card, expected: ExpectedReward, outlook: Outlook, sketch: Sketch) -> None:
    drop(outlook, sketch, card)
    take(outlook, sketch, expected)


def _manhunt(card: Card, harm: float, outlook: Outlook, sketch: Sketch) -> None:
    drop(outlook, sketch, card)
    sketch.lp += min(1, sketch.mp + sketch.wp)
    if sketch.turns == outlook.turns and "sheriff" not in sketch.done:
        sketch.done += ("sheriff",)
        hinder(sketch, harm)
        sketch.sheriff_off = 0 if harm else MANHUNT_STEPS


def _manhunt_from_afar(card: Card, harm: float, outlook: Outlook, sketch: Sketch) -> None:
    """Somebody has to move him the rest of the way: surely, with a second card and an action."""
    twice = sum([outlook.faces[held] == "manhunt" for held in sketch.hand]) > 1
    _manhunt(card, (0.8 if twice and sketch.actions > 1 else 0.3) * harm, outlook, sketch)


def _outfit(card: Card, store: Shopper, outlook: Outlook, sketch: Sketch) -> None:
    drop(outlook, sketch, card)
    store.visit(outlook, sketch)

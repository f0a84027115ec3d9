"""The Actions on cards, items and characters. Those that only move are in `answers.turn`."""

from collections.abc import Iterator
from functools import partial

from engine.cards import Card
from engine.computer.effects import WP, drop, take
from engine.computer.errands.attacks import attacks_on, with_vendetta
from engine.computer.errands.errand import Act, Errand
from engine.computer.expected_reward import ExpectedReward
from engine.computer.mind import ReasonCode
from engine.computer.outlook import Outlook
from engine.computer.shopping import Shopper
from engine.computer.sketch import Sketch

_PLAIN: dict[str, tuple[ReasonCode, ExpectedReward]] = {
    "payday": ("money", ExpectedReward(money=30)),
    "instincts": ("cards", ExpectedReward(cards=3)),
    "living_legend": ("track_point", ExpectedReward(points=1)),
}
_SHERIFF_WINS = 0.75


def errands(outlook: Outlook) -> Iterator[Errand]:
    for card in sorted(outlook.view.hand):
        yield from _of_card(outlook, card)
    if "provisions" in outlook.powers:
        eat = partial(_use_up, ExpectedReward(cards=1, wounds=-1))
        why: ReasonCode = "heal" if outlook.me.wounds else "cards"
        yield Errand(why, None, "use_item", eat, once="provisions", name="provisions")
    if "snake_oil" in outlook.powers:
        sell = partial(_use_up, outlook.odds.die)
        yield Errand("money", None, "use_item", sell, once="snake_oil", name="snake_oil")
    if "pat_garrett" in outlook.powers and (harm := _best_arrest(outlook, 6)):
        hunt = partial(_use_up, ExpectedReward(lp=_SHERIFF_WINS, goods=harm))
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
        return Errand(
            reason, None, "use_card", act, lambda s: card in s.hand, None, turn, once, card
        )

    if power in _PLAIN:
        reason, expected = _PLAIN[power]
        yield errand(reason, partial(_play, card, expected))
        if expected.points and outlook.difficulty.cunning and not outlook.me.wp:
            yield errand(reason, partial(_play, card, WP))
    elif power == "manhunt":
        harm = _best_arrest(outlook, 3)
        hunt = errand("manhunt" if harm else "manhunt_lp", partial(_manhunt, card, harm))
        if not harm:
            hunt.ready = lambda s: card in s.hand and s.mp + s.wp > 0
        yield hunt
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
                        attack.leaning,
                        attack.turn,
                        attack.once,
                        card,
                        seat=rival.seat,
                    )


def _best_arrest(outlook: Outlook, steps: int) -> float:
    """What setting the Sheriff on a rival is worth."""
    distance, sheriff = outlook.odds.board.distance, outlook.public.sheriff
    return max(
        (_SHERIFF_WINS if rival.hand_size > 1 else 1)
        * outlook.rivalry(rival.seat)
        * outlook.cost_of_arrest(rival)
        if rival.wp and 0 < distance(sheriff, rival.space) <= steps
        else 0
        for rival in outlook.rivals
    )


def _play(card: Card, expected: ExpectedReward, outlook: Outlook, sketch: Sketch) -> None:
    drop(outlook, sketch, card)
    take(outlook, sketch, expected)


def _use_up(expected: ExpectedReward, outlook: Outlook, sketch: Sketch) -> None:
    take(outlook, sketch, expected)


def _manhunt(card: Card, harm: float, outlook: Outlook, sketch: Sketch) -> None:
    drop(outlook, sketch, card)
    sketch.lp += min(1, sketch.mp + sketch.wp)
    if sketch.turns == outlook.turns and "sheriff" not in sketch.done:
        sketch.done += ("sheriff",)
        sketch.extra += harm


def _outfit(card: Card, store: Shopper, outlook: Outlook, sketch: Sketch) -> None:
    drop(outlook, sketch, card)
    store.visit(outlook, sketch)

"""Short cuts: one tap that gives several answers, and answers that need no tap at all.

The rules ask their questions one by one as ever. These functions only answer them, from what the
player can see.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, islice
from typing import Final, NamedTuple

from engine.assist.forecast import forecast
from engine.assist.likely_answers import frontier_payments
from engine.assist.plan_answers import usual_faro, usual_stakes
from engine.assist.plans import Plan
from engine.box.cards import Card, frontier_worth
from engine.box.content import Content
from engine.box.gear import MISC_LIMIT
from engine.core.questions import PASS, Answer, Choice, Question
from engine.core.views import PlayerView, SeatView
from engine.powers import PAID_FOR_A_DISC
from engine.rules.stories import DISCS
from engine.rules.turn import INCOME

#: What a turn begins with a pick of. A turn message offers them before the panel is opened.
INCOMES: Final = INCOME.choice
#: In `Shortcut.then`: the player's usual Faro.
USUAL: Final = "usual"
FARO_KINDS: Final = ("faro_join", "faro_bet", "faro_second", "faro_plan", "faro_bonus")
#: What playing a card may ask at once.
FOLLOW_UP_KINDS: Final = ("sheriff", "reward", "destination")


class Shortcut(NamedTuple):
    """An answer, and the keys that answer the questions which it leads to."""

    answer: Answer
    then: tuple[str, ...] = ()


class Basket(NamedTuple):
    """Things to buy and upgrade in one visit to a store."""

    keys: tuple[str, ...]
    cost: int
    misc: int  # new items that count toward the limit of LIM-1
    numbers: tuple[int, ...]  # of its parts in the list that `wares` gives

    @property
    def trip(self) -> Shortcut:
        return Shortcut(self.keys[:1], (*self.keys[1:], PASS.key))


def carry_on(question: Question, then: Sequence[str]) -> Answer | None:
    """What the rest of a short cut answers, if it covers the question."""
    offered = {choice.key for choice in question.choices}
    if question.kind in ("shop", *FOLLOW_UP_KINDS):
        return next(((key,) for key in then if key in offered), None)
    if question.kind == "frontier" and then and offered.issuperset(then):
        enough = sum(map(frontier_worth, then)) >= question.worth
        return tuple(dict.fromkeys(then)) if enough and len(set(then)) == len(then) else None
    return None


def usual_bets(plan: Plan, view: SeatView) -> Shortcut | None:
    """Opening or joining a game of Faro with the plan's bets, if the player can spare a stake."""
    question = view.question
    if question is None or not usual_stakes(plan, view.me.money):
        return None
    if question.kind in ("faro_join", "faro_bet"):
        return Shortcut(usual_faro(plan, view) or question.default, (USUAL,))
    return next((Shortcut((c.key,), (USUAL,)) for c in question.choices if c.verb == "faro"), None)


def part_of_faro(question: Question, plan: Plan) -> bool:
    """Whether the usual Faro answers it, as the plan would for a guest: bets, and a win's perks."""
    if question.kind in FARO_KINDS:
        return question.kind != "faro_join"
    # What a win asks. With or without a Jackpot card it must go the same way (TURN-7).
    perk = question.power == "jackpot" or (question.kind, question.cause) == ("reward", "gambler")
    return perk and "reward" not in plan.ask


def free_disc(content: Content, view: SeatView) -> Answer | None:
    """The story disc to place unasked: the only one on offer, if it commits the player to nothing.

    One that completes its story, costs a card or comes over from the other story is a decision.
    So is one that an ability pays for, since it could not be taken back.
    """
    question, me, stories = view.question, view.me, view.public.stories
    if question is None or question.kind != "story_disc" or question.power or view.turn is None:
        return None
    discs = [choice for choice in question.choices if choice.verb == "disc"]
    powers = content.characters[me.character].ability.powers if me.unlocked else ()
    if len(discs) != 1 or (view.turn.actions and not PAID_FOR_A_DISC.isdisjoint(powers)):
        return None
    story = stories[discs[0].amount]
    in_supply = sum(each.discs.count(me.seat) for each in stories) < DISCS
    return (discs[0].key,) if in_supply and len(story.discs) + 1 < story.needed else None


def safe_reroll(question: Question) -> Answer | None:
    """Gravel is worth nothing, so no other face is worse."""
    rerolls = (choice for choice in question.choices if choice.verb == "reroll")
    return next(((choice.key,) for choice in rerolls if choice.name == "gravel"), None)


def ends_turn_for_nothing(content: Content, view: SeatView, choice: Choice) -> bool:
    """Whether this is the turn's last action, and limits take away all that it pays."""
    if view.turn is None or view.turn.actions != 1 or choice.space:
        return False
    paid = forecast(content, view, choice)
    if paid is None or not paid.sure or not paid.lost or paid.options:
        return False
    return not any(amount > 0 for amount in paid.gains.values())


def wares(content: Content, me: PlayerView, question: Question) -> list[Basket]:
    """A basket for each item on offer, and another with its upgrade if the money reaches."""
    found: list[Basket] = []
    for choice in question.choices:
        if choice.verb not in ("buy", "upgrade"):
            continue
        item, new = content.items[choice.name], choice.verb == "buy"
        misc = int(new and item.kind == "misc")
        found.append(Basket((choice.key,), choice.cost, misc, (len(found),)))
        if new and item.upgraded and choice.cost + item.price <= me.money:
            both = choice.key, f"upgrade:{item.id}"
            found.append(Basket(both, choice.cost + item.price, misc, (len(found),)))
    return found


def combined(picked: Collection[Basket]) -> Basket:
    """An item picked both with and without its upgrade is bought once, with it."""
    by_item = {one.keys[0]: one for one in sorted(picked, key=lambda one: len(one.keys))}.values()
    keys = tuple(key for one in by_item for key in one.keys)
    numbers = tuple(number for one in by_item for number in one.numbers)
    cost, misc = sum(one.cost for one in by_item), sum(one.misc for one in by_item)
    return Basket(keys, cost, misc, numbers)


def room_for_misc(content: Content, me: PlayerView) -> int:
    return MISC_LIMIT - sum(content.items[name].kind == "misc" for name in me.items)


def every_trip(content: Content, me: PlayerView, on_offer: Sequence[Basket]) -> Iterator[Basket]:
    """Each basket that the player can pay for and carry, those of fewer items first."""
    room = room_for_misc(content, me)
    for size in range(1, len(on_offer) + 1):
        for picked in combinations(on_offer, size):
            basket = combined(picked)
            distinct = len(basket.keys) == sum(len(one.keys) for one in picked)
            if distinct and basket.cost <= me.money and basket.misc <= room:
                yield basket


def payments(hand: Sequence[Card], worth: int, most: int) -> list[tuple[Card, ...]]:
    """Up to `most` ways to pay for a frontier token with no card to spare."""
    cards = [Choice(card, "pick_card", card=card, amount=frontier_worth(card)) for card in hand]
    ways = islice(frontier_payments(cards, worth), most)
    return [tuple(choice.card for choice in way) for way in ways]

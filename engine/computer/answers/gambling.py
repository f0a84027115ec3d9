"""At the poker table and the Faro layout."""

from collections.abc import Sequence
from itertools import combinations

from engine.cards import Card
from engine.computer import prices
from engine.computer.answers.asked import Asked
from engine.computer.effects import GP
from engine.computer.mind import Decision
from engine.poker_hands import Category, best_hand, strength
from engine.questions import Choice

#: By how many categories two cards lift the shared three: the chance against one rival.
_LIFT = (0.1, 0.45, 0.78, 0.88, 0.94)


def join_poker(asked: Asked) -> Decision:
    """The ante buys a card and a share of the saloon's money, so any hand will do."""
    if joining := asked.offers("join"):
        return asked.pick(joining[:1], "good_game")
    return asked.decline()


def poker_cards(asked: Asked) -> Decision:
    outlook, question = asked.outlook, asked.question
    stake = asked.gain(GP) + 60 * prices.DOLLAR
    keeping = min(1, asked.now.clock / 3)

    def odds(pair: Sequence[Choice]) -> float:
        return _chance(asked, [choice.card for choice in pair])

    def appeal(pair: Sequence[Choice]) -> float:
        lucky = sum(outlook.faces[choice.card] == "lady_luck" for choice in pair)
        cost = sum(outlook.card_worth[choice.card] for choice in pair)
        return stake * odds(pair) + 0.75 * lucky - keeping * cost

    best = max(combinations(question.choices, question.most), key=appeal)
    return asked.pick(best, "poker_odds", odds(best))


def stay_or_fold(asked: Asked) -> Decision:
    """HIGH-2: $20 more, for a pot of a hundred, 1 GP and 1 LP."""
    odds = max(0.15, _chance(asked, asked.outlook.view.hand))
    stay, fold = asked.offers("stay"), asked.offers("fold")
    if stay and odds * (asked.gain(GP) + 1 + 100 * prices.DOLLAR) > 20 * prices.DOLLAR + 0.5:
        return asked.pick(stay, "poker_odds", odds)
    return asked.pick(fold, "lost_cause")


def _chance(asked: Asked, own: Sequence[Card]) -> float:
    shared = asked.question.cards
    wild = [card for card in own if asked.outlook.faces[card] == "cheat"]
    mine = best_hand(own, shared, wild).strength
    board = max(strength(three).category for three in combinations(shared, 3))
    lift = mine.category - board - 0.8 * (len(shared) > 3)
    if board == Category.PAIR:
        lift -= 0.4  # everybody has a second pair more easily
    chance = _LIFT[max(0, min(round(lift), len(_LIFT) - 1))]
    height = sum((value - 8) / 10**place for place, value in enumerate(mine.values))
    return chance + height * (0.03 if 0.3 < chance < 0.7 else 0.008)


def first_bet(asked: Asked) -> Decision:
    """FARO-7: only shown ranks pay. Two small bets win more GP than one large one."""
    return _bet(asked, asked.question.cards, 20 if asked.outlook.me.money >= 30 else 10)


def second_bet(asked: Asked) -> Decision:
    """On another rank than the first, since a rank pays its GP once."""
    return _bet(asked, asked.question.cards[1:], 20)


def _bet(asked: Asked, ranks: Sequence[str], most: int) -> Decision:
    bets = [c for c in asked.offers("bet") if c.name == ranks[0] and c.amount <= most]
    if not bets:
        return asked.decline()
    me = asked.outlook.me
    # A full purse cannot hold the winnings, and the GP come with any stake.
    size = min if me.money >= me.money_limit - 20 else max
    return asked.pick([size(bets, key=lambda choice: choice.amount)], "faro_odds")


def bonus_round(asked: Asked) -> Decision:
    """A shown rank that is still in has one chance in two of paying 3:1."""
    return asked.pick(asked.offers("stay"), "faro_stay")

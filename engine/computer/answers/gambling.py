"""At the poker table and the Faro layout."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations

from engine.box.cards import Card
from engine.box.faro import BONUS_ODDS, favourites
from engine.box.poker_hands import Strength
from engine.computer import prices
from engine.computer.answers.asked import Asked
from engine.computer.effects import GP
from engine.computer.knowledge.expected_reward import ExpectedReward
from engine.computer.knowledge.odds import poker_hand, poker_rivals
from engine.computer.mind import Decision
from engine.core.questions import Choice

_OPPONENTS_CARDS = 4
_GUEST_WINS = 0.42
#: FARO-4, FARO-6: what $1 on each of the four cards returns, if it is left to stand.
_RETURNS = (-1, 1, BONUS_ODDS, -1)
_STAKES = ((10, 0), (20, 0), (10, 10), (20, 10), (20, 20))


def join_poker(asked: Asked) -> Decision:
    """The ante buys a card and a share of the saloon's money, so any hand will do."""
    joining = asked.offers("join")
    if joining and (asked.outlook.difficulty.weights is None or _poker_pays(asked)):
        return asked.pick(joining[:1], "good_game")
    return asked.decline()


def _poker_pays(asked: Asked) -> bool:
    """Not with a full purse and no use for the point, say, or with only good cards to play."""
    card = asked.gain(ExpectedReward(cards=1))
    played = sorted([*asked.card_costs.values(), card])[:2]
    won = asked.gain(ExpectedReward(gp=1, money=60))
    lost = asked.gain(ExpectedReward(money=-10, cards=1))
    return card - sum(played) + _GUEST_WINS * won + (1 - _GUEST_WINS) * lost > 0


def poker_cards(asked: Asked) -> Decision:
    pairs = poker_plays(asked)
    best = max(pairs, key=lambda pair: pairs[pair][0])
    return asked.pick(best, "poker_odds", pairs[best][1])


def dealer_cards(asked: Asked) -> Decision:
    """The house's cards cost nothing to play, and the default is their best two."""
    return asked.decline("best_hand")


def poker_plays(asked: Asked) -> dict[tuple[Choice, ...], tuple[float, float]]:
    """For each way to pick the cards: its worth in LP, and its chance against one opponent."""
    outlook, question = asked.outlook, asked.question
    stake = asked.gain(GP) + 60 * prices.DOLLAR
    rivals = poker_rivals(outlook, question.cards, _OPPONENTS_CARDS)
    plays = {}
    for pair in combinations(question.choices, question.most):
        cards = [choice.card for choice in pair]
        chance = _chance(asked, cards, rivals)
        lucky = sum([outlook.faces[card] == "lady_luck" for card in cards])
        cost = sum([asked.card_costs[card] for card in cards])
        plays[pair] = (stake * chance + 0.75 * lucky - cost, chance)
    return plays


def stay_or_fold(asked: Asked) -> Decision:
    """HIGH-2: $20 more, for a pot of a hundred, 1 GP and 1 LP."""
    outlook, dollar = asked.outlook, prices.DOLLAR
    rivals = poker_rivals(outlook, asked.question.cards, _OPPONENTS_CARDS)
    # Two more cards are to come, and they even things out.
    chance = 0.15 + 0.65 * _chance(asked, outlook.view.hand, rivals)
    stay, fold = asked.offers("stay"), asked.offers("fold")
    if stay and chance * (asked.gain(GP) + 1 + 100 * dollar) > 20 * dollar + 0.5:
        return asked.pick(stay, "poker_odds", chance)
    return asked.pick(fold, "poor_hand" if stay else "no_choice", chance)


def _chance(asked: Asked, own: Sequence[Card], rivals: list[Strength]) -> float:
    mine = poker_hand(asked.outlook, own, asked.question.cards)
    # Half a win and half a loss are added, so that a sample never promises a sure thing.
    return (sum([mine >= theirs for theirs in rivals]) + 0.5) / (len(rivals) + 1)


def join_faro(asked: Asked) -> Decision:
    """Before any card is shown. Whichever they are, a bet on one pays on average."""
    joining = asked.offers("join")
    return asked.pick(joining[:1], "faro") if joining else asked.decline("no_choice")


def first_bet(asked: Asked) -> Decision:
    """FARO-7: only shown ranks pay. Two small bets win more GP than one large one."""
    ranks = favourites(asked.question.cards, asked.outlook.view.seat)
    if asked.outlook.difficulty.weights is not None:
        return _reckoned_bet(asked, ranks[0], 0)
    return _bet(asked, ranks, 20 if asked.outlook.me.money >= 30 else 10)


def second_bet(asked: Asked) -> Decision:
    """On another rank than the first, since a rank pays its GP once."""
    shown = favourites(asked.question.cards, asked.outlook.view.seat)
    backed = asked.question.backed or shown[:1]
    ranks = [rank for rank in shown if rank not in backed]
    if asked.outlook.difficulty.weights is not None:
        return _reckoned_bet(asked, ranks[0], 1)
    return _bet(asked, ranks, 20)


def _reckoned_bet(asked: Asked, rank: str, which: int) -> Decision:
    """One of the two stakes that do best over every order of the four cards."""
    purse, playing_on = asked.now.money, asked.outlook.view.turn and asked.now.actions

    @cache
    def gain(money: int, points: int) -> float:
        ruin = prices.RUIN * max(0, 20 - purse - money) / 15 if playing_on else 0
        return asked.gain(ExpectedReward(money=money, gp=points)) - ruin

    def worth(stakes: tuple[int, int]) -> float:
        first, second = stakes
        return sum(
            gain(first * one + second * other, (one > 0) + (second * other > 0))
            for one, other in permutations(_RETURNS, 2)
        )

    best = max([stakes for stakes in _STAKES if sum(stakes) <= purse], key=worth, default=(0, 0))
    bets = [c for c in asked.offers("bet") if (c.name, c.amount) == (rank, best[which])]
    if not bets or (asked.question.kind == "faro_join" and worth(best) <= 0):
        return asked.decline()
    return asked.pick(bets, "faro_odds")


def _bet(asked: Asked, ranks: Sequence[str], most: int) -> Decision:
    bets = [c for c in asked.offers("bet") if c.name == ranks[0] and c.amount <= most]
    if not bets:
        return asked.decline()
    bets.sort(key=lambda choice: choice.amount)
    me = asked.outlook.me
    # The GP come with any stake. A full purse cannot hold the winnings, and an empty one
    # cannot play again.
    stakes = 2 * bets[-1].amount - 10 * (asked.question.kind != "faro_second")
    small = me.money >= me.money_limit - 20 or me.money <= stakes
    return asked.pick([bets[0 if small else -1]], "faro_odds")


def bonus_round(asked: Asked) -> Decision:
    """A shown rank that is still in has one chance in two of paying 3:1."""
    backed = asked.question.backed
    if backed and not set(backed) & set(asked.question.cards):
        return asked.pick(asked.offers("leave"), "faro_leave")
    return asked.pick(asked.offers("stay"), "faro_stay")

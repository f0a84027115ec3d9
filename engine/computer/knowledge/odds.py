"""The chance of beating another player, from the cards that have and have not been seen."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random
from typing import Final

from engine.box.cards import LOWEST, VALUE, Card
from engine.box.poker_hands import Strength, best_hand
from engine.computer import prices
from engine.computer.knowledge.fight_deck import TOP
from engine.computer.outlook import Outlook
from engine.core.views import PlayerView

#: By value: how often a card is still in a hand after its owner's turn, against the average.
#: Kings are spent on actions at once, and Jacks, Queens and Aces are kept for fights.
_KEPT: Final = (0, 0, 1, 1.2, 1.5, 0.8, 1, 0.7, 0.6, 1.2, 0.8, 1.2, 1.5, 0.4, 1.2)
#: A trick may turn any fight.
SURE: Final = 0.97
_POKER_RIVALS: Final = 100  # hands sampled


def shares_of(cards: Iterable[Card]) -> dict[Card, float]:
    """How likely each of these is to be any one card of a rival's hand."""
    weights = {card: _KEPT[VALUE[card]] for card in cards}
    total = sum(weights.values())
    return {card: weight / total for card, weight in weights.items()}


def handicap(outlook: Outlook, rival: PlayerView, *, attacking: bool) -> int:
    """By how much one's card, edge included, must be higher than the rival's to win."""
    mine, theirs = (
        any(traits.wins_ties for traits in side)
        for side in (outlook.traits, outlook.traits_of(rival))
    )
    loses_ties = not attacking if mine == theirs else theirs
    return outlook.edge_of(rival) + loses_ties


def against_player(outlook: Outlook, rival: PlayerView, *, duel: bool) -> tuple[float, ...]:
    """By the value of the attacker's card, edge included: its chance against the rival's best."""
    if (key := (rival.seat, duel)) not in outlook.rival_odds:
        outlook.rival_odds[key] = _work_out(outlook, rival, duel)
    return outlook.rival_odds[key]


def _work_out(outlook: Outlook, rival: PlayerView, duel: bool) -> tuple[float, ...]:
    if not rival.hand_size:
        return (1.0,) * (TOP + 1)
    needed = handicap(outlook, rival, attacking=True)
    known = outlook.count.held_by(rival.seat)
    highest = max([VALUE[card] for card in known], default=0)
    shares = [0.0] * (TOP + 1)
    for card, share in shares_of(outlook.count.unseen).items():
        shares[VALUE[card]] += share
    effort = prices.DUEL_CARDS if duel else prices.RIVAL_CARDS
    hidden = effort * (rival.hand_size - len(known))
    below, chances = 0.0, []
    for value in range(TOP + 1):
        below += shares[value - needed] if value - needed >= LOWEST else 0
        chances.append(SURE * min(1.0, below) ** hidden if value - needed >= highest else 0.0)
    return tuple(chances)


def poker_hand(outlook: Outlook, own: Sequence[Card], shared: Sequence[Card]) -> Strength:
    wild = [card for card in own if outlook.faces[card] == "cheat"]
    return best_hand(own, shared, wild).strength


def poker_rivals(outlook: Outlook, shared: Sequence[Card], cards: int) -> list[Strength]:
    """The best that an opponent with so many cards makes of the shared ones, over sample deals."""
    pool = [card for card in outlook.count.unseen if card not in shared]
    suits = "".join(shared)
    chance, found = Random(suits), []
    known: dict[frozenset[object], Strength] = {}
    # A suit matters only where a flush is possible.
    kinds = {card: card if suits.count(card[-1]) > 2 else VALUE[card] for card in pool}
    for _ in range(_POKER_RIVALS if len(pool) > cards else 0):
        hands = []
        for pair in combinations(chance.sample(pool, cards), 2):
            key = frozenset((kinds[pair[0]], kinds[pair[1]]))
            if key not in known:
                known[key] = best_hand(pair, shared).strength
            hands.append(known[key])
        found.append(max(hands))
    return found

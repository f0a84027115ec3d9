"""Which fight card an NPC will play: by the odds, or by counting the cards that went under."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from engine.box.cards import ACE, VALUE
from engine.box.content import FightCard
from engine.core.npc_tactics import harm
from engine.core.occasions import FightKind
from engine.core.views import FightDraw

#: No card, whatever is added to it, is worth more than this in a fight.
TOP: Final = ACE + 8
TYPICAL_HAND: Final = 3

#: The chance of winning the second fight, when a 10 has voided the first.
REMATCH: Final = 0.5
#: How likely an NPC is to have held a card that seems better than the one it played.
_PASSED_OVER: Final = 0.1
_BALANCING_ROUNDS: Final = 3


class FightDeck:
    """The cards of one content. It hashes by identity, which makes it a cheap cache key."""

    def __init__(self, cards: Iterable[FightCard]) -> None:
        self.cards = list(cards)


class Npc(NamedTuple):
    """An NPC, as far as its choice of card goes."""

    kind: FightKind | None  # None: it plays its highest
    cards: int
    edge: int = 0


@lru_cache(maxsize=1024)
def ranking(deck: FightDeck, foe: Npc, hand_size: int, edge: int) -> list[FightCard]:
    """The card that this foe would least like to play comes first."""
    kind = foe.kind
    if kind is None:
        return sorted(deck.cards, key=lambda card: VALUE[card.id])
    return sorted(deck.cards, key=lambda card: harm(card, kind, foe.edge, hand_size, edge))


@lru_cache(maxsize=64)
def whereabouts(deck: FightDeck, draws: tuple[FightDraw, ...]) -> dict[str, list[float]]:
    """For each card, its chance of lying at each depth. The deck is never shuffled whole."""
    size = len(deck.cards)
    depths = {card.id: [1 / size] * size for card in deck.cards}
    for draw in draws:
        count = draw.count
        for card, held in _chance_held(deck, draw).items():
            left = 0.0 if card in draw.shown else 1.0
            row = depths[card]
            depths[card] = [p * held for p in row[:count]] + [p * left for p in row[count:]]
        for card, row in zip(list(depths), _balanced(list(depths.values())), strict=True):
            depths[card] = row[count:] + [sum(row[:count]) / count for _ in range(count)]
    return depths


def _chance_held(deck: FightDeck, draw: FightDraw) -> dict[str, float]:
    """For each card: how well it fits what was shown that it was among those drawn."""
    if len(draw.shown) == draw.count:
        return {card.id: float(card.id in draw.shown) for card in deck.cards}
    fits, fit = {}, 1.0
    for card in ranking(deck, Npc(draw.by, draw.count), TYPICAL_HAND, 0):
        fits[card.id] = fit
        if draw.by and card.id in draw.shown:
            fit = _PASSED_OVER
    return fits


def _balanced(rows: list[list[float]]) -> list[list[float]]:
    """Scale until each card is somewhere and each depth holds one card (Sinkhorn's method)."""
    for _ in range(_BALANCING_ROUNDS):
        rows = [[p / total for p in row] for row in rows for total in [sum(row) or 1.0]]
        totals = [sum(column) or 1.0 for column in zip(*rows, strict=True)]
        rows = [[p / total for p, total in zip(row, totals, strict=True)] for row in rows]
    return rows


def card_played(
    ranked: Sequence[FightCard], cards: int, drawn: Mapping[str, float]
) -> dict[str, float]:
    """Each card's chance of being the best of so many, given its chance of being `drawn`."""
    # ways[n]: the summed weight of all sets of n among the lesser cards.
    ways = [1.0] + [0.0] * cards
    best = {}
    for card in ranked:
        chance = min(max(drawn.get(card.id, 0.5), 0.001), 0.999)
        weight = chance / (1 - chance)
        best[card.id] = weight * ways[cards - 1]
        for count in range(cards, 0, -1):
            ways[count] += weight * ways[count - 1]
    return {card: weight / ways[cards] for card, weight in best.items()}


def chances_against(
    deck: Sequence[FightCard], played: Mapping[str, float], foe_edge: int
) -> list[float]:
    """By the value of the player's card, edge included: the chance of a win. The NPC wins ties."""
    steps = [0.0] * (TOP + 1)
    for card in deck:
        needed = min(TOP, VALUE[card.id] + foe_edge + 1)
        steps[needed] += played[card.id] * (REMATCH if card.voids else 1)
    for value in range(1, TOP + 1):
        steps[value] += steps[value - 1]
    return steps

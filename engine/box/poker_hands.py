"""POKER-3, POKER-4: ranking hands of up to five cards, some of them wild."""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import IntEnum
from functools import cache
from itertools import combinations, combinations_with_replacement
from operator import itemgetter
from typing import NamedTuple

from engine.box.cards import ACE, LOWEST, VALUE, Card, suit_of

FULL_HAND = 5
_WHEEL = (ACE, 5, 4, 3, 2)


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9


class Strength(NamedTuple):
    """Compares as the hands do. A missing kicker loses to any card."""

    category: Category
    values: tuple[int, ...]


class Hand(NamedTuple):
    strength: Strength
    own: tuple[Card, ...]
    shared: tuple[Card, ...]


_GROUPS = {
    (5,): Category.FIVE_OF_A_KIND,
    (4,): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3,): Category.THREE_OF_A_KIND,
    (2, 2): Category.TWO_PAIR,
    (2,): Category.PAIR,
    (): Category.HIGH_CARD,
}


def strength(cards: Sequence[Card], wild: Collection[Card] = ()) -> Strength:
    """A wild card counts as any rank and keeps its suit."""
    plain = [card for card in cards if card not in wild] if wild else cards
    fixed = sorted(map(VALUE.__getitem__, plain), reverse=True)
    flush = len(cards) == FULL_HAND == "".join(cards).count(suit_of(cards[0]))
    return _strength(tuple(fixed), len(cards) - len(fixed), flush)


def best_hand(own: Sequence[Card], shared: Sequence[Card], wild: Collection[Card] = ()) -> Hand:
    """The best two of `own` with the best three of `shared`. Only `own` cards can be wild."""
    options = []
    threes = list(combinations(shared, min(3, len(shared))))
    for two in combinations(own, min(2, len(own))):
        wilds = [card for card in two if card in wild] if wild else ()
        for three in threes:
            options.append((strength(two + three, wilds), two, three))
    return Hand(*max(options, key=itemgetter(0)))


@cache  # bounded: there are only about 12,000 sets of ranks
def _strength(values: tuple[int, ...], wilds: int, flush: bool) -> Strength:
    if wilds:
        return max(
            _strength(tuple(sorted(values + extra, reverse=True)), 0, flush)
            for extra in combinations_with_replacement(range(LOWEST, ACE + 1), wilds)
        )
    groups = Counter(values).most_common()
    category = _GROUPS[tuple(size for _, size in groups if size > 1)]
    if len(groups) == FULL_HAND and (values == _WHEEL or values[0] - values[-1] == FULL_HAND - 1):
        top = values[1] if values == _WHEEL else values[0]
        return Strength(Category.STRAIGHT_FLUSH if flush else Category.STRAIGHT, (top,))
    if flush and category < Category.FLUSH:
        return Strength(Category.FLUSH, values)
    return Strength(category, tuple(value for value, _ in groups))

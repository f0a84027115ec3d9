"""The evaluator against the treys library, and against brute force where treys cannot go.

ANTEUP_ALL_HANDS=1 compares all 2,598,960 five-card hands in place of a sample.
"""

import os
from collections import Counter
from itertools import combinations, pairwise, product
from random import Random

import treys

from engine.box.cards import DECK, RANKS, SUITS, VALUE
from engine.box.poker_hands import Category, best_hand, strength

CHEATS = ("2♥", "2♦")
TREYS = {
    card: treys.Card.new(card[:-1].replace("10", "T") + "shdc"[SUITS.index(card[-1])])
    for card in DECK
}
EVALUATOR = treys.Evaluator()


def five_card_hands():
    if os.environ.get("ANTEUP_ALL_HANDS"):
        return combinations(DECK, 5)
    chance = Random(1)
    # Narrow decks make the rare hands common: two suits for flushes, five ranks for the rest.
    decks = [DECK, [card for card in DECK if card[-1] in "♠♥"]]
    decks += [[c for c in DECK if c[:-1] in ("A", *RANKS)[low : low + 5]] for low in range(10)]
    sizes = [20_000, 10_000, *[1500] * 10]
    return (chance.sample(deck, 5) for deck, n in zip(decks, sizes, strict=True) for _ in range(n))


def test_five_card_hands_are_in_the_same_order_as_in_treys():
    """POKER-4"""
    pairs = {
        (EVALUATOR.evaluate([TREYS[card] for card in hand], []), strength(hand))
        for hand in five_card_hands()
    }
    best_first = sorted(pairs)
    assert {ours.category for _, ours in pairs} == set(Category) - {Category.FIVE_OF_A_KIND}
    assert all(one[0] < other[0] and one[1] > other[1] for one, other in pairwise(best_first))
    assert len(pairs) == 7462 if os.environ.get("ANTEUP_ALL_HANDS") else len(pairs) > 4000


def by_the_book(hand):
    """A slow ranking of any cards at all, repeats included, that shares no code with ours."""
    values = [VALUE[card] for card in hand]
    times = Counter(values)
    kickers = sorted(times, key=lambda value: (times[value], value), reverse=True)
    shape = sorted(times.values(), reverse=True)
    flush = len(hand) == 5 and len({card[-1] for card in hand}) == 1
    aces_low = [1 if value == 14 else value for value in values]
    tops = [
        max(run) for run in (values, aces_low) if sorted(run) == list(range(min(run), min(run) + 5))
    ]
    made = [
        (True, 0, kickers),
        (shape[0] == 2, 1, kickers),
        (shape[:2] == [2, 2], 2, kickers),
        (shape[0] == 3, 3, kickers),
        (tops, 4, tops[:1]),
        (flush, 5, sorted(values, reverse=True)),
        (shape == [3, 2], 6, kickers),
        (shape[0] == 4, 7, kickers),
        (flush and tops, 8, tops[:1]),
        (shape[0] == 5, 9, kickers),
    ]
    return max((category, tuple(order)) for holds, category, order in made if holds)


def with_every_rank(hand, wild):
    guises = [[rank + card[-1] for rank in RANKS] if card in wild else [card] for card in hand]
    return max(map(by_the_book, product(*guises)))


def test_a_wild_card_takes_its_best_rank_and_keeps_its_suit():
    """POKER-4"""
    chance = Random(2)
    plain = [card for card in DECK if card not in CHEATS]
    decks = (plain, [c for c in plain if c[-1] == "♥"], [c for c in plain if c[0] in "A345"])
    seen = set()
    for deck, wild, size in product(decks, (CHEATS[:1], CHEATS), (4, 5)):
        for _ in range(30 if len(wild) == 2 else 200):
            hand = [*wild, *chance.sample(deck, size - len(wild))]
            assert strength(hand, wild) == with_every_rank(hand, wild), hand
            seen.add(strength(hand, wild).category)
    assert seen == set(Category) - {Category.HIGH_CARD, Category.TWO_PAIR}


def test_four_cards_make_no_straight_or_flush():
    """POKER-3"""
    for ranks in product(RANKS, repeat=4):
        if list(ranks) == sorted(ranks):
            suited = len(set(ranks)) == 4
            hand = [rank + (SUITS[0] if suited else SUITS[n]) for n, rank in enumerate(ranks)]
            assert strength(hand) == by_the_book(hand), hand
    assert strength(["5♠", "6♠", "7♠", "8♠"]).category == Category.HIGH_CARD


def test_a_missing_kicker_loses_to_any_card():
    """POKER-3"""
    assert strength(["9♠", "9♥", "K♣", "4♦"]) < strength(["9♦", "9♣", "K♦", "4♠", "2♣"])


def test_a_hand_is_exactly_two_own_cards_and_three_shared_ones():
    """HIGH-4, POKER-4: a Cheat among the shared cards is a plain 2."""
    chance = Random(3)
    for _ in range(150):
        cards = [chance.choice(CHEATS), *chance.sample([c for c in DECK if c not in CHEATS], 7)]
        chance.shuffle(cards)
        own, shared = cards[:3], cards[3:]
        hands = [
            (*two, *three) for two in combinations(own, 2) for three in combinations(shared, 3)
        ]
        wild = set(CHEATS) & set(own)
        expected = max(with_every_rank(hand, wild) for hand in hands)
        assert best_hand(own, shared, CHEATS).strength == expected

"""What any rating model must do, on seeded random tables."""

from itertools import combinations
from random import Random

import pytest

from data.store.queries.placings import Placing
from services.server.ratings import newcomer, rate

TRIALS = range(300)


def career(chance):
    """Somebody's standing after a run of duels, of any length and luck."""
    own, luck = newcomer(1), chance.random()
    for _ in range(chance.choice([0, 1, 3, 10, 40])):
        places = (1, 2) if chance.random() < luck else (2, 1)
        own = rate([own, newcomer(2)], [Placing(0, place) for place in places])[0]
    return own


@pytest.fixture(scope="module")
def people():
    chance = Random(1)
    return [career(chance) for _ in range(60)]


def gains(before, places):
    placed = [Placing(0, place, "player" if place else "dropout") for place in places]
    return [new.rating - old.rating for old, new in zip(before, rate(before, placed), strict=True)]


def some_places(chance):
    scores = [chance.randrange(5) for _ in range(chance.randint(2, 6))]
    return [1 + sum(other > own for other in scores) for own in scores]


def test_among_equals_a_better_place_gains_more_and_a_shared_one_the_same(people):
    for chance in map(Random, TRIALS):
        places = some_places(chance)
        gained = gains([chance.choice(people)] * len(places), places)
        for (a, gain_a), (b, gain_b) in combinations(sorted(zip(places, gained, strict=True)), 2):
            assert gain_a == gain_b if a == b else gain_a > gain_b


def test_beating_more_people_never_pays_less(people):
    for chance in map(Random, TRIALS):
        table = chance.sample(people, 6) if chance.random() < 0.5 else [chance.choice(people)] * 6
        paid = [gains(table[:size], range(1, size + 1))[0] for size in range(2, 7)]
        assert paid == sorted(paid)


def test_a_sole_winner_never_loses_points(people):
    giant = newcomer(1)._replace(mu=70.0, sigma=0.5, rating=2680)
    for chance in map(Random, TRIALS):
        places = [1, *(place + 1 for place in some_places(chance)[:5])]
        table = [chance.choice([giant, chance.choice(people)]), *chance.sample(people, 5)]
        assert gains(table[: len(places)], places)[0] >= 0


def test_dropping_out_never_gains_and_never_beats_playing_on(people):
    for chance in map(Random, TRIALS):
        places = some_places(chance)
        table = chance.sample(people, len(places))
        places[2:] = [chance.choice([place, None]) for place in places[2:]]
        assert gains(table, [None, *places[1:]])[0] <= min(0, gains(table, places)[0])


def test_the_figures_for_newcomers():
    new = [newcomer(1)] * 6
    assert gains(new[:4], [1, 1, 3, 4]) == [80, 80, -13, -76]
    assert [gains(new[:size], range(1, size + 1))[0] for size in (2, 3, 4, 6)] == [37, 74, 112, 187]

"""The built-in content has the published counts, and says what is ours."""

from collections import Counter

import pytest
from msgspec import structs

from data.content import load_content
from engine.box.cards import DECK
from engine.options import ALTERNATES

BOX = load_content()
TABLES = {name: table for name, table in structs.asdict(BOX).items() if isinstance(table, dict)}
OURS = (
    "events", "encounters", "outlaws", "claim_jumpers", "high_rollers", "frontier", "stories",
    "goals",
)  # fmt: skip


def test_the_box_holds_the_published_number_of_everything():
    assert {name: len(table) for name, table in TABLES.items()} == {
        "regions": 9, "mesas": 2, "spaces": 111, "cards": 21, "fight_cards": 13, "items": 14,
        "characters": 20, "events": 22, "encounters": 8, "outlaws": 9, "claim_jumpers": 3,
        "high_rollers": 3, "frontier": 12, "cattle": 8, "stories": 40, "goals": 80,
        "man_in_black": 10,
    }  # fmt: skip
    assert Counter(BOX.supply.legendary) == {0: 3, 1: 7, 2: 10, 3: 4, 4: 3}
    assert Counter(BOX.supply.die) == {"nugget": 3, "tailings": 1, "dust": 1, "gravel": 1}
    assert (BOX.supply.longhorns, BOX.supply.bandits) == (6, 6)


def test_the_alternates_change_ten_of_the_52_cards():
    base, alternate = BOX.faces(()), BOX.faces(ALTERNATES)
    assert sorted(base) == sorted(DECK)
    assert {card for card in DECK if base[card] != alternate[card]} == {
        "5♥", "5♦", "7♣", "7♠", "8♣", "8♠", "9♥", "9♦", "10♣", "10♠",
    }  # fmt: skip


@pytest.mark.parametrize("table", OURS)
def test_every_face_of_our_own_is_marked_and_has_its_own_words_in_both_languages(table):
    entries = TABLES[table].values()
    assert {entry.source for entry in entries} == {"house"}
    assert all(entry.flavour["en"] != entry.flavour["de"] for entry in entries)
    for language in ("en", "de"):
        assert len({entry.title[language] for entry in entries}) == len(entries)


def test_a_face_that_is_partly_ours_says_which_part():
    mixed = [BOX.cards[name] for name in ALTERNATES]
    assert all(entry.source == "house" and entry.note for entry in mixed)


def test_every_character_is_published_and_ante_ups_eight_start_on_its_board():
    assert {character.source for character in BOX.characters.values()} == {"published"}
    starts = {each.id: each.starts for each in BOX.characters.values() if each.box == "ante_up"}
    store = ("B5", "B6", "B7")
    assert starts == {
        "fee_lee_wong": ("F21",), "soapy_smith": store, "maria_barcelo": store,
        "pat_garrett": ("B4",), "poker_alice": ("F17",), "seth_bullock": store,
        "sundance_kid": ("F1",), "curly_bill": ("F40",),
    }  # fmt: skip


def test_the_stories_have_the_published_spread():
    stories = BOX.stories.values()
    assert set(Counter(story.trigger for story in stories).values()) == {10}
    assert Counter(len(story.hideouts) for story in stories) == {0: 10, 1: 10, 2: 10, 3: 10}
    sheriff = Counter("to" if story.sheriff_to else story.sheriff_steps for story in stories)
    assert sheriff == {3: 34, 6: 3, "to": 3}
    assert Counter(story.fight for story in stories) == {0: 34, 3: 6}


def test_a_frontier_tokens_front_does_not_give_its_back_away():
    for number in {token.number for token in BOX.frontier.values()}:
        assert len({t.reward for t in BOX.frontier.values() if t.number == number}) >= 3


def test_every_character_has_four_different_goals():
    for character in BOX.characters:
        goals = [goal for goal in BOX.goals.values() if goal.character == character]
        assert len({(g.deed, g.at, g.holding, g.costs) for g in goals}) == len(goals) == 4

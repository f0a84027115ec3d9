"""Prompts, choices and refusals."""

import re
from typing import get_args

import pytest
from msgspec.structs import replace

from engine.core.questions import PASS, YES, ActionVerb, Choice, Question, Refusal, RefusalCode
from engine.core.views import Waiting
from render.words import LANGUAGES, length
from render.words.core.refusals import refusal
from render.words.questions.choices import label, verb_label
from render.words.questions.prompts import prompt, waiting
from tests.words.games import LONG_NAMES, SEEDS, played, scene, voice_for

each_language = pytest.mark.parametrize("language", LANGUAGES)
BOB = Choice("1", "player", seat=1)
#: Those that random play may never come to.
RARE = [
    Question(0, "target", (BOB, PASS), (), power="wallop"),
    Question(0, "sheriff_target", (BOB,), ()),
    Question(0, "npc_void", (YES, PASS), (), fight="bandit"),
    Question(0, "upgrade", (Choice("a", "pick_item", name="revolver"),), ()),
    Question(0, "shakedown", (Choice("a", "take_card", seat=1),), (), power="billy_the_kid"),
    Question(0, "boost", (Choice("a", "boost", boosts=("sprint", "horse_step")),), ()),
    Question(0, "reroll", (Choice("a", "reroll", name="dust"), PASS), ()),
    Question(0, "livestock", (Choice("a", "take_longhorn", seat=1), PASS), (), rival=1),
    Question(0, "arm", (Choice("a", "arm", name="lady_luck"),), (), fewest=0),
]
#: Choices with no fields beyond numbers and a rival, likewise.
RARE += [
    Question(0, kind, tuple(Choice(verb, verb, seat=1, amount=2, cost=10) for verb in verbs), ())
    for kind, verbs in {
        "deliver": ("wrangle", "rustle", "deliver_longhorns"),
        "loot": ("take_money", "take_nuggets", "take_cattle"),
        "action": ("arrest", "deposit", "heal", "revel", "longhorn", "cattle", "challenge"),
    }.items()
]


def assert_reads_well(text):
    assert text == text.strip() != ""
    assert not re.search(r"[{}]|\w_\w|None|  |\*{4}|\(\)", text), text


@each_language
def test_every_question_of_whole_games_is_put_into_words_that_fit(language):
    views = [view for seed in SEEDS for view in played(seed).views]
    said = set()
    for view in views + [scene(question) for question in RARE]:
        voice, question = voice_for(language, view.public, LONG_NAMES), view.question
        asked = prompt(voice, view)
        assert length(asked) <= 800
        assert_reads_well(asked)
        for choice in set(question.choices) - said:
            title, description = label(voice, view, choice)
            assert_reads_well(title)
            assert length(title) <= 80
            assert length(description) <= 100
            assert not description.endswith("…") or "W" * 31 in description
            said.add(choice)


@each_language
def test_no_two_choices_of_a_question_look_alike(language):
    for view in played(SEEDS[0]).views:
        voice = voice_for(language, view.public)
        labels = [label(voice, view, choice) for choice in view.question.choices]
        assert len(set(labels)) == len(labels)


@each_language
def test_every_kind_of_action_has_a_label_that_fits(language):
    for verb in get_args(ActionVerb):
        title, description = verb_label(voice_for(language), verb)
        assert 0 < length(title) <= 40
        assert 0 < length(description) <= 100


def labelled(choice, language="en", public=None, **player):
    view = scene(Question(0, "action", (choice,), ()), public, **player)
    return label(voice_for(language, view.public), view, choice)


def test_a_destination_names_the_danger_first_then_the_sprint_then_what_is_there():
    ride = Choice("a", "move", "V13", amount=4, boosts=("sprint",))
    assert labelled(ride, public={"tokens": {"V13": "claim_jumper"}}) == (
        "Mine V13 · 4 steps",
        "⚠ Fight a claim jumper, for a reward · Uses Sprint · Prospect for gold",
    )


def test_a_destination_says_whether_your_cattle_can_be_delivered_there():
    def there(space):
        return labelled(Choice("a", "move", space, amount=1), cattle="green").description

    assert there("F17").startswith("Deliver your cattle: 1 LP, ")
    assert there("S7").startswith("Rustle your cattle")
    assert there("M2") == "Pick up cattle"


def test_a_marshal_is_warned_before_a_crime():
    heist = Choice("a", "heist_bank")
    assert labelled(heist, mp=2).label == "Rob the bank · ⚠ Costs your Marshal points"
    assert labelled(heist).label == "Rob the bank"


def test_a_purchase_gives_its_price_and_its_effect_in_german():
    title, description = labelled(Choice("a", "upgrade", name="mustang", cost=50), "de")
    assert title == "Mustang für 50\N{NO-BREAK SPACE}$ verbessern"
    assert description == "Bis zu 5 Schritte weit · 2 LP am Spielende"


def test_a_defender_is_told_who_wins_a_tie_and_whose_card_is_lowered():
    attack = Question(0, "fight_card", (), (), fight="duel", rival=1)

    def briefing(**player):
        view = scene(attack, {"active": 1}, **player)
        return prompt(voice_for("en", view.public), view).partition("\n")[0]

    duel = "**Bob** challenges you to a duel, and gains 2 LP by winning."
    assert briefing() == f"{duel} You lose a tie."
    assert briefing(character="jesse_james", unlocked=True, space="X1") == (
        f"{duel} Their card counts 1 less. You win a tie."
    )


def test_a_poker_player_is_shown_their_best_hand_wild_cards_counted():
    held = tuple(Choice(card, "pick_card", card=card) for card in ("2♥", "K♠", "4♣"))
    view = scene(Question(0, "poker_cards", held, (), cards=("K♦", "9♣", "5♠"), most=2))
    assert prompt(voice_for("en"), view).endswith("Your best: 2♥ K♠, for three of a kind.")


def test_those_awaited_for_one_thing_are_named_together():
    waits = (Waiting(1, "poker"), Waiting(2, "poker"), Waiting(0, "turn"))
    public = replace(scene().public, waiting=waits)
    assert waiting(voice_for("en", public), public) == (
        "Waiting on **Bob** and **Cleo** (a hand of poker); **Ada** (a turn to play)."
    )


def test_a_refusal_names_the_nearest_place_that_would_do():
    why = Refusal("not_at", "mine", "V13", 3)
    assert refusal(voice_for("en"), why) == (
        "You need to be at a mine. The nearest is V13, 3 steps away."
    )
    assert refusal(voice_for("de"), replace(why, amount=1)) == (
        "Dafür musst du an einer Mine sein. Am nächsten liegt V13, 1 Schritt entfernt."
    )


@each_language
@pytest.mark.parametrize("code", get_args(RefusalCode))
def test_every_refusal_is_a_sentence(language, code):
    sentence = refusal(voice_for(language), Refusal(code, "high_roller", amount=20))
    assert_reads_well(sentence)
    assert sentence.endswith(".")

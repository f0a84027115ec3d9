"""What `/rules` finds for a question, and what its answers are like."""

import re

import pytest

from data.content import load_content
from data.locales import answers, asking
from render.words import LANGUAGES, length, words_for
from render.words.reference import rulebook
from render.words.reference.lookup import find, suggest
from render.words.reference.topics import text_of, topics
from tests.engine.scene import Scene
from tests.words.games import voice_for

each_language = pytest.mark.parametrize("language", LANGUAGES)


def found(language, typed):
    answer = find(words_for(language), load_content(), typed).answer
    return answer and answer.key


@each_language
def test_every_topic_fits_a_message_and_a_button_and_is_found_by_its_key(language):
    voice = voice_for(language)
    every = list(topics(voice))
    assert len({topic.key for topic in every}) == len(every)
    for topic in every:
        assert (length(topic.key) <= 80, length(topic.label) <= 100) == (True, True)
        assert found(language, topic.key) == topic.key
        assert length(text_of(voice, topic)) <= 2000
        assert topic.details is None or length(topic.details()) <= 4000


@each_language
def test_only_a_numbered_rule_uses_the_rulebooks_shorthand(language):
    for topic in topics(voice_for(language)):
        if not topic.key.startswith(("rule:", "chapter:")):
            assert not re.search(r"\b[MWG]P\b|\[\w+\]|[A-Z]{3,}-\d", topic.text()), topic.key


@each_language
def test_an_answer_is_two_sentences_at_most_and_can_be_asked_for(language):
    assert asking(language).questions.keys() == answers().keys()
    for name, numbers in answers().items():
        text = words_for(language)(f"answer-{name}")
        assert len(re.findall(r"(?<![ \d]\d)[.!?](?: |$)|\d\.$", text)) <= 2, name
        assert set(numbers) <= set(rulebook.NUMBERS)


def test_both_languages_answer_with_the_same_sums():
    for name in answers():
        english, german = (words_for(language)(f"answer-{name}") for language in ("en", "de"))
        assert set(re.findall(r"\$(\d+)", english)) == set(re.findall(r"(\d+)\s\$", german)), name


@each_language
@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("how do I win", "answer:goal"),
        ("what should I do", "answer:advice"),
        ("train", "answer:train"),
        ("where is F24", "space:F24"),
        ("wo ist denn die nächste Mine?", "location:mine"),
        ("Gain 2 LP at once", "trigger:legend"),
        ("wound them and see their hand", "cards:wallop"),
        ("so can I take back my last move or not", "answer:undo"),
        ("what does the shotgun do", "items:shotgun"),
        ("what is wyatt's ability", "characters:wyatt_earp"),
        ("bin nächsten Monat im Urlaub", "answer:holiday"),
        ("loc5", "rule:LOC-5"),
        (" LOC – 1 ", "rule:LOC-1"),
        ("Banküberfall", "answer:bank-heist"),
        ("bankueberfall", "answer:bank-heist"),
        ("BANKUBERFALL", "answer:bank-heist"),
        ("schrotflnte", "items:shotgun"),
        ("shotgn", "items:shotgun"),
        ("miners map", "items:miners_map"),
        ("schiesserei", "cards:shootout"),
        ("stick em up", "cards:stick_em_up"),
        ("K♠\N{VARIATION SELECTOR-16}", "cards:determination"),
        ("3 of clubs", "cards:sprint"),
        ("Herz-Ass", "cards:living_legend"),
        ("Dame", "cards:quickdraw"),
        ("wyat erp", "characters:wyatt_earp"),
        ("d10", "space:D10"),
        ("Bahnhof", "location:rail_station"),
        ("red falls", "region:red_falls"),
    ],
)
def test_what_people_type_is_found_in_either_language(language, typed, key):
    assert found(language, typed) == key


def test_a_suggestions_label_works_as_well_as_its_key():
    [topic] = suggest(words_for("de"), load_content(), "mule", most=1)
    assert (topic.label, found("de", topic.label)) == ("Maultier · Gegenstand", topic.key)


@pytest.mark.parametrize("typed", ["xyzzy", "@@@", "🐎", "q" * 6000, '" OR * AND (', ""])
def test_nonsense_gets_no_answer(typed):
    assert found("en", typed) is None


@pytest.mark.parametrize(
    "typed",
    [
        "what's the weather in Paris",
        "who is the president",
        "wer ist Kanzler",
        "is there fishing",
    ],
)
def test_a_question_about_something_else_gets_no_answer(typed):
    assert found("en", typed) is None


def test_with_nothing_typed_a_newcomers_questions_come_first():
    suggested = suggest(words_for("en"), load_content(), "")
    assert (len(suggested), suggested[0].label) == (25, "How to win")


def test_a_store_lists_what_it_stocks_in_this_game():
    scene = Scene()
    scene.player()
    voice = voice_for("en")
    store = find(voice.words, voice.content, "trading post").answer
    text = text_of(voice, store, scene.match.public_view())
    assert "- **Mule** $30 · Move up to 3 steps" in text
    assert "Mustang" not in text

import re

import pytest

from data.content import load_content
from render.words import LANGUAGES, length, rulebook, words_for
from render.words.help import help_pages
from render.words.lookup import look_up, search
from render.words.topics import STOCKED, topics
from tests.words.catalogue import ROOT
from tests.words.games import voice_for

each_language = pytest.mark.parametrize("language", LANGUAGES)


def test_the_page_in_docs_is_the_rulebook_that_the_bot_shows():
    """If not: python -m render.words.rulebook > docs/rules.md"""
    page = (ROOT / "docs" / "rules.md").read_text("utf-8")
    assert page == rulebook.document(words_for("en"), load_content())


@pytest.mark.parametrize(
    ("english", "german"),
    [(r"\[ruling\]", r"\[Auslegung\]"), (r"\[async\]", r"\[asynchron\]")],
)
def test_the_german_rules_mark_the_same_departures_from_the_book(english, german):
    assert marks("en", english) == marks("de", german)
    assert any(marks("en", english).values())


def test_the_german_rules_name_the_same_sums_and_the_same_other_rules():
    def facts(language, pattern):
        words = words_for(language)
        texts = {number: rulebook.rule_text(words, number) for number in rulebook.NUMBERS}
        return {number: set(re.findall(pattern, text)) for number, text in texts.items()}

    assert facts("en", r"\$(\d+)") == facts("de", r"(\d+)\s\$")
    cited = facts("en", r"[A-Z]{3,}-\d+")
    assert cited == facts("de", r"[A-Z]{3,}-\d+")
    assert set().union(*cited.values()) <= set(rulebook.NUMBERS)


def marks(language, pattern):
    words = words_for(language)
    return {n: len(re.findall(pattern, rulebook.rule_text(words, n))) for n in rulebook.NUMBERS}


@each_language
def test_every_topic_fits_a_message_whole_and_is_found_by_its_key(language):
    voice = voice_for(language)
    every = list(topics(voice))
    assert len({topic.key for topic in every}) == len(every)
    for topic in every:
        assert max(length(topic.key), length(topic.label)) <= 100
        found = look_up(voice.words, voice.content, topic.key)
        assert found.startswith(topic.text()) if topic.key in STOCKED else found == topic.text()
        assert not found.endswith("…")


@each_language
@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("loc5", "rule:LOC-5"),
        (" LOC – 1 ", "rule:LOC-1"),
        ("Banküberfall", "rule:LOC-5"),
        ("bankueberfall", "rule:LOC-5"),
        ("BANKUBERFALL", "rule:LOC-5"),
        ("bank heist", "rule:LOC-5"),
        ("how do I heal?", "rule:LOC-7"),
        ("Wunden", "rule:FIGHT-6"),
        ("schrotflnte", "items:shotgun"),
        ("shotgn", "items:shotgun"),
        ("miners map", "items:miners_map"),
        ("schiesserei", "cards:shootout"),
        ("stick em up", "cards:stick_em_up"),
        ("K♠\N{VARIATION SELECTOR-16}", "cards:determination"),
        ("Dame", "cards:quickdraw"),
        ("wyat erp", "characters:wyatt_earp"),
        ("d10", "space:D10"),
        ("Bahnhof", "location:rail_station"),
        ("red falls", "region:red_falls"),
        ("faro", "chapter:FARO"),
    ],
)
def test_what_people_type_is_found_in_either_language(language, typed, key):
    assert search(words_for(language), load_content(), typed)[0].key == key


def test_a_suggestions_label_works_as_well_as_its_key():
    words, content = words_for("de"), load_content()
    [hit] = search(words, content, "mule", most=1)
    assert hit.label == "Maultier · Gegenstand"
    assert look_up(words, content, hit.label) == look_up(words, content, hit.key)


@pytest.mark.parametrize("typed", ["xyzzy", "@@@", "🐎", "q" * 6000])
def test_nonsense_finds_nothing(typed):
    assert look_up(words_for("en"), load_content(), typed) is None


def test_with_nothing_typed_the_basic_terms_come_first_and_then_the_chapters():
    hits = search(words_for("en"), load_content(), "")
    assert (len(hits), hits[0].key, hits[4].label) == (25, "term:lp", "Setting up · Chapter")


@each_language
def test_help_is_five_pages_that_each_fit_a_phone(language):
    pages = help_pages(words_for(language))
    assert len({page.title for page in pages}) == 5
    assert all(200 < length(page.text) < 900 for page in pages)


@pytest.mark.parametrize(
    ("language", "mark", "printed"),
    [("en", r"\[async\]", "As printed:"), ("de", r"\[asynchron\]", "Wie gedruckt:")],
)
def test_each_asynchronous_rule_gives_its_printed_form(language, mark, printed):
    assert marks(language, mark) == marks(language, printed)

import re

import pytest

from data.content import load_content
from render.words import LANGUAGES, length, words_for
from render.words.reference import rulebook
from render.words.reference.help import help_pages
from tests.words.catalogue import ROOT

each_language = pytest.mark.parametrize("language", LANGUAGES)


def test_the_page_in_docs_is_the_rulebook_that_the_bot_shows():
    """If not: python -m render.words.reference.rulebook > docs/rules.md"""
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
def test_help_is_six_pages_that_each_fit_a_phone(language):
    pages = help_pages(words_for(language))
    assert len({page.title for page in pages}) == 6
    assert all(200 < length(page.text) < 900 for page in pages)


@pytest.mark.parametrize(
    ("language", "mark", "printed"),
    [("en", r"\[async\]", "As printed:"), ("de", r"\[asynchron\]", "Wie gedruckt:")],
)
def test_each_asynchronous_rule_gives_its_printed_form(language, mark, printed):
    assert marks(language, mark) == marks(language, printed)

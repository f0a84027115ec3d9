import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Literal

import pytest

import data
from engine.box.poker_hands import Category
from render.words import Family, length, words_for
from render.words.core.language import MessageError
from render.words.core.pages import paginate


@pytest.mark.parametrize(
    ("locale", "language"),
    [("de", "de"), ("DE_at", "de"), ("en-GB", "en"), ("ja", "en"), ("", "en")],
)
def test_a_locale_that_we_do_not_speak_gets_english(locale, language):
    assert words_for(locale).language == language


def test_money_is_written_as_each_language_does():
    english, german = words_for("en"), words_for("de")
    assert [english.money(1200), english.money(-10), english.money(10, signed=True)] == [
        "$1,200",
        "−$10",
        "+$10",
    ]
    assert german.money(1200) == "1.200\N{NO-BREAK SPACE}$"


def test_lists_are_joined_with_the_languages_own_words():
    assert words_for("de").all_of(["A", "", "B", "C"]) == "A, B und C"
    assert words_for("en").one_of(["A", "B"]) == "A or B"
    assert (words_for("en").all_of(["A"]), words_for("en").all_of([])) == ("A", "")


def test_plurals_follow_the_count_and_carry_no_isolation_marks():
    words = words_for("de")
    assert [words("count-cards", count=n) for n in (0, 1, 2)] == ["0 Karten", "1 Karte", "2 Karten"]


def test_content_with_no_german_is_read_in_english():
    assert words_for("de").text({"en": "Mule"}) == "Mule"
    assert words_for("en").text({}) == ""


@pytest.mark.parametrize("message", ["no-such-message", "money.nothing", "count-cards"])
def test_a_wrong_id_or_a_missing_variable_is_never_shown_to_a_player(message):
    with pytest.raises(MessageError):
        words_for("de")(message)


def test_a_family_lists_literals_and_enums_and_refuses_a_stranger():
    family = Family("verb-{}", Literal["a"] | Literal["b", "c"])
    assert list(family.ids.values()) == ["verb-a", "verb-b", "verb-c"]
    assert Family("hand-{}", Category)(Category.TWO_PAIR) == "hand-two_pair"
    with pytest.raises(MessageError):
        family("d")


def test_pages_keep_every_line_and_no_heading_is_left_at_the_foot_of_one():
    lines = ["### One", "a" * 20, "### Two", "b" * 20, "c" * 20]
    assert paginate(lines, 40) == ["### One\n" + "a" * 20, "### Two\n" + "b" * 20, "c" * 20]


def test_a_line_longer_than_a_page_is_cut():
    assert [length(page) for page in paginate(["🐎" * 50], 21)] == [21]


def test_a_folder_is_enough_for_a_new_language_and_english_fills_its_gaps(tmp_path):
    shutil.copytree(Path(data.__file__).parent, tmp_path / "data")
    (tmp_path / "data/locales/fr").mkdir()
    (tmp_path / "data/locales/fr/some.ftl").write_text("command-settings = reglages\n", "utf-8")
    script = """
import asyncio, pathlib
from data.content import load_content
from render.words import words_for
from tests.releases.interfaces import slash_commands
words = words_for("fr")
assert words.all_of(["A", "B"]) + words.one_of(["C", "D"]) == "A et BC ou D"
assert words("command-settings.about").startswith("See or set")
titles = [item.title for item in load_content().items.values()]
assert [words.text(title) for title in titles] == [title["en"] for title in titles]
commands = asyncio.run(slash_commands(pathlib.Path("anteup.db")))
assert {"/settings language=fr", "/game new language=fr"} <= commands
"""
    project = {"PYTHONPATH": str(Path(data.__file__).parents[1])}
    subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=os.environ | project, check=True
    )

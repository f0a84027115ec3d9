"""People's text stays text."""

import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data.content import load_content
from render.pictures.kit.lettering import covers
from render.words import clip, length, plain_name, safe_name, words_for
from render.words.core.safety import escape, inert
from tests.words.games import voice_for

AWKWARD = [
    "@everyone", "@here", "<@123456789012345678>", "<@&1>", "<#1>", "**bold**", "__a__", "~~a~~",
    "||spoiler||", "`code`", "[a](https://example.com)", "https://example.com", "discord.gg/abc",
    "> quote", "# heading", "-# small", "1. list", "- list", "back\\", "<t:1:R>", "<:e:1>",
]  # fmt: skip


def as_shown(markdown):
    return re.sub(r"\\(.)", r"\1", markdown).replace("\u200b", "")


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_name_reads_as_typed_and_does_nothing(name):
    safe = safe_name(name)
    assert as_shown(safe) == name
    unescaped = re.sub(r"\\.", " ", safe)
    assert not re.search(r"[*_~|`\[\]<>#\\]|^-|^\d+\.", unescaped)
    assert not re.search(r"@[\w&]|://|\.gg/", safe)


@pytest.mark.parametrize("name", ["Ada", "Иван", "山田太郎", "Zoë O'Neill", "👨‍👩‍👧 Jo", "Dr. No"])
def test_an_ordinary_name_in_any_script_is_left_alone(name):
    assert safe_name(name) == plain_name(name) == name


def test_controls_that_reorder_or_break_the_line_are_dropped():
    assert plain_name("\u202eAda\u2066\n\tLove\x00lace\u2069") == "Ada Lovelace"


def test_a_right_to_left_name_is_fenced_in():
    assert safe_name("שרה") == "\u200eשרה\u200e"


def test_a_tower_of_accents_is_trimmed():
    assert plain_name("x" + "\u0301" * 30) == "x" + "\u0301" * 3


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u3164", "\u0301"])
def test_a_name_that_shows_nothing_gives_way_to_the_characters(name):
    voice = voice_for("en", names=[name], characters=["kit_carson"])
    assert voice.who(0) == "**Kit Carson**"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(), st.integers(1, 40))
def test_clipping_keeps_to_the_limit_as_discord_counts_it(text, limit):
    clipped = clip(text, limit)
    assert length(clipped) <= limit
    assert clipped == text if length(text) <= limit else text.startswith(clipped[:-1])
    assert length(plain_name(text)) <= 32


@pytest.mark.parametrize("typed", [*AWKWARD, "abc\u202edef", "a\n# b"])
def test_a_title_from_a_content_folder_does_nothing_and_can_be_drawn(typed):
    title = words_for("en").text({"en": typed})
    assert not re.search(r"[*_~|`\\\u202e\n]|^[-#>]|^\d+\.|\]\(|<[^\u200b]|@[\w&]|://|\.gg/", title)
    assert re.findall(r"[a-z0-9]", title) == re.findall(r"[a-z0-9]", typed)
    assert all(covers("name", letter) for letter in title)


def test_the_boxs_own_titles_stay_as_they_are():
    texts = re.findall(
        r'"(?:en|de)":("(?:[^"\\]|\\.)*")', msgspec.json.encode(load_content()).decode()
    )
    assert len(texts) > 100
    assert [text for text in map(msgspec.json.decode, texts) if inert(text) != text] == []


def test_a_note_cannot_turn_the_text_after_it_around():
    assert escape("buy \u202erope\u2067") == "buy rope"

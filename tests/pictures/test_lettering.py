"""People's text stays text, in a picture too."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from render.pictures.kit.lettering import covers, drawable_name, fitted, lettered, paragraph, write


@pytest.mark.parametrize(
    "name", ["Ann", "@everyone", "**bold**", "[a](b)", "Жанна", "Ωμέγα", "Łukasz", "Nguyễn", "Jörg"]
)
def test_a_name_that_we_have_the_letters_for_is_drawn_as_typed(name):
    assert drawable_name(name, "Doc Holliday") == name


@pytest.mark.parametrize(
    "name", ["山田太郎", "Ann さくら", "🎲🎲", "مرحبا", "שלום", "...", " ", ""]
)
def test_any_other_name_gives_way_to_the_fallback(name):
    assert drawable_name(name, "Doc Holliday") == "Doc Holliday"


@pytest.mark.parametrize("name", ["Ann 🤠", "🤖 Ann", "𝓐𝓷𝓷", "Ａｎｎ", "A̴n̷n̸", "\u202eAnn\u200b\n"])
def test_ornaments_are_dropped_and_the_name_is_kept(name):
    assert drawable_name(name, "Doc Holliday") == "Ann"


def test_a_missing_letter_is_noticed():
    assert covers("name", "Ж")
    assert not covers("display", "Ж")
    assert not covers("name", "山")


def test_a_face_that_lacks_a_letter_borrows_one_that_has_it():
    assert lettered("Жанна", 40, face="display") == lettered("Жанна", 40, face="name")
    assert lettered("Ann", 40, face="display") != lettered("Ann", 40, face="name")


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.text(max_size=32), st.integers(80, 400))
def test_no_name_draws_an_empty_box_or_leaves_its_place(name, width):
    shown = drawable_name(name, "Doc")
    assert all(covers("name", letter) for letter in shown)
    left, _, right, _ = write(Image.new("RGB", (1, 1)), (0, 0), shown, 40, width=width)
    assert right - left <= width + 4  # a sprite has a clear margin


def test_text_shrinks_a_little_before_it_is_cut():
    text, size = fitted("Calamity Jane", 40, 230)
    assert text == "Calamity Jane"
    assert 30 <= size < 40
    text, size = fitted("W" * 32, 40, 230)
    assert (text.strip("W"), size) == ("…", 30)


def test_a_paragraph_of_any_length_stays_in_its_box():
    page = Image.new("RGBA", (500, 400))
    paragraph(page, (100, 100, 400, 200), "All of it true. " * 40, 40)
    left, top, right, bottom = page.getbbox()
    assert 98 <= left < right <= 402
    assert 98 <= top < bottom <= 202

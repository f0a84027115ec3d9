import codecs
import unicodedata

import pytest

CLEAN = """\
[events.gold_rush]
source = "house"
title = "Goldgräber"
place = [{ piece = "claim_jumper", at = ["S1"] }]
hideouts = ["A"]
sheriff_steps = 3
"""
UNTIDY = """\
[ Events."Gold Rush" ]\t
  Source = " House "
  TITLE.EN = "  Goldgräber "
  Place = { Piece = "Claim Jumper", At = "s1 " }
  hideouts = "a"
  train_to = ""
  sheriff-steps = "3"
"""
SAVED = {
    "UTF-8 with a mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-16 from Notepad": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "UTF-32": CLEAN.encode("utf-32"),
    "ANSI": CLEAN.encode("cp1252"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "no-break spaces": CLEAN.replace(" = ", "\u00a0=\u00a0"),
    "a zero-width space": CLEAN.replace("house", "house\u200b"),
    "rules of dots in comments": f"# {'. ' * 60}\n{CLEAN.strip()} # {'.' * 80}",
    "other case and stray spaces": UNTIDY,
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_loads_the_same_however_it_was_saved(load, how):
    content = load(SAVED[how])
    assert content.events["gold_rush"].title == {"en": "Goldgräber", "de": "Goldgräber"}
    assert content == load(CLEAN)


@pytest.mark.parametrize("typed", ["10♥", "10H", "10h", " 10 H", "10♥\ufe0f", "10♡"])
def test_a_card_is_typed_with_a_letter_or_a_symbol(load, typed):
    entry = f'[cards.lady_luck]\nsource = "house"\npower = "cheat"\ncards = ["{typed}", "10D"]'
    assert load(entry).cards["lady_luck"].cards == ("10♥", "10♦")


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("title = “Rush”", "straight quotes"),
        ("```toml", "copied from a chat"),
        ("remove = True", "in lower case"),
        ("train_to = F1", "Put text in quotes"),
        ("money = $30", "without the $"),
        ('title: "Rush"', "not a colon"),
        ('source = "house"', "given twice"),
    ],
)
def test_broken_toml_is_refused_with_its_entry_line_and_cause(complaint, line, hint):
    said = complaint(f'[events.rush]\nsource = "house"\n{line}\n')
    assert said.startswith(f"mine.toml: events.rush: line 3 is not valid TOML: {line}")
    assert hint in said


UNREADABLE = {
    "is empty": b"",
    "is not plain text": b"PK\3\4\24\0\6\0",
    "Save it as UTF-8": CLEAN.encode("utf-16")[:-1],
    "larger than 1 MB": b"#" * 2_000_000,
    "nested too deeply": b"a = " + b"[" * 5000,
    "line 2 has more than 50 dots": b"[a]\n" + b"a." * 20_000 + b"a = 1",
    "line 1 has more than 50 dots": b"a = { " + b"'a' . " * 20_000 + b"a = 1 }",
    "more than 40,000 dots": b"".join(b"k%d.a.a.a.a.a = 1\n" % n for n in range(9000)),
    "is not plain text. Save it": b"{\\rtf1\\ansi [events.rush]}",
    "is not valid TOML": b'title = """never closed',
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_file_is_refused_with_the_cause(complaint, cause):
    said = complaint(UNREADABLE[cause])
    assert said.startswith("mine.toml: ")
    assert cause in said


def test_utf_8_that_does_not_look_like_prose_is_still_utf_8(load):
    title = "库拦度奉" * 3
    assert load(CLEAN.replace("Goldgräber", title)).events["gold_rush"].title["en"] == title

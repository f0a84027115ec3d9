"""The reader of exported games, on files as editors save them and on damaged ones."""

import base64
import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest

from data.store import schema
from services.board_game.archive import export_file, import_game
from services.board_game.archive.export_file import ArchiveError
from tests.service.saloon import START

FILE = (Path(__file__).parents[1] / "saves" / "1.0" / "mid-fight.json").read_bytes()
TEXT = FILE.decode()
ODD_VALUES = [None, True, -1, 7, 2**64, 1.5, "", "\ud800", "x" * 300, [], [[]], {}, {"event": "x"}]


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(TEXT.encode("utf-8-sig"), id="BOM"),
        pytest.param(TEXT.replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(TEXT.replace("\n", "\r\n").encode("utf-16"), id="Notepad's UTF-16"),
        pytest.param(json.dumps(json.loads(TEXT), sort_keys=True).encode(), id="reformatted"),
    ],
)
def test_a_file_saved_again_by_an_editor_is_the_same_game(saved):
    assert export_file.read(saved) == export_file.read(FILE)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (FILE[:5000], "cut short"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not UTF-8"),
        (b"[1, 2]", "not a game"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[" * 50 + b"]" * 50, "nested too deeply"),
        (b"9" * 100_000, "long number"),
        (b" " * (export_file.MAX_BYTES + 1), "too large"),
        (FILE.replace(b'"version": 1', b'"version": 99'), "newer release"),
        (FILE.replace(b'"Ann"', b'"Eve"'), "checksum"),
        (FILE.replace(b'"Ann"', b"5"), r"chairs\[0\].name"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(ArchiveError, match=cause):
        export_file.read(data)


def scramble(data, chance):
    at = chance.randrange(len(data))
    return data[:at] + chance.randbytes(chance.randrange(4)) + data[at + chance.randrange(4) :]


def test_scrambled_bytes_are_refused_or_make_no_difference():
    game, chance, refused = export_file.read(FILE), Random(1), 0
    for _ in range(300):
        try:
            assert export_file.read(scramble(FILE, chance)) == game
        except ArchiveError:
            refused += 1
    assert refused > 250


def tamper(tree, chance):
    """Change one value at any depth, and put the checksum right."""
    game = node = tree["game"]
    while True:
        key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (node[key] and isinstance(node[key], dict | list)) or chance.random() < 0.1:
            break
        node = node[key]
    if key == "save":
        node[key] = base64.b64encode(scramble(base64.b64decode(node[key]), chance)).decode()
    else:
        node[key] = chance.choice(ODD_VALUES)
    return json.dumps(tree | {"checksum": export_file.checksum(game)}).encode()


def test_a_tampered_game_with_a_right_checksum_is_refused_or_imported_and_never_crashes():
    chance, imported = Random(2), 0
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        schema.migrate(db, Path("unused"))
        for _ in range(400):
            db.execute("BEGIN")
            with suppress(ArchiveError):
                checked = import_game.check(export_file.read(tamper(json.loads(TEXT), chance)))
                import_game.put_back(db, checked, START, replace=False)
                imported += 1
            db.execute("ROLLBACK")
    assert 0 < imported < 200

"""What docs/architecture.md shows and says."""

import ast
import doctest
import re
from collections import Counter
from pathlib import Path

from engine.powers import POWERS
from engine.rules.gains import GAMBLER_CARDS

ROOT = Path(__file__).parents[2]
PACKAGES = ("benchmarks", "cli", "cogs", "data", "engine", "render", "services", "tests")


def test_the_examples_of_the_python_entry_points_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = str(ROOT / "docs/architecture.md")
    failed, tried = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (failed, tried > 15) == (0, True)


def test_only_the_rules_have_a_folder_of_over_twenty_files():
    sizes = Counter(
        file.parent.relative_to(ROOT).as_posix()
        for package in PACKAGES
        for file in (ROOT / package).rglob("*")
        if file.is_file() and file.parent.name != "__pycache__"
    )
    assert [folder for folder, size in sizes.items() if size > 20] == ["engine/rules"]


def test_sql_stays_in_the_store():
    sql = re.compile(r"\.execute(many|script)?\(|rows\.select\(|\bIS_OPEN\b|\bSELECT \S")
    files = [
        file for package in ("cli", "cogs", "services") for file in (ROOT / package).rglob("*.py")
    ]
    assert [file.name for file in files if sql.search(file.read_text("utf-8"))] == []


def powers_named(node):
    """The strings that this piece of code takes for the names of powers."""
    match node:
        case ast.Compare(left, _, [right]):
            sides = [left, right]
            of_powers = r"(.*\.)?(powers?|outlook\.faces\[.*\])"
            if not any(re.fullmatch(of_powers, ast.unparse(side)) for side in sides):
                return []
        case ast.Call(ast.Attribute(attr="holding" | "cards_with" | "power"), sides):
            pass
        case _:
            return []
    parts = [part for side in sides for part in getattr(side, "elts", [side])]
    return [part.value for part in parts if isinstance(part, ast.Constant) and part.value]


def test_tactics_and_words_name_only_powers_that_are_declared():
    """A misspelt or renamed one would silently never match."""
    named = {
        (file.relative_to(ROOT).as_posix(), power)
        for package in ("engine", "render")
        for file in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        for power in powers_named(node)
    }
    assert named
    assert [(file, power) for file, power in named if power not in (*POWERS, GAMBLER_CARDS)] == []

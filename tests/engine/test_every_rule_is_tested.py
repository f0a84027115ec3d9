"""Fails when a rule, card, item side or character has no test."""

import pkgutil
import re
from importlib import import_module
from pathlib import Path

from tests.engine.scene import BOX

RULE = re.compile(r"\b[A-Z]{3,}-\d+\b")
HERE = Path(__file__).parent


def engine_tests():
    for found in pkgutil.walk_packages([str(HERE)], f"{__package__}."):
        if found.ispkg:
            continue
        module = import_module(found.name)
        yield from (test for name, test in vars(module).items() if name.startswith("test_"))


def test_the_rules_cited_by_tests_are_exactly_those_of_the_rulebook():
    rulebook = set(RULE.findall((HERE.parents[1] / "docs" / "rules.md").read_text("utf-8")))
    cited = {rule for test in engine_tests() for rule in RULE.findall(test.__doc__ or "")}
    assert len(rulebook) >= 100
    assert cited == rulebook


def test_every_card_item_side_and_character_has_a_scene():
    tables = ("cards", "fight_cards", "items", "characters")
    components = {f"{table}:{entry}" for table in tables for entry in getattr(BOX, table)}
    components |= {f"items:{item.id}+" for item in BOX.items.values() if item.upgraded is not None}
    assert {name for test in engine_tests() for name in getattr(test, "shows", ())} == components

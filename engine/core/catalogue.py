"""A name for every effect in the boxes, so that simulation can tell which never resolved."""

from typing import get_args

from engine.box.content import Content
from engine.box.gear import traits_in
from engine.box.rewards import NOTHING
from engine.core.events import Table


def effects(content: Content) -> set[str]:
    """Such as "cards:sprint", "items:mule+:speed" or "characters:kit_carson:edge_outside"."""
    tables = ("cards", "fight_cards", *get_args(Table))
    names = {f"{table}:{entry}" for table in tables for entry in getattr(content, table)}
    for character in content.characters.values():
        names |= {f"characters:{character.id}:{name}" for name in traits_in(character.ability)}
    for item in content.items.values():
        names |= {f"items:{item.id}:{name}" for name in traits_in(item.basic)}
        if item.upgraded:
            names |= {f"items:{item.id}+:{name}" for name in traits_in(item.upgraded)}
        if item.when_gained != NOTHING or item.event_when_gained:
            names.add(f"items:{item.id}:when_gained")
    return names

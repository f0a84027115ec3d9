"""What a player's ability and items add up to."""

from functools import lru_cache
from typing import Final

from msgspec import Struct

from engine.box.content import Content, Item, Traits

ON_FOOT: Final = 2
MONEY_LIMIT: Final = 120
NUGGET_LIMIT: Final = 4
HAND_LIMIT: Final = 5
WOUND_LIMIT: Final = 3
MISC_LIMIT: Final = 3
LEGENDARY_LIMIT: Final = 3


class Gear(Struct, frozen=True):
    speed: int
    edge: int
    edge_outside: int
    wins_ties: bool
    hand_limit: int
    money_limit: int
    nugget_limit: int
    item_of: dict[str, str]  # each power in force: the item that gives it, or "" for the ability
    effects: dict[str, list[str]]  # each power and trait in force: its names in the catalogue


def side_of(item: Item, upgraded: bool) -> Traits:
    return item.upgraded if upgraded and item.upgraded else item.basic


@lru_cache(maxsize=512)
def traits_in(traits: Traits) -> tuple[str, ...]:
    """The names of the powers and traits that it has."""
    numbers = [name for name in Traits.__struct_fields__ if name != "powers"]
    return (*traits.powers, *(name for name in numbers if getattr(traits, name)))


def in_force(content: Content, items: dict[str, bool], *chosen: str) -> dict[str, bool]:
    """The items that have effect: the `chosen` weapon and mount, and all the miscellaneous."""
    return {n: up for n, up in items.items() if n in chosen or content.items[n].kind == "misc"}


def gear_of(content: Content, ability: str, items: dict[str, bool]) -> Gear:
    """`ability` is a character's id, or empty while locked; `items` are those in force."""
    sources = [
        (f"items:{item}{'+' * upgraded}", item, side_of(content.items[item], upgraded))
        for item, upgraded in items.items()
    ]
    if ability:
        sources.append((f"characters:{ability}", "", content.characters[ability].ability))
    return _added_up(tuple(sources))


@lru_cache(maxsize=4096)
def _added_up(sources: tuple[tuple[str, str, Traits], ...]) -> Gear:
    """Each source is a name in the catalogue, the item's id or "", and its traits."""
    effects: dict[str, list[str]] = {}
    for source, _, traits in sources:
        for name in traits_in(traits):
            effects.setdefault(name, []).append(f"{source}:{name}")
    every = [traits for _, _, traits in sources]
    return Gear(
        speed=max([ON_FOOT, *(traits.speed for traits in every)]),
        edge=sum(traits.edge for traits in every),
        edge_outside=sum(traits.edge_outside for traits in every),
        wins_ties=any(traits.wins_ties for traits in every),
        hand_limit=HAND_LIMIT + sum(traits.hand_limit for traits in every),
        money_limit=MONEY_LIMIT + sum(traits.money_limit for traits in every),
        nugget_limit=NUGGET_LIMIT + sum(traits.nugget_limit for traits in every),
        item_of={power: item for _, item, traits in sources for power in traits.powers},
        effects=effects,
    )

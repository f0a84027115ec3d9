"""The small vocabulary of effects that cards, tokens and tracks are written in."""

from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

ItemKind: TypeAlias = Literal["weapon", "mount", "misc"]


class Reward(
    Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True,
    cache_hash=True,
):  # fmt: skip
    """What happens to one player, good or bad. `money` and `lp` may be negative."""

    money: int = 0
    cards: int = 0
    lp: int = 0
    mp: int = 0
    wp: int = 0
    gp: int = 0
    even_if_wanted: bool = False  # TRACK-4: the MP end being Wanted
    nuggets: int = 0
    legendary: int = 0
    longhorns: int = 0
    cattle: bool = False  # a random token from a random ranch
    actions: int = 0
    heal: int = 0
    dice: int = 0  # prospecting dice, taken as they fall
    gravel_cards: int = 0  # cards drawn for each of those dice that shows gravel
    item: str = ""  # an item's id, or a kind of item to pick from
    upgraded: bool = False  # that item comes upgraded; one already owned is upgraded instead
    upgrade: Literal["", "weapon", "mount", "any"] = ""  # upgrade an owned item
    wounds: int = 0
    discards: int = 0
    random_discards: int = 0
    arrest: bool = False
    choice: tuple["Reward", ...] = ()  # then one of these, as the player prefers


NOTHING = Reward()


def either(*rewards: Reward) -> Reward:
    return Reward(choice=rewards)


@lru_cache(maxsize=1024)
def worth(reward: Reward) -> int:
    """A rough price in dollars, whoever gets it: a card is $10, an action $20 and 1 LP $30."""
    return (
        reward.money
        + 10 * (reward.cards + reward.heal - reward.discards)
        + 15 * (reward.dice - reward.wounds - reward.random_discards)
        + 20 * (reward.actions + reward.gp + reward.cattle)
        + 30 * (reward.lp + reward.mp + reward.wp + reward.nuggets + bool(reward.item))
        + 40 * (reward.longhorns + reward.upgraded + bool(reward.upgrade))
        + 55 * reward.legendary
        - 60 * reward.arrest
        + max(map(worth, reward.choice), default=0)
    )

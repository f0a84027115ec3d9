"""The occasions that both questions and events name."""

from typing import Literal, TypeAlias

#: Why something was gained, lost or discarded. `/stats` adds LP up by these.
Cause: TypeAlias = Literal[
    "income", "work", "shop", "travel", "prospect", "deposit", "heist", "train", "revel", "heal",
    "frontier", "cattle", "longhorn", "bandit", "outlaw", "duel", "arrest", "rob", "fight",
    "fight_card", "sheriff", "marshal", "wanted", "gambler", "poker", "faro", "high_roller",
    "story", "goal", "card", "item", "ability", "limit", "found", "man_in_black",
]  # fmt: skip
FightKind: TypeAlias = Literal[
    "duel", "arrest", "rob",  # with a player or the Man in Black
    "bandit", "outlaw", "claim_jumper", "bank_guard", "train_guard", "sheriff", "story",
]  # fmt: skip
PokerKind: TypeAlias = Literal["poker", "high_stakes", "high_roller", "man_in_black"]

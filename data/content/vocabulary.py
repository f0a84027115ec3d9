"""What each field may hold, beyond its type: which words, and how much (in limits.toml)."""

import tomllib
from collections.abc import Iterable
from importlib.resources import files
from typing import Final, NamedTuple, get_args

from data.content.drafts import Drafts
from data.content.mistakes import fold
from engine.box.board import Location
from engine.box.cards import DECK, SUITS
from engine.box.rewards import ItemKind
from engine.powers import POWERS

COLOURS: Final = ("green", "blue", "orange")
LETTERS: Final = ("A", "B", "C")
LIMITS: Final = tomllib.loads((files("data.content") / "limits.toml").read_text("utf-8"))
DOLLARS: Final = ("money", "price", "money_limit")


class AllowedWords(NamedTuple):
    what: str
    spellings: dict[str, str]  # folded: as the engine writes it


def words(what: str, valid: Iterable[str]) -> AllowedWords:
    return AllowedWords(what, {fold(word): word for word in valid})


def references(drafts: Drafts) -> dict[str, AllowedWords]:
    """For each field that names something else, everything that it could name."""
    tables = drafts.tables
    kinds = get_args(ItemKind)
    items = list(tables["items"])
    space = words("a space", tables["spaces"])
    letter = words("a hideout or pass letter", LETTERS)
    places = [*tables["spaces"], *get_args(Location), *tables["regions"], "town", "outside"]
    spaces = (
        "Layout.train_stops", "Layout.passes", "Layout.rail", "Layout.sheriff_start",
        "Layout.man_in_black_start", "Mesa.touches", "Space.next", "Character.starts",
        "Placement.at", "EventCard.train_to", "EventCard.sheriff_to", "Story.train_to",
        "Story.sheriff_to", "ManInBlackCard.to",
    )  # fmt: skip
    letters = ("Space.letter", "EventCard.hideouts", "Story.hideouts", "ManInBlackCard.hideouts")
    return {
        **dict.fromkeys(spaces, space),
        **dict.fromkeys(letters, letter),
        "PokerCard.power": words("known here", (p for p in POWERS if POWERS[p].of == "card")),
        "Traits.powers": words("known here", (p for p in POWERS if POWERS[p].of != "card")),
        "Space.region": words("a region", tables["regions"]),
        "Space.colour": words("a ranch colour", COLOURS),
        "PokerCard.cards": AllowedWords('a card, written like "10H" or "10♥"', _card_spellings()),
        "Kit.items": words("an item", _either_side(items)),
        "Reward.item": words("an item or a kind of item", [*kinds, *items]),
        "Holding.item": words("an item or a kind of item", _either_side([*kinds, *items])),
        "Goal.costs": words("an item", items),
        "Goal.character": words("a character", tables["characters"]),
        "Goal.at": words("a space, location or region", [*places, "train"]),
    }


def _either_side(items: list[str]) -> list[str]:
    return [*items, *(f"{item}+" for item in items)]


def _card_spellings() -> dict[str, str]:
    """With a letter, a symbol or a phone's emoji for the suit, and perhaps a space before it."""
    letters = dict(zip(SUITS, "shdc", strict=True))
    hollow = dict(zip(SUITS, "♤♡♢♧", strict=True))
    return {
        card[:-1].lower() + gap + suit: card
        for card in DECK
        for suit in (card[-1], card[-1] + "\ufe0f", letters[card[-1]], hollow[card[-1]])
        for gap in ("", "_")
    }

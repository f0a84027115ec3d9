"""What a panel's controls are laid out from, before they get their words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple, TypeAlias

from engine.assist.shortcuts import Basket, Shortcut
from engine.box.cards import Card
from engine.core.questions import Choice
from render.message.controls import MENU, ROW

ROWS: Final = 4  # the fifth holds Undo and the like
MOST_BUTTONS: Final = 2 * ROW  # more choices than this are easier to read in a menu

#: A page that lists one group of choices in full.
Drawer: TypeAlias = Literal["move", "rail", "toward", "shop", "fight", "more", "all"]
Heading: TypeAlias = Literal[Drawer, "one", "several", "any", "place", "ranks", "pay"]


@dataclass(frozen=True, slots=True)
class Pick:
    """A button that answers at once. `then` answers the questions that follow, as well."""

    choices: tuple[Choice, ...]
    then: tuple[str, ...] = ()

    @property
    def shortcut(self) -> Shortcut:
        return Shortcut(tuple(choice.key for choice in self.choices), self.then)


@dataclass(frozen=True, slots=True)
class Trip:
    """A button, or an option of the shopping menu, that buys a basket and leaves the store."""

    basket: Basket


@dataclass(frozen=True, slots=True)
class Open:
    """A button, or a menu's last option, that leads to a drawer."""

    drawer: Drawer
    page: int = 0
    turns: bool = False  # from one of the drawer's pages to the next


@dataclass(frozen=True, slots=True)
class Menu:
    heading: Heading
    choices: Sequence[Choice]
    fewest: int = 1
    most: int = 1
    rest: Open | None = None
    part: int = 0  # from 1, where one list takes several menus
    shortcuts: Sequence[Pick | Trip] = ()  # listed before the choices
    far: bool = False  # an option leads to the distant places


Buttons: TypeAlias = list[Pick | Trip | Open]


@dataclass(frozen=True, slots=True)
class ButtonLayout:
    rows: list[Menu | Buttons]
    last: Buttons = field(default_factory=list)  # these begin the fifth row
    signposts: bool = False  # a menu of the distant places is to follow the Moves
    bare_cards: bool = False  # a card's button has only its rank and suit
    looking: bool = True  # with My hand and Board, which every turn message has too

    @property
    def buttons(self) -> Buttons:
        return [
            what for row in [*self.rows, self.last] if not isinstance(row, Menu) for what in row
        ]


@dataclass(frozen=True, slots=True)
class Room:
    """How much of the screen the controls may take."""

    buttons: int = MOST_BUTTONS
    signposts: bool = True
    bare_cards: bool = False
    looking: bool = True


class Extras(NamedTuple):
    """What a layout needs to know of the player in order to offer short cuts."""

    hand: Sequence[Card] = ()
    usual: Shortcut | None = None  # the usual Faro, if it can be played now
    follow_ups: Sequence[Pick] = ()  # a card with its target, the likeliest of each card first
    cards: tuple[Choice, ...] = ()  # several to play or discard, that deserve a button
    favourite: Choice | None = None  # an action that must not be left to a menu
    unwise: Sequence[Choice] = ()  # actions that are left to one, if there is one


def menu_of(
    heading: Heading, choices: Sequence[Choice], drawer: Drawer, *, far: bool = False
) -> Menu:
    """What does not fit is left to the drawer."""
    if len(choices) + far <= MENU:
        return Menu(heading, choices, far=far)
    return Menu(heading, choices[: MENU - 1 - far], rest=Open(drawer), far=far)


def picks(choices: Sequence[Choice]) -> Buttons:
    return [Pick((choice,)) for choice in choices]

"""Buttons and menus. Each holds only its address, so it works for as long as its message does."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Final, NamedTuple, TypeAlias

from render.message.markup import legible
from render.words import Family, Words, clip

#: These ids sit in old messages, so later releases must go on reading them. Most are
#: area:table:question:deed:detail. A Faro night's have the deed first, and a round for a question.
_ADDRESS: Final = re.compile(
    r"(?P<area>[a-z]+):(?P<table>\d{1,18}):(?P<first>[^:]*):(?P<second>\w+):(?P<detail>.*)"
)
_DEED_FIRST: Final = "faro"

ROW: Final = 5  # buttons
MENU: Final = 25  # options, and suggestions for a command
_LABEL: Final = 80
_OPTION: Final = 100


class Style(IntEnum):
    """A button's colour, by Discord's numbers."""

    primary = 1
    secondary = 2
    success = 3
    danger = 4


@dataclass(frozen=True, slots=True)
class Address:
    area: str
    deed: str
    table: int = 0
    question: str = ""
    detail: str = ""

    def __str__(self) -> str:
        pair = (
            (self.deed, self.question) if self.area == _DEED_FIRST else (self.question, self.deed)
        )
        return ":".join((self.area, str(self.table), *pair, self.detail))

    @classmethod
    def read(cls, custom_id: str) -> "Address":
        """An id of any other shape is read as area:deed, as those of `/privacy` are."""
        if not (match := _ADDRESS.fullmatch(custom_id)):
            return cls(*custom_id.partition(":")[::2])
        area, pair = match["area"], match.group("first", "second")
        deed, question = pair if area == _DEED_FIRST else reversed(pair)
        return cls(area, deed, int(match["table"]), question, match["detail"])


class Button(NamedTuple):
    custom_id: str
    label: str
    style: Style
    disabled: bool


class Option(NamedTuple):
    value: str
    label: str
    description: str
    chosen: bool


class Menu(NamedTuple):
    custom_id: str
    placeholder: str
    options: tuple[Option, ...]
    fewest: int
    most: int


class PeopleMenu(NamedTuple):
    custom_id: str
    placeholder: str
    most: int


Control: TypeAlias = Button | Menu | PeopleMenu


def button(
    address: Address | str, label: str, style: Style = Style.secondary, *, disabled: bool = False
) -> Control:
    return Button(str(address), legible(clip(label, _LABEL), _LABEL), style, disabled)


def option(value: str, label: str, description: str = "", *, chosen: bool = False) -> Option:
    return Option(value, legible(clip(label, _OPTION), _OPTION), clip(description, _OPTION), chosen)


def explained_options(
    words: Words, family: Family, label: Callable[[str], str], chosen: str | None
) -> list[Option]:
    """An option for each member, with its `.about`. `label` is given the member's name."""
    return [
        option(value, label(words(name)), words(name + ".about"), chosen=value == chosen)
        for value, name in family.ids.items()
    ]


def menu(
    address: Address, placeholder: str, options: Sequence[Option], fewest: int = 1, most: int = 1
) -> Control:
    return Menu(str(address), clip(placeholder, _OPTION), tuple(options), fewest, most)


def people_menu(address: Address, placeholder: str, most: int) -> Control:
    return PeopleMenu(str(address), placeholder, most)

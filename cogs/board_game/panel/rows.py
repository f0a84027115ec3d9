"""A layout as Discord's controls, with the tools that go under it."""

from typing import Final

from discord import ButtonStyle

from cogs.board_game.messages.buttons import looking_buttons
from cogs.board_game.panel.button_layout import (
    ROW,
    ROWS,
    ButtonLayout,
    Drawer,
    Heading,
    Menu,
    Open,
    Pick,
)
from cogs.board_game.panel.orders import order_options
from cogs.board_game.panel.ride_toward import signposts
from cogs.common.replies import Control
from cogs.controls import Address, button, menu, option
from engine.orders import ORDERS
from engine.questions import Choice
from render.words import Family
from render.words.choices import label
from render.words.describe import DOT
from render.words.voice import Voice
from services.board_game.snapshots import SeatSnapshot

#: A menu's value is a choice's key after one of these.
KEY: Final = "="
DRAWER: Final = ">"
#: Between the keys of a button that picks more than one choice.
SEVERAL: Final = ","

_HEADING: Final = Family("panel-menu-{}", Heading)
_DRAWER: Final = Family("panel-open-{}", Drawer)
_QUIET: Final = ("pass", "give_up", "fold", "work", "leave", "later", "end_turn", "equip")
_RISKY: Final = ("duel", "arrest", "rob", "heist_bank", "heist_train")


class Rows:
    def __init__(self, voice: Voice, seen: SeatSnapshot) -> None:
        self._voice = voice
        self._words = voice.words
        self._seen = seen

    def asking(self, layout: ButtonLayout, *, inside: bool, hinted: bool) -> list[list[Control]]:
        """`inside` a drawer there is a way back. Once `hinted`, Hint offers to follow it."""
        rows = [
            [self._menu(row, number)] if isinstance(row, Menu) else [*map(self._button, row)]
            for number, row in enumerate(layout.rows)
        ]
        if not inside and len(rows) < ROWS:
            self._add_signposts(layout, rows)
            self._add_orders(rows)
        words = self._words
        last = [self._tool("back", words("panel-back"))] if inside else []
        last += map(self._button, layout.last)
        if hinted:
            last.append(self._tool("follow", words("panel-follow"), ButtonStyle.success))
        else:
            last.append(self._tool("hint", words("panel-hint")))
        return [*rows, [*last, *self._tools()][:ROW]]

    def idle(self) -> list[list[Control]]:
        if self._seen.game.status in ("finished", "ended"):
            return [self._tools()]
        return [[self._tool("refresh", self._words("panel-refresh")), *self._tools()]]

    def _tools(self) -> list[Control]:
        seen = self._seen
        undo = seen.view.can_undo and seen.game.status == "running"
        tools = [self._tool("undo", self._words("panel-undo"))] if undo else []
        hand, board = looking_buttons(seen.game.id, self._words.language)
        return [*tools, hand, board] if seen.view.me.character else [*tools, board]

    def _add_signposts(self, layout: ButtonLayout, rows: list[list[Control]]) -> None:
        """They go right under the places in reach."""
        moves = [isinstance(row, Menu) and row.heading == "move" for row in layout.rows]
        if any(moves) and (posts := signposts(self._voice, self._seen.view)):
            options = [option(p.name + KEY + p.choice.key, p.label, p.description) for p in posts]
            toward = menu(self._at("pick", "toward"), self._words("panel-menu-toward"), options)
            rows.insert(moves.index(True) + 1, [toward])

    def _add_orders(self, rows: list[list[Control]]) -> None:
        view = self._seen.view
        if view.question and view.question.topic in ORDERS and view.turn is None:
            options = order_options(self._words, view.question.topic)
            rows.append([menu(self._at("always"), self._words("panel-menu-always"), options)])

    def _menu(self, row: Menu, number: int) -> Control:
        words = self._words
        options = [
            option(KEY + c.key, *label(self._voice, self._seen.view, c)) for c in row.choices
        ]
        if row.rest:
            options.append(option(DRAWER + row.rest.drawer, words("panel-whole-list")))
        heading = words(_HEADING(row.heading))
        if row.part:
            heading = words("panel-menu-part", heading=heading, part=row.part)
        return menu(self._at("pick", str(number)), heading, options, row.fewest, row.most)

    def _button(self, what: Pick | Open) -> Control:
        words = self._words
        if isinstance(what, Open):
            title = words("panel-next-page") if what.turns else words(_DRAWER(what.drawer))
            address = self._at("open", f"{what.drawer}:{what.page}")
            return button(address, title, ButtonStyle.primary)
        match what.choices:
            case []:
                return self._tool("none", words("panel-none"))
            case [choice]:
                title = label(self._voice, self._seen.view, choice).label
                if choice.verb == "move":
                    title = f"🐎 {title.partition(DOT)[0]}"
                return button(self._at("answer", choice.key), title, _style(choice))
        question, cards = self._seen.view.question, " + ".join(c.card for c in what.choices)
        poker = question is not None and question.kind == "poker_cards"
        title = words("panel-play-cards" if poker else "panel-discard-cards", cards=cards)
        if question and question.worth:
            keys = SEVERAL.join(choice.key for choice in what.choices)
            return button(self._at("several", keys), title, ButtonStyle.primary)
        return self._tool("default", title, ButtonStyle.primary)

    def _tool(self, deed: str, title: str, style: ButtonStyle = ButtonStyle.secondary) -> Control:
        return button(self._at(deed), title, style)

    def _at(self, deed: str, detail: str = "") -> Address:
        return Address("panel", deed, self._seen.game.id, self._seen.question_id, detail)


def _style(choice: Choice) -> ButtonStyle:
    if choice.verb in _RISKY:
        return ButtonStyle.danger
    return ButtonStyle.secondary if choice.verb in _QUIET else ButtonStyle.primary

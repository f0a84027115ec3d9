"""A layout as Discord's controls, with the tools that go under it."""

from typing import Final, NamedTuple

from engine.core.questions import Choice
from render.message.controls import ROW, Address, Control, Style, button, menu, option
from render.panel.action_layout import FIGHTS
from render.panel.height import MENU_ROW, buttons_height
from render.panel.labels import Labels
from render.panel.layout_parts import ButtonLayout, Heading, Menu, Open, Pick, Trip
from render.panel.ride_toward import signposts
from render.words import Family
from render.words.core.voice import Voice
from services.board_game.table.snapshots import SeatSnapshot

#: A menu's value is a choice's key after one of these.
KEY: Final = "="
DRAWER: Final = ">"
#: Between the keys, or a basket's numbers, of a control that stands for several.
SEVERAL: Final = ","
#: Between a short cut's answer and its other keys.
THEN: Final = "|"

_HEADING: Final = Family("panel-menu-{}", Heading)
_QUIET: Final = (
    "pass", "give_up", "fold", "work", "leave", "later", "end_turn", "equip", "take_disc",
)  # fmt: skip
_RISKY: Final = (*FIGHTS, "heist_bank", "heist_train")
#: Their buttons are the same under every message, and belong to no question.
_LOOKING: Final = ("hand", "board")


class _Button(NamedTuple):
    deed: str
    title: str
    style: Style = Style.secondary
    detail: str = ""


class Rows:
    def __init__(self, voice: Voice, seen: SeatSnapshot) -> None:
        self.labels = Labels(voice, seen)
        self._voice = voice
        self._words = voice.words
        self._seen = seen

    def asking(self, layout: ButtonLayout, *, inside: bool, hinted: bool) -> list[list[Control]]:
        """`inside` a drawer there is a way back. Once `hinted`, Hint offers to follow it."""
        rows = [] if layout.rows else self._signposts(layout)
        for number, row in enumerate(layout.rows):
            if isinstance(row, Menu):
                rows.append([self._menu(row, number)])
                rows += self._signposts(layout) if row.heading == "move" else []
            else:
                rows.append(self._controls([self._button(what, layout) for what in row]))
        return [*rows, self._controls(self._last(layout, inside, hinted))]

    def height(self, layout: ButtonLayout, *, inside: bool, hinted: bool) -> float:
        """Of what `asking` would give, in px."""
        menus = layout.signposts + sum(isinstance(row, Menu) for row in layout.rows)
        rows = [
            [self._button(what, layout) for what in row]
            for row in layout.rows
            if not isinstance(row, Menu)
        ]
        rows.append(self._last(layout, inside, hinted))
        return menus * MENU_ROW + sum(buttons_height([b.title for b in row]) for row in rows)

    def idle(self) -> list[list[Control]]:
        over = self._seen.game.status in ("finished", "ended")
        refresh = [] if over else [_Button("refresh", self._words("panel-refresh"))]
        return [self._controls([*refresh, *self._tools()])]

    def confirming(self, key: str) -> list[list[Control]]:
        words = self._words
        back = _Button("back", words("panel-pick-again"), Style.primary)
        return [self._controls([back, _Button("anyway", words("panel-anyway"), detail=key)])]

    def _last(self, layout: ButtonLayout, inside: bool, hinted: bool) -> list[_Button]:
        words = self._words
        last = [_Button("back", words("panel-back"))] if inside else []
        last += [self._button(what, layout) for what in layout.last]
        if hinted:
            last.append(_Button("follow", words("panel-follow"), Style.success))
        elif self._seen.game.setup.hints:
            last.append(_Button("hint", words("panel-hint")))
        last += [tool for tool in self._tools() if layout.looking or tool.deed not in _LOOKING]
        return last[:ROW]

    def _tools(self) -> list[_Button]:
        seen, words = self._seen, self._words
        undo = seen.view.can_undo and seen.game.status == "running"
        tools = [_Button("undo", words("panel-undo"))] if undo else []
        tools += [_Button("hand", words("panel-hand"))] if seen.view.me.character else []
        return [*tools, _Button("board", words("panel-board"))]

    def _signposts(self, layout: ButtonLayout) -> list[list[Control]]:
        posts = signposts(self._voice, self._seen.view) if layout.signposts else []
        options = [option(p.name + KEY + p.choice.key, p.label, p.description) for p in posts]
        heading = self._words("panel-menu-toward")
        return [[menu(self._at("pick", "toward"), heading, options)]] if posts else []

    def _menu(self, row: Menu, number: int) -> Control:
        words, labels, question = self._words, self.labels, self._seen.view.question
        heading = words(_HEADING(row.heading), kind=question.kind if question else "")
        options = [option(_detail(what), *labels.option(what)) for what in row.shortcuts]
        if row.heading == "shop":
            return menu(self._at("trip"), heading, options, row.fewest, row.most)
        options += [option(KEY + choice.key, *labels.option(choice)) for choice in row.choices]
        if row.far:
            options.insert(0, option(DRAWER + "toward", words("panel-open-toward")))
        if row.rest:
            options.append(option(DRAWER + row.rest.drawer, words("panel-whole-list")))
        if row.heading == "more" and any(choice.verb in FIGHTS for choice in row.choices):
            heading = words("panel-menu-more-and-fights")
        if row.part:
            heading = words("panel-menu-part", heading=heading, part=row.part)
        return menu(self._at("pick", str(number)), heading, options, row.fewest, row.most)

    def _button(self, what: Pick | Trip | Open, layout: ButtonLayout) -> _Button:
        title, primary = self.labels.button(what).label, Style.primary
        match what:
            case Open():
                return _Button("open", title, primary, f"{what.drawer}:{what.page}")
            case Trip():
                return _Button("trip", title, primary, _detail(what))
            case Pick(then=[_, *_]):
                return _Button("shortcut", title, primary, _detail(what))
            case Pick(choices=[]):
                return _Button("none", title)
            case Pick(choices=[choice]):
                if layout.bare_cards and choice.verb == "pick_card":
                    title = choice.card
                return _Button("answer", title, _style(choice), choice.key)
        question = self._seen.view.question
        if question and {*what.shortcut.answer} != {*question.default}:
            return _Button("several", title, primary, SEVERAL.join(what.shortcut.answer))
        return _Button("default", title, primary)

    def _controls(self, buttons: list[_Button]) -> list[Control]:
        return [button(self._at(b.deed, b.detail), b.title, b.style) for b in buttons]

    def _at(self, deed: str, detail: str = "") -> Address:
        question = "" if deed in _LOOKING else self._seen.question_id
        return Address("panel", deed, self._seen.game.id, question, detail)


def _detail(what: Pick | Trip) -> str:
    if isinstance(what, Trip):
        return SEVERAL.join(map(str, what.basket.numbers))
    return THEN.join(map(SEVERAL.join, what.shortcut))


def _style(choice: Choice) -> Style:
    if choice.verb in _RISKY:
        return Style.danger
    return Style.secondary if choice.verb in _QUIET else Style.primary

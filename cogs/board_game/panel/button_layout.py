"""Which buttons and menus a question gets. Every choice is at most two pages away."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Final, Literal, TypeAlias, TypeVar

from engine.content import Content
from engine.likely_answers import frontier_payments, sheriff_targets
from engine.questions import Choice, Question
from engine.views import PublicView

Thing = TypeVar("Thing")

ROW: Final = 5  # buttons
MENU: Final = 25  # options
ROWS: Final = 4  # the fifth holds Undo and the like
_BUTTONS: Final = 2 * ROW  # more choices than this are easier to read in a menu
_FEW: Final = 2  # choices that are not worth opening a menu for
_RIDES: Final = 2

#: A page that lists one group of choices in full.
Drawer: TypeAlias = Literal["move", "rail", "shop", "fight", "more", "all"]
Heading: TypeAlias = Literal[Drawer, "one", "several", "any", "place", "ranks"]

_DRAWERS: Final[dict[str, Drawer]] = {
    "move": "move",
    "rail": "rail",
    "buy": "shop",
    "upgrade": "shop",
    "duel": "fight",
    "arrest": "fight",
    "rob": "fight",
}
#: What can be done on the spot gets a button, the likeliest first.
_ON_THE_SPOT: Final = (
    "prospect", "deposit", "revel", "heal", "cattle", "longhorn", "frontier", "shop", "poker",
    "faro", "challenge", "high_stakes", "heist_bank", "heist_train", "rail", "trail", "fight",
    "work",
)  # fmt: skip
_WAYS_OUT: Final = ("pass", "give_up", "fold", "end_turn")


@dataclass(frozen=True, slots=True)
class Pick:
    """A button that answers at once."""

    choices: tuple[Choice, ...]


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


Buttons: TypeAlias = list[Pick | Open]


@dataclass(frozen=True, slots=True)
class ButtonLayout:
    rows: list[Menu | Buttons]
    last: Buttons = field(default_factory=list)  # these begin the fifth row


def lay_out(
    content: Content, view: PublicView, question: Question, rides: Sequence[Choice] = ()
) -> ButtonLayout:
    """The first page. An action question leaves one row free, for riding toward a place.

    `rides` are Moves that deserve a button besides their place in the menu, the best first.
    """
    ways_out: Buttons = [Pick((c,)) for c in question.choices if c.verb in _WAYS_OUT]
    choices = _contents(content, view, question, "all")
    if question.kind == "action":
        return ButtonLayout(_actions(content, view, question, rides), ways_out)
    if question.most > 1:
        return _several(question, choices, ways_out)
    if not question.fewest:
        ways_out.append(Pick(()))
    if any(choice.verb == "bet" for choice in choices):
        return ButtonLayout(_bets(question, choices), ways_out)
    if any(choice.verb == "space" for choice in choices) and len(choices) > ROW:
        drawer = lay_out_drawer(content, view, question, Open("all"))
        hunting = question.kind == "sheriff" and len(drawer.rows) < ROWS
        quarry = _picks(sheriff_targets(content, view, question)[:ROW]) if hunting else []
        return ButtonLayout(
            [quarry, *drawer.rows] if quarry else drawer.rows, ways_out + drawer.last
        )
    if len(choices) <= _BUTTONS:
        return ButtonLayout([_picks(row) for row in _batches(choices, ROW)], ways_out)
    return ButtonLayout([_menu("one", choices, "all")], ways_out)


def lay_out_drawer(
    content: Content, view: PublicView, question: Question, at: Open
) -> ButtonLayout:
    choices = _contents(content, view, question, at.drawer)
    if at.drawer in ("shop", "fight") and len(choices) <= _BUTTONS:
        return ButtonLayout([_picks(row) for row in _batches(choices, ROW)])
    heading: Heading = at.drawer
    if at.drawer == "all":
        heading = "place" if any(choice.space for choice in choices) else "one"
    parts = enumerate(_batches(choices, MENU), start=int(len(choices) > MENU))
    pages = _batches([Menu(heading, batch, part=part) for part, batch in parts], ROWS) or [[]]
    page = at.page % len(pages)
    onward = Open(at.drawer, (page + 1) % len(pages), turns=True)
    return ButtonLayout(list(pages[page]), [onward] if len(pages) > 1 else [])


def named_first(content: Content, view: PublicView, choices: Sequence[Choice]) -> list[Choice]:
    """Places, then spaces with somebody or something on them; the free and the near first."""
    busy = {view.train, *view.tokens, *view.nuggets, *view.bandits}
    busy |= {player.space for player in view.players}

    def rank(choice: Choice) -> tuple[int, int, int]:
        return _fame(content, busy, choice.space), len(choice.boosts), choice.amount

    return sorted(choices, key=rank)


def _fame(content: Content, busy: Collection[str], space: str) -> int:
    return 0 if content.spaces[space].location else 1 if space in busy else 2


def _contents(
    content: Content, view: PublicView, question: Question, drawer: Drawer
) -> list[Choice]:
    choices = [choice for choice in question.choices if choice.verb not in _WAYS_OUT]
    if drawer == "more":
        return _spot_and_rest(choices)[1]
    if drawer != "all":
        choices = [choice for choice in choices if _DRAWERS.get(choice.verb) == drawer]
    if all(choice.verb in ("move", "rail", "space") for choice in choices):
        return named_first(content, view, choices)
    return choices


def _actions(
    content: Content, view: PublicView, question: Question, rides: Sequence[Choice]
) -> list[Menu | Buttons]:
    spot, rest = _spot_and_rest([c for c in question.choices if c.verb not in _WAYS_OUT])
    spot += _picks(rides[: min(_RIDES, ROW - len(spot))])
    rows: list[Menu | Buttons] = [spot] if spot else []
    if moves := _contents(content, view, question, "move"):
        rows.append(_menu("move", moves, "move"))
    if len(rest) > _FEW:
        rows.append(_menu("more", rest, "more"))
    elif rest:
        rows.insert(len(rows) - bool(moves), _picks(rest))
    return rows


def _spot_and_rest(choices: Sequence[Choice]) -> tuple[Buttons, list[Choice]]:
    """One row of buttons, and all but the Moves that it leaves out."""
    groups: dict[str, list[Choice]] = {}
    for choice in choices:
        groups.setdefault(_DRAWERS.get(choice.verb, choice.verb), []).append(choice)
    names = [name for name in _ON_THE_SPOT if name in groups][:ROW]
    buttons: Buttons = []
    placed = set(groups.get("move", ()))
    for name in names:
        group = groups[name]
        drawer = _DRAWERS.get(group[0].verb)
        if len(group) == 1 or (drawer == "fight" and len(names) + len(group) - 1 <= ROW):
            buttons += _picks(group)
        elif drawer:
            buttons.append(Open(drawer))
        else:
            group = [max(group, key=lambda choice: choice.amount)]
            buttons += _picks(group)
        placed.update(group)
    rest = [choice for choice in choices if choice not in placed]
    powers = [choice for choice in rest if choice.verb.startswith("use_")][: ROW - len(buttons)]
    return buttons + _picks(powers), [choice for choice in rest if choice not in powers]


def _several(question: Question, choices: list[Choice], ways_out: Buttons) -> ButtonLayout:
    """The default gets a button: the best poker hand, or the cheapest cards to part with."""
    listed = choices[:MENU]  # only a hand of half the deck is longer
    most = min(question.most, len(listed))
    heading: Heading = "several" if question.fewest else "any"
    rows: list[Menu | Buttons] = [Menu(heading, listed, min(max(question.fewest, 1), most), most)]
    if question.default:
        rows.insert(0, _payments(question) or [Pick(question.pick(question.default))])
    return ButtonLayout(rows, ways_out if question.fewest else [*ways_out, Pick(())])


def _payments(question: Question) -> Buttons:
    """Every way to pay at the frontier with no card to spare, if they all fit in a row."""
    if not question.worth or len(question.choices) > _BUTTONS:
        return []
    ways = map(Pick, frontier_payments(question.choices, question.worth))
    found: Buttons = list(islice(ways, ROW + 1))
    return found if len(found) <= ROW else []


def _bets(question: Question, choices: list[Choice]) -> list[Menu | Buttons]:
    """A bet on a shown rank is one tap. The ten others are nearly always worse."""
    shown = [choice for choice in choices if choice.name in question.cards]
    stakes = sorted({choice.amount for choice in shown})
    rows: list[Menu | Buttons] = [_picks([c for c in shown if c.amount == s]) for s in stakes]
    return [*rows, _menu("ranks", [choice for choice in choices if choice not in shown], "all")]


def _menu(heading: Heading, choices: Sequence[Choice], drawer: Drawer) -> Menu:
    if len(choices) <= MENU:
        return Menu(heading, choices)
    return Menu(heading, choices[: MENU - 1], rest=Open(drawer))


def _picks(choices: Sequence[Choice]) -> Buttons:
    return [Pick((choice,)) for choice in choices]


def _batches(things: Sequence[Thing], size: int) -> list[Sequence[Thing]]:
    return [things[start : start + size] for start in range(0, len(things), size)]

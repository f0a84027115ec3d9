"""Which buttons and menus a question gets. Every choice is at most two pages away."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import Final, TypeVar

from cogs.board_game.panel.layout_parts import (
    MENU,
    MOST_BUTTONS,
    ROW,
    ROWS,
    ButtonLayout,
    Buttons,
    Drawer,
    Heading,
    Menu,
    Open,
    Pick,
    Room,
    Trip,
)
from engine import shortcuts
from engine.cards import Card
from engine.content import Content
from engine.likely_answers import frontier_payments, sheriff_targets
from engine.questions import Choice, Question
from engine.shortcuts import Shortcut
from engine.views import PublicView

Thing = TypeVar("Thing")

_FEW: Final = 3  # trips or payments that are not worth opening a menu for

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
    "prospect", "deposit", "revel", "heal", "cattle", "longhorn", "frontier", "faro", "poker",
    "challenge", "high_stakes", "heist_bank", "heist_train", "trail",
)  # fmt: skip
_WAYS_OUT: Final = ("pass", "give_up", "fold", "end_turn")


def lay_out(
    content: Content,
    view: PublicView,
    question: Question,
    rides: Sequence[Choice] = (),
    *,
    hand: Sequence[Card] = (),
    usual: Shortcut | None = None,
    room: Room | None = None,
) -> ButtonLayout:
    """The first page.

    `rides` are Moves that deserve a button besides their place in the menu, the best first.
    `usual` is the player's usual Faro, if it can be played now.
    """
    room = room or Room()
    ways_out: Buttons = [Pick((c,)) for c in question.choices if c.verb in _WAYS_OUT]
    habit: Buttons = [Pick(question.pick(usual.answer), usual.then)] if usual else []
    if question.kind == "action":
        bundles = _trips(content, view, question) or _explorations(question, hand) or []
        return _actions(content, view, question, bundles, habit, rides, room, ways_out)
    choices = _contents(content, view, question, "all")
    if question.kind == "shop" and (trips := _trips(content, view, question)):
        whole_list: Buttons = [Open("all")] if _unlisted(choices, trips) else []
        return ButtonLayout([trips], ways_out + whole_list)
    if question.most > 1:
        return _several(question, choices, ways_out)
    if not question.fewest:
        ways_out.append(Pick(()))
    if any(choice.verb == "bet" for choice in choices) and room.buttons:
        return ButtonLayout(_bets(question, choices, habit), ways_out)
    if any(choice.verb == "space" for choice in choices) and len(choices) > ROW:
        drawer = lay_out_drawer(content, view, question, Open("all"))
        hunting = question.kind == "sheriff" and len(drawer.rows) < ROWS
        targets = sheriff_targets(content, view, question) if hunting else []
        likely = _picks(targets[: min(ROW, room.buttons)])
        return ButtonLayout(
            [likely, *drawer.rows] if likely else drawer.rows, ways_out + drawer.last
        )
    if len(choices) <= room.buttons or not choices:
        return ButtonLayout(
            [*map(_picks, _batches(choices, ROW))], ways_out, bare_cards=room.bare_cards
        )
    listed = _menu("one", choices, "all")
    return ButtonLayout([habit, listed] if habit else [listed], ways_out)


def lay_out_drawer(
    content: Content, view: PublicView, question: Question, at: Open
) -> ButtonLayout:
    if at.drawer == "toward":
        return ButtonLayout([], signposts=True)
    choices = _contents(content, view, question, at.drawer)
    heading: Heading = "one" if at.drawer == "shop" else at.drawer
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
        return [choice for choice in choices if choice.verb not in ("move", "rail")]
    if drawer != "all":
        choices = [choice for choice in choices if _DRAWERS.get(choice.verb) == drawer]
    if all(choice.verb in ("move", "rail", "space") for choice in choices):
        return named_first(content, view, choices)
    return choices


def _actions(
    content: Content,
    view: PublicView,
    question: Question,
    bundles: Menu | Buttons,
    habit: Buttons,
    rides: Sequence[Choice],
    room: Room,
    ways_out: Buttons,
) -> ButtonLayout:
    """Buttons for the likeliest actions, then menus: shopping or paying, Moves, and the rest."""
    others = _unlisted(_contents(content, view, question, "more"), bundles)
    moves = _contents(content, view, question, "move")
    menus = [bundles] if isinstance(bundles, Menu) else []
    first = habit if isinstance(bundles, Menu) else bundles + habit
    rail: Buttons = [Open("rail")] if any(c.verb == "rail" for c in question.choices) else []
    ranked = _by_likelihood(first, others, rail, rides)
    signposts = bool(moves) and room.signposts
    most = min(room.buttons, ROW * (ROWS - len(menus) - bool(moves) - signposts))
    # What is not a single choice has no place in a menu.
    needed = [*first, *rail]
    if any(what not in ranked[:most] for what in _picks(others) + needed):
        signposts = signposts and not menus
        most = min(most, ROW)
    optional = [what for what in ranked if what not in needed][: max(most - len(needed), 0)]
    buttons = [what for what in ranked if what in needed or what in optional]
    buttons.sort(key=lambda what: what in _picks(rides))
    if moves:
        menus.append(_menu("move", moves, "move", far=not signposts))
    if rest := [choice for choice in others if Pick((choice,)) not in buttons]:
        menus.append(_menu("more", rest, "more"))
    return ButtonLayout([*map(list, _batches(buttons, ROW)), *menus], ways_out, signposts)


def _by_likelihood(
    first: Buttons, others: Sequence[Choice], rail: Buttons, rides: Sequence[Choice]
) -> Buttons:
    """Of several amounts to sell or spend, only the largest is likely."""
    covered = {what.choices[0].verb for what in first if isinstance(what, Pick)}
    largest = {c.verb: c for c in sorted(others, key=lambda choice: choice.amount)}
    spot = [largest[verb] for verb in _ON_THE_SPOT if verb in largest and verb not in covered]
    fights = [c for c in others if _DRAWERS.get(c.verb) == "fight"]
    powers = [c for c in others if c.verb.startswith("use_")]
    work = [c for c in others if c.verb == "work"]
    likely = [*spot, *rides[:1], *fights[:2], *powers, *work, *fights[2:], *rides[1:3]]
    unlikely = [choice for choice in others if choice not in likely]
    return [*first, *_picks(likely + unlikely * (len(unlikely) < _FEW)), *rail]


def _trips(content: Content, view: PublicView, question: Question) -> Menu | Buttons | None:
    """A button for each possible shopping trip, or else a menu in which to tick several things."""
    me = view.players[question.seat]
    if not (wares := shortcuts.wares(content, me, question)):
        return None
    if len(wares) <= _FEW and len(every := list(shortcuts.every_trip(content, me, wares))) <= _FEW:
        return [Trip(basket) for basket in every]
    listed = [Trip(basket) for basket in wares[:MENU]]
    return Menu("shop", (), most=len(listed), shortcuts=listed)


def _explorations(question: Question, hand: Sequence[Card]) -> Menu | Buttons | None:
    """Exploring the frontier, with the cards that pay for it."""
    explore = next((choice for choice in question.choices if choice.verb == "frontier"), None)
    ways = shortcuts.payments(hand, explore.amount, MENU) if explore else []
    if explore is None or not ways or len(ways[0]) == len(hand):
        return None
    picks = [Pick((explore,), cards) for cards in ways]
    return [*picks] if len(picks) <= _FEW else Menu("pay", (), shortcuts=picks)


def _unlisted(choices: Sequence[Choice], bundles: Menu | Buttons) -> list[Choice]:
    """The choices that are not already part of a shopping trip."""
    listed = bundles.shortcuts if isinstance(bundles, Menu) else bundles
    bought = {what.basket.keys[0] for what in listed if isinstance(what, Trip)}
    return [choice for choice in choices if choice.key not in bought]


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
    if not question.worth or len(question.choices) > MOST_BUTTONS:
        return []
    ways = map(Pick, frontier_payments(question.choices, question.worth))
    found: Buttons = list(islice(ways, ROW + 1))
    return found if len(found) <= ROW else []


def _bets(question: Question, choices: list[Choice], habit: Buttons) -> list[Menu | Buttons]:
    """A bet on a shown rank is one tap. The ten others are nearly always worse."""
    shown = [choice for choice in choices if choice.name in question.cards]
    stakes = sorted({choice.amount for choice in shown})
    rows = [_picks([c for c in shown if c.amount == stake]) for stake in stakes]
    rows[-1] += habit
    return [*rows, _menu("ranks", [choice for choice in choices if choice not in shown], "all")]


def _menu(
    heading: Heading, choices: Sequence[Choice], drawer: Drawer, *, far: bool = False
) -> Menu:
    if len(choices) + far <= MENU:
        return Menu(heading, choices, far=far)
    return Menu(heading, choices[: MENU - 1 - far], rest=Open(drawer), far=far)


def _picks(choices: Sequence[Choice]) -> Buttons:
    return [Pick((choice,)) for choice in choices]


def _batches(things: Sequence[Thing], size: int) -> list[Sequence[Thing]]:
    return [things[start : start + size] for start in range(0, len(things), size)]

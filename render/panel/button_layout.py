"""Which buttons and menus a question gets. Every choice is at most two pages away."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice
from typing import Final

from engine.assist import shortcuts
from engine.assist.likely_answers import frontier_payments, sheriff_targets
from engine.box.cards import Card
from engine.box.content import Content
from engine.core.questions import Choice, Question
from engine.core.views import PublicView
from render.message.controls import MENU, ROW
from render.message.paging import batches
from render.panel.action_layout import by_likelihood, lay_out_actions
from render.panel.layout_parts import (
    MOST_BUTTONS,
    ROWS,
    ButtonLayout,
    Buttons,
    Drawer,
    Extras,
    Heading,
    Menu,
    Open,
    Pick,
    Room,
    Trip,
    menu_of,
    picks,
)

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
_WAYS_OUT: Final = ("pass", "give_up", "fold", "end_turn")


def lay_out(
    content: Content,
    view: PublicView,
    question: Question,
    rides: Sequence[Choice] = (),
    *,
    extras: Extras | None = None,
    room: Room | None = None,
) -> ButtonLayout:
    """The first page.

    `rides` are spaces that deserve a button besides their place in the menu, the best first.
    """
    room, extras = room or Room(), extras or Extras()
    usual = extras.usual
    ways_out: Buttons = [Pick((c,)) for c in question.choices if c.verb in _WAYS_OUT]
    habit: Buttons = [Pick(question.pick(usual.answer), usual.then)] if usual else []
    if question.kind == "action":
        bundles = _trips(content, view, question) or _explorations(question, extras.hand) or []
        others = _unlisted(_contents(content, view, question, "more"), bundles)
        moves = sorted(_contents(content, view, question, "move"), key=lambda m: m not in rides[:2])
        first = habit if isinstance(bundles, Menu) else bundles + habit
        ranked = by_likelihood(question, first, others, rides, extras)
        layout = lay_out_actions(ranked, bundles, moves, [*extras.follow_ups], others, room)
        return replace(layout, last=ways_out)
    choices = _contents(content, view, question, "all")
    if question.kind == "shop" and (trips := _trips(content, view, question)):
        whole_list: Buttons = [Open("all")] if _unlisted(choices, trips) else []
        return ButtonLayout([trips], ways_out + whole_list)
    if question.most > 1:
        return _several(question, choices, ways_out, extras.cards)
    if not question.fewest:
        ways_out.append(Pick(()))
    if any(choice.verb == "bet" for choice in choices) and room.buttons:
        return ButtonLayout(_bets(question, choices, habit), ways_out)
    if any(choice.verb == "space" for choice in choices) and len(choices) > ROW:
        drawer = lay_out_drawer(content, view, question, Open("all"))
        targets = rides or (
            sheriff_targets(content, view, question) if question.kind == "sheriff" else []
        )
        likely = picks(targets[: min(ROW, room.buttons)]) if len(drawer.rows) < ROWS else []
        return ButtonLayout(
            [likely, *drawer.rows] if likely else drawer.rows, ways_out + drawer.last
        )
    if len(choices) <= room.buttons or not choices:
        return ButtonLayout(
            [*map(picks, batches(choices, ROW))], ways_out, bare_cards=room.bare_cards
        )
    listed = menu_of("one", choices, "all")
    first = habit + picks(rides[: room.buttons])
    return ButtonLayout([first, listed] if first else [listed], ways_out)


def lay_out_drawer(
    content: Content, view: PublicView, question: Question, at: Open
) -> ButtonLayout:
    if at.drawer == "toward":
        return ButtonLayout([], signposts=True)
    choices = _contents(content, view, question, at.drawer)
    heading: Heading = "one" if at.drawer == "shop" else at.drawer
    if at.drawer == "all":
        heading = "place" if any(choice.space for choice in choices) else "one"
    parts = enumerate(batches(choices, MENU), start=int(len(choices) > MENU))
    pages = batches([Menu(heading, batch, part=part) for part, batch in parts], ROWS) or [[]]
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


def _several(
    question: Question, choices: list[Choice], ways_out: Buttons, likely: tuple[Choice, ...]
) -> ButtonLayout:
    """Buttons for the default, such as the best poker hand, and for the `likely` cards."""
    listed = choices[:MENU]  # only a hand of half the deck is longer
    most = min(question.most, len(listed))
    heading: Heading = "several" if question.fewest else "any"
    rows: list[Menu | Buttons] = [Menu(heading, listed, min(max(question.fewest, 1), most), most)]
    if question.default:
        offered = dict.fromkeys(filter(None, [question.pick(question.default), likely]))
        rows.insert(0, _payments(question) or [*map(Pick, offered)])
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
    rows = [picks([c for c in shown if c.amount == stake]) for stake in stakes]
    rows[-1] += habit
    return [*rows, menu_of("ranks", [choice for choice in choices if choice not in shown], "all")]

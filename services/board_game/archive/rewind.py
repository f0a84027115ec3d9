"""Works out an earlier position from public events, without running the rules.

The events tell where every figure, foe and token stood, and each player's points and purse.
They do not tell hand sizes, stories, event markers, frontier tokens or loose nuggets.
What a player owned is not drawn, and stays as it was.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.box.content import Content
from engine.core import events as ev
from engine.core.questions import MAN_IN_BLACK, Seat
from engine.core.views import PublicView


def rewind(content: Content, view: PublicView, events: Sequence[ev.Event]) -> PublicView:
    """The position before a turn, given its events so far and the position after them."""
    for event in reversed(events):
        view = _before(view, event)
    stops = content.layout.train_stops
    for event in events:
        if isinstance(event, ev.TrainMoved):  # a turn begins with the train going one stop on
            return replace(view, train=stops[stops.index(event.space) - 1], next_stop=event.space)
    return view


def without_unknowns(view: PublicView) -> PublicView:
    """Without all that rewinding a whole turn may have got wrong."""
    players = tuple(replace(player, hand_size=0) for player in view.players)
    return replace(
        view, players=players, frontier={}, nuggets={}, markers={}, stories=(), scores=None
    )


def _before(view: PublicView, event: ev.Event) -> PublicView:
    match event:
        case ev.Changed(seat, stat, amount) if stat != "actions":
            figure = view.man_in_black if seat == MAN_IN_BLACK else view.players[seat]
            return _with(view, seat, **{stat: getattr(figure, stat) - amount})
        case ev.Drew(seat, count):
            return _with(view, seat, hand_size=view.players[seat].hand_size - count)
        case ev.Moved(seat, route):
            return _with(view, seat, space=route[0])
        case ev.SheriffMoved(route):
            return replace(view, sheriff=route[0])
        case ev.EndTriggered():
            return replace(view, last_round=None)
        case ev.Placed() | ev.Removed():
            return _before_piece(view, event)
    return view


def _before_piece(view: PublicView, event: ev.Placed | ev.Removed) -> PublicView:
    space, was_there = event.space, isinstance(event, ev.Removed)

    def earlier(spaces: tuple[str, ...]) -> tuple[str, ...]:
        return (*spaces, space) if was_there else tuple(s for s in spaces if s != space)

    if event.piece == "bandit":
        return replace(view, bandits=earlier(view.bandits))
    if event.piece == "high_roller":
        return replace(view, high_rollers=earlier(view.high_rollers))
    if event.piece == "nugget":
        return view
    tokens = {s: view.tokens.get(s, event.piece) for s in earlier(tuple(view.tokens))}
    return replace(view, tokens=tokens)


def _with(view: PublicView, seat: Seat, **changes: int | str) -> PublicView:
    if seat == MAN_IN_BLACK and view.man_in_black:
        return replace(view, man_in_black=replace(view.man_in_black, **changes))
    players = (replace(one, **changes) if one.seat == seat else one for one in view.players)
    return replace(view, players=tuple(players))

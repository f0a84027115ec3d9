"""EVENT: event cards, and what they and stories do to the board."""

from engine.box.content import Placement, Upheaval
from engine.core.asking import ask, space_choice
from engine.core.events import NoEffect
from engine.core.game import Game
from engine.core.questions import Seat
from engine.core.runner import NO_QUESTIONS, Rule
from engine.core.state import Player
from engine.rules import figures, law


def resolve_due(game: Game) -> Rule[None]:
    """EVENT-1: once the action or turn step is over, in order."""
    return _resolve_each(game) if game.events_due else NO_QUESTIONS


def _resolve_each(game: Game) -> Rule[None]:
    while game.events_due:
        player = game.events_due.pop(0)
        yield from upheave(game, draw_event(game, player.seat), player)


def draw_event(game: Game, seat: Seat | None) -> Upheaval:
    state = game.state
    state.events = state.events or game.chance.shuffled(list(game.content.events))
    event = game.content.events[state.events.pop()]
    game.flip(seat, "events", event.id)
    return event


def upheave(game: Game, upheaval: Upheaval, player: Player | None) -> Rule[None]:
    """With no player (SET-6), choices are made at random and the Sheriff stays."""
    for placement in upheaval.place:
        yield from _place(game, placement, player)
    bandits = len(game.state.bandits)
    figures.fill_hideouts(game, upheaval.hideouts)
    if upheaval.hideouts and len(game.state.bandits) == bandits:
        game.emit(NoEffect("no_hideout"))
    if upheaval.train_to:
        figures.shift_train(game, game.content.layout.train_stops.index(upheaval.train_to))
    if not player and (upheaval.sheriff_to or upheaval.sheriff_steps):
        game.emit(NoEffect("nobody_wanted"))
    if player and upheaval.sheriff_to:
        yield from law.put_sheriff(game, player, [upheaval.sheriff_to])
    if player and upheaval.sheriff_steps:
        yield from law.move_sheriff(game, player, upheaval.sheriff_steps)


def _place(game: Game, placement: Placement, player: Player | None) -> Rule[None]:
    piece = placement.piece
    if not (spaces := [space for space in placement.at if figures.has_room(game, piece, space)]):
        game.emit(NoEffect("no_room"))
        return
    if player is None:
        space = game.chance.pick(spaces)
    elif not figures.in_supply(game, piece):
        game.emit(NoEffect("none_left"))
        return
    else:
        choices = list(map(space_choice, spaces))
        space = (yield from ask(player, "place", choices, topic="event", entry=piece)).space
    figures.place(game, piece, space, placement.count)

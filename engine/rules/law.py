"""LAW-1, LAW-2, LAW-4: the Sheriff rides. Each rule returns whether he made an arrest."""

from collections.abc import Sequence
from functools import lru_cache

from engine.box.board import Board, Reach, route_to
from engine.box.rewards import Reward
from engine.core.asking import ask, ask_player, space_choice
from engine.core.events import NoEffect
from engine.core.game import Game
from engine.core.questions import Choice
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import custody, figures, gains
from engine.rules.npc import SHERIFF
from engine.rules.npc_fight import fight_npc


def wanted(game: Game) -> list[Player]:
    return [player for player in game.in_order() if player.wp]


def move_sheriff(game: Game, mover: Player, steps: int) -> Rule[bool]:
    """Up to `steps`, and so perhaps none."""
    route = yield from choose_route(game, mover, steps)
    if len(route) > 1:
        return (yield from _enter(game, mover, route))
    game.emit(NoEffect("sheriff_stays" if route else "nobody_wanted"))
    return False


def choose_route(game: Game, mover: Player, steps: int) -> Rule[tuple[str, ...]]:
    """From where he stands to where he stops. Empty while nobody is Wanted."""
    if not (stops := [player.space for player in wanted(game)]):
        return ()
    here = game.state.sheriff
    on_the_way = game.board.within(here, steps - 1, "sheriff").intersection(stops)
    reach, choices, aside = _rides(game.board, here, steps, on_the_way)
    choice = yield from ask(mover, "sheriff", choices, topic="event")
    if choice.space == here and choice.amount:
        return (here, aside, here)
    return route_to(reach, choice.space)


@lru_cache(maxsize=1024)
def _rides(
    board: Board, here: str, steps: int, stops: frozenset[str]
) -> tuple[Reach, tuple[Choice, ...], str]:
    """Where he can get to, a choice for each space, and a free neighbour to step out to."""
    reach = board.reach(here, steps, "sheriff", stops)
    choices = {space: space_choice(space, taken) for space, (taken, _) in reach.items()}
    aside = next((s for s, (taken, _) in reach.items() if taken == 1 and s not in stops), "")
    if here in stops and aside and steps > 1:
        choices[here] = space_choice(here, 2)  # to enter his own space, he must leave it first
    return reach, tuple(choices.values()), aside


def put_sheriff(game: Game, mover: Player, among: Sequence[str]) -> Rule[bool]:
    if not (among and wanted(game)):
        game.emit(NoEffect("nobody_wanted"))
        return False
    choice = yield from ask(mover, "sheriff", list(map(space_choice, among)), topic="event")
    return (yield from _enter(game, mover, (game.state.sheriff, choice.space)))


def _enter(game: Game, mover: Player, route: tuple[str, ...]) -> Rule[bool]:
    if set(route) == {game.state.sheriff}:
        game.emit(NoEffect("sheriff_stays"))
    figures.shift_sheriff(game, route)
    if not (cornered := [player for player in wanted(game) if player.space == route[-1]]):
        return False
    yield from gains.gain_each(game, [(p, Reward(discards=1)) for p in cornered], "sheriff")
    suspect = yield from ask_player(game, mover, "sheriff_target", cornered, optional=False)
    assert suspect is not None
    if (yield from fight_npc(game, suspect, SHERIFF)).player_won:
        figures.shift_sheriff(game, (route[-1], game.board.office_for(route[-1])))
        return False
    custody.arrest(game, suspect)
    return True

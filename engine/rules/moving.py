"""MOVE: riding, the rail, the passes, and being sent somewhere by an effect."""

from collections.abc import Iterable
from typing import Final

from engine.box import gear
from engine.core import moments
from engine.core.asking import ask, space_choice
from engine.core.game import Game
from engine.core.questions import PASS, Choice, Refusal
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import cattle, figures, goals, purse, riding
from engine.rules.actions import Offer, action
from engine.rules.npc_fight import fight_whoever_waits

FARE: Final = 10
_NO_WAY: Final = Refusal("no_way")


def _move_from(game: Game, player: Player, start: str) -> riding.Ride:
    return riding.plan(game, player, start, riding.speed(game, player), boosted=True)


def _offer_move(game: Game, player: Player) -> Offer:
    ride = _move_from(game, player, player.space)
    choices = riding.destinations(ride, "move")
    if _gains_by_arriving(game, player) and (back := riding.round_trip(ride)):
        return (*choices, back)
    return choices or _NO_WAY


def _gains_by_arriving(game: Game, player: Player) -> bool:
    """MOVE-1: whether ending a Move on the player's own space would bring them anything."""
    if player.space in game.state.nuggets and player.nuggets < game.gear(player).nugget_limit:
        return True
    if (player.cattle or player.longhorns) and cattle.can_deliver(game, player):
        return True
    if player.goals and goals.await_a_move(game, player):
        return True
    for power in game.powers(player).intersection(moments.WORTH_A_ROUND_TRIP):
        if moments.WORTH_A_ROUND_TRIP[power](game, player):
            return True
    return False


@action("move", offer=_offer_move)
def move(game: Game, player: Player, choice: Choice) -> Rule[None]:
    """MOVE-1."""
    route = yield from _ride(game, player, _move_from(game, player, player.space), choice)
    yield from _end_move(game, player, route)


def _offer_rail(game: Game, player: Player) -> Offer:
    station = game.board.rail.get(player.space)
    if player.money < FARE:
        return Refusal("no_money", amount=FARE)
    if station is None or station == riding.barred(game, player):
        return _NO_WAY
    stay = Choice(f"rail:{station}", "rail", station, cost=FARE)
    if station in figures.hostile(game):
        return (stay,)
    return (stay, *riding.destinations(_move_from(game, player, station), "rail", FARE))


@action("rail", "rail_station", offer=_offer_rail)
def rail(game: Game, player: Player, choice: Choice) -> Rule[None]:
    """MOVE-6."""
    purse.spend(game, player, FARE, "travel")
    game.did(player, "rail")
    figures.shift(game, player, (player.space, game.board.rail[player.space]), "rail")
    route = yield from _ride(game, player, _move_from(game, player, player.space), choice)
    yield from _end_move(game, player, route)


def _offer_trail(game: Game, player: Player) -> Offer:
    far_end = game.board.passes.get(player.space)
    if far_end is None:
        return Refusal("not_at", "pass")
    if far_end == riding.barred(game, player):
        return _NO_WAY
    return (Choice(f"trail:{far_end}", "trail", far_end),)


@action("trail", "pass", offer=_offer_trail)
def trail(game: Game, player: Player, choice: Choice) -> Rule[None]:
    """MOVE-7."""
    game.did(player, "trail")
    figures.shift(game, player, (player.space, choice.space), "trail")
    yield from finish_leap(game, player)


def finish_leap(game: Game, player: Player) -> Rule[None]:
    """End a Move that had no steps of its own. Extra steps may still follow it (MOVE-4)."""
    route: tuple[str, ...] = (player.space,)
    if player.space not in figures.hostile(game):
        ride = riding.plan(game, player, player.space, 0, boosted=True)
        choices = [*riding.destinations(ride, "space"), PASS]
        choice = yield from ask(player, "destination", choices, stage="extra_steps")
        if choice.space:
            route = yield from _ride(game, player, ride, choice)
    yield from _end_move(game, player, route)


def wander(
    game: Game, player: Player, ride: riding.Ride, among: Iterable[Choice], power: str
) -> Rule[None]:
    """MOVE-4: steps granted by an effect. They are no Move, but the space is entered (MOVE-8)."""
    choice = yield from ask(player, "destination", list(among), power=power)
    if choice.space:
        route = riding.route(ride, choice.space, ride.speed, over_a_mesa=False)
        figures.shift(game, player, route, "effect")
        yield from fight_whoever_waits(game, player)


def open_spaces(game: Game, player: Player, spaces: Iterable[str]) -> list[Choice]:
    """Of the spaces that an effect could send a player to, those they may enter."""
    closed = (player.space, riding.barred(game, player))
    return [space_choice(space) for space in spaces if space not in closed]


def _ride(game: Game, player: Player, ride: riding.Ride, choice: Choice) -> Rule[tuple[str, ...]]:
    if not choice.amount:  # a rail journey that ends at the far station
        return (ride.start,)
    paid = (yield from _choose_boosts(player, ride, choice.amount)) if choice.boosts else ()
    route = riding.route(ride, choice.space, ride.steps_with(paid), over_a_mesa=player.wounds > 0)
    figures.shift(game, player, route, "ride")
    if choice.amount > gear.ON_FOOT:
        game.note(player, "speed")
    if choice.amount > ride.speed:
        for power in ride.boosts:
            if power in paid or moments.BOOSTS[power].free:
                yield from moments.BOOSTS[power].pay(game, player) or ()
    return route


def _choose_boosts(player: Player, ride: riding.Ride, steps: int) -> Rule[tuple[str, ...]]:
    ways = [Choice("+".join(way), "boost", boosts=way) for way in riding.ways_to_pay(ride, steps)]
    return (yield from ask(player, "boost", ways)).boosts


def _end_move(game: Game, player: Player, route: tuple[str, ...]) -> Rule[None]:
    """MOVE-2, MOVE-5."""
    game.did(player, "move")
    if player.space in figures.hostile(game):
        yield from cattle.rustle_before_the_fight(game, player)
        yield from fight_whoever_waits(game, player)
    loose = game.state.nuggets
    if player.space in loose:
        loose[player.space] -= purse.add_nuggets(game, player, loose[player.space], "found")
        if not loose[player.space]:
            del loose[player.space]
    if player.cattle or player.longhorns:
        yield from cattle.deliver(game, player)
    yield from moments.AFTER_MOVE.fire(game, player, route)

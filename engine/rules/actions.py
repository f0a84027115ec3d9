"""TURN-2: the register of actions. Each says once when it is legal, or else why not."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from engine.box.board import Location
from engine.core.game import Game
from engine.core.hooks import Effect
from engine.core.questions import ActionVerb, Choice, Refusal
from engine.core.state import Player

Offer: TypeAlias = Sequence[Choice] | Refusal
#: Where an action can be taken: a kind of location, any "location" or the train, and so on.
Place: TypeAlias = Location | Literal["location", "train", "longhorn"]
Take = TypeVar("Take", bound=Callable[[Game, Player, Choice], Effect])


class Action(NamedTuple):
    offer: Callable[[Game, Player], Offer]
    take: Callable[[Game, Player, Choice], Effect]
    at: tuple[Place, ...]  # empty for anywhere
    crowd: bool  # needs another figure on the space
    free: bool  # costs no action


REGISTER: dict[str, Action] = {}


def action(
    verb: ActionVerb,
    *at: Place,
    offer: Callable[[Game, Player], Offer] | None = None,
    crowd: bool = False,
    free: bool = False,
) -> Callable[[Take], Take]:
    """Register a rule as an action. Without `offer`, being in the right place is enough."""
    only = (Choice(verb, verb),)

    def register(take: Take) -> Take:
        REGISTER[verb] = Action(offer or (lambda _game, _player: only), take, at, crowd, free)
        return take

    return register


def choices(game: Game, player: Player) -> list[Choice]:
    legal: list[Choice] = []
    for offer in _offers_at(_places(game, player.space), _in_a_crowd(game, player)):
        offered = offer(game, player)
        if type(offered) is not Refusal:
            legal += offered
    return legal


def why_not(game: Game, player: Player, verb: ActionVerb) -> Refusal | None:
    wanted = REGISTER[verb]
    if wanted.at and set(wanted.at).isdisjoint(_places(game, player.space)):
        return _not_at(game, player, wanted.at)
    offered = wanted.offer(game, player)
    if not isinstance(offered, Refusal):
        return None
    return _not_at(game, player, (offered.name,)) if offered.code == "not_at" else offered


def _places(game: Game, space: str) -> tuple[Place, ...]:
    """All that a space counts as just now."""
    location, token = game.board.spaces[space].location, game.state.tokens.get(space)
    places: tuple[Place, ...] = ("location", location) if location else ()
    if space in game.board.passes:  # one end may be a hideout as well
        places += ("pass",)
    if space == game.train:
        places += ("location", "train")
    if token and token.kind == "longhorn":
        places += ("longhorn",)
    return places


def _in_a_crowd(game: Game, player: Player) -> bool:
    for rival in game.state.players:
        if rival.space == player.space and rival is not player:
            return True
    rider = game.state.man_in_black
    return rider is not None and rider.space == player.space


@cache
def _offers_at(places: tuple[Place, ...], crowd: bool) -> list[Callable[[Game, Player], Offer]]:
    return [
        action.offer
        for action in REGISTER.values()
        if (not action.at or set(action.at) & set(places)) and (crowd or not action.crowd)
    ]


def _not_at(game: Game, player: Player, places: tuple[str, ...]) -> Refusal:
    """Name the nearest place that would do."""
    board = game.board
    where = {space: place for place in places for space in _spaces_of(game, place)}
    nearest = board.nearest(player.space, where.__contains__)
    if nearest is None:
        return Refusal("not_at", places[0])
    return Refusal("not_at", where[nearest], nearest, board.distance(player.space, nearest))


def _spaces_of(game: Game, place: str) -> list[str]:
    state, board = game.state, game.board
    match place:
        case "location":
            return [game.train, *(space.id for space in board.spaces.values() if space.location)]
        case "train":
            return [game.train]
        case "longhorn":
            return [space for space, token in state.tokens.items() if token.kind == "longhorn"]
        case "pass":
            return list(board.passes)
        case "frontier":
            return list(state.frontier)
        case "high_roller":
            return [s for s in board.located("saloon") if board.saloon_of(s) in state.high_rollers]
    return [space.id for space in board.spaces.values() if space.location == place]

"""Moves, places and removes figures and tokens. Any fight that results is the caller's job."""

from collections.abc import Iterable
from typing import Literal

from engine.box.content import Foe, Piece
from engine.core.events import Moved, Placed, Removed, SheriffMoved, Table, TrainMoved
from engine.core.game import Game
from engine.core.state import Player, Token
from engine.rules import purse

FOE_TABLES: dict[str, Table] = {"outlaw": "outlaws", "claim_jumper": "claim_jumpers"}


def shift(
    game: Game,
    player: Player,
    route: tuple[str, ...],
    by: Literal["ride", "rail", "trail", "effect", "arrest"],
) -> None:
    if set(route) == {player.space}:
        return
    state = game.state
    if state.moves_turn != state.turn.number:
        state.moves, state.moves_turn = [], state.turn.number
    player.space = route[-1]
    state.moves.append(Moved(player.seat, route, by))
    game.emit(state.moves[-1])


def shift_sheriff(game: Game, route: tuple[str, ...]) -> None:
    if set(route) != {game.state.sheriff}:
        game.state.sheriff = route[-1]
        game.emit(SheriffMoved(route))


def shift_train(game: Game, stop: int) -> None:
    game.state.train = stop % len(game.content.layout.train_stops)
    game.emit(TrainMoved(game.train))


def foes(game: Game, kind: str) -> dict[str, Foe]:
    return game.content.outlaws if kind == "outlaw" else game.content.claim_jumpers


def hostile(game: Game) -> frozenset[str]:
    """MOVE-2: the spaces that stop a rider. They are kept until a piece is placed or removed."""
    if game.hostile is None:
        guarded = [space for space, token in game.state.tokens.items() if token.kind != "longhorn"]
        game.hostile = frozenset(guarded + game.state.bandits)
    return game.hostile


def figures_on(game: Game, space: str) -> int:
    state = game.state
    rider = state.man_in_black
    others = (state.sheriff, rider.space if rider else "", *state.bandits)
    return others.count(space) + [player.space for player in state.players].count(space)


def has_room(game: Game, piece: Piece, space: str) -> bool:
    """EVENT-2, EVENT-3."""
    state = game.state
    if piece == "nugget":
        return True
    if piece == "high_roller":
        return game.board.saloon_of(space) not in state.high_rollers
    return not (figures_on(game, space) or space in state.tokens or space in state.frontier)


def place(game: Game, piece: Piece, space: str, count: int = 1) -> None:
    """Skipped when there is no room, or none left in the supply."""
    state = game.state
    if not (has_room(game, piece, space) and (supply := in_supply(game, piece))):
        return
    if piece == "nugget":
        state.nuggets[space] = state.nuggets.get(space, 0) + count
    elif piece == "bandit":
        state.bandits.append(space)
    elif piece == "high_roller":
        space = game.board.saloon_of(space)
        state.high_rollers[space] = game.chance.pick(supply)
    else:
        state.tokens[space] = Token(piece, game.chance.pick(supply))
    game.hostile = None
    game.emit(Placed(piece, space, count if piece == "nugget" else 1))


def fill_hideouts(game: Game, letters: Iterable[str] | None = None) -> None:
    for space in game.board.located("hideout"):
        if letters is None or game.board.spaces[space].letter in letters:
            place(game, "bandit", space)


def remove_bandit(game: Game, space: str) -> None:
    game.state.bandits.remove(space)
    game.hostile = None
    game.emit(Removed("bandit", space))


def remove_token(game: Game, space: str) -> Token:
    token = game.state.tokens.pop(space)
    game.hostile = None
    game.emit(Removed(token.kind, space))
    if token.kind in FOE_TABLES:
        forget(game, FOE_TABLES[token.kind], space)
    return token


def forget(game: Game, table: Table, space: str = "") -> None:
    """Drop what players scouted there, once that token or card has left."""
    for player in game.state.players:
        player.scouted = [s for s in player.scouted if (s.table, s.space) != (table, space)]


def in_supply(game: Game, piece: Piece) -> list[str]:
    """EVENT-4: the backs of the pieces that are not in play; blank for a piece with none."""
    state, content = game.state, game.content
    if piece == "nugget":
        return [""]
    if piece == "bandit":
        return [""] * (content.supply.bandits - len(state.bandits))
    if piece == "longhorn":
        return [""] * purse.longhorns_in_supply(game)
    if piece == "high_roller":
        return [entry for entry in content.high_rollers if entry not in state.high_rollers.values()]
    taken = (*state.tokens.values(), *state.out_of_game)
    return [entry for entry in foes(game, piece) if Token(piece, entry) not in taken]

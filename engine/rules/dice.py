"""The prospecting dice."""

from collections.abc import Sequence

from engine.box.content import Face
from engine.core.events import Rolled
from engine.core.game import Game
from engine.core.occasions import Cause
from engine.core.state import Player
from engine.rules import purse

TAILINGS = 10


def roll(game: Game, player: Player, count: int = 1) -> list[Face]:
    faces = [game.chance.pick(game.content.supply.die) for _ in range(count)]
    game.emit(Rolled(player.seat, tuple(faces)))
    return faces


def collect(game: Game, player: Player, faces: Sequence[Face], cause: Cause) -> int:
    """Take what the dice show, rolling dust again. Returns how many ended as gravel."""
    gravel = 0
    while faces:
        dust = faces.count("dust")
        gravel += faces.count("gravel")
        purse.add_nuggets(game, player, faces.count("nugget"), cause)
        purse.add_money(game, player, TAILINGS * (faces.count("tailings") + dust), cause)
        faces = roll(game, player, dust) if dust else ()
    return gravel

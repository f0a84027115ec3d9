"""LAW-3: what an arrest costs."""

from engine.core.events import Arrested
from engine.core.game import Game
from engine.core.questions import Seat
from engine.core.state import Player
from engine.rules import figures, purse


def arrest(game: Game, player: Player, by: Seat | None = None) -> None:
    """The wound and the card come from the fight that was lost, not from here."""
    office = game.board.office_for(player.space)
    game.emit(Arrested(player.seat, office, by))
    purse.change(game, player, "wp", -player.wp, 0, "arrest")
    purse.lose_cattle(game, player)
    purse.add_longhorns(game, player, -player.longhorns, "arrest")
    purse.add_money(game, player, -purse.half_money(player), "arrest")
    purse.add_nuggets(game, player, -purse.half_nuggets(player), "arrest")
    figures.shift(game, player, (player.space, office), "arrest")
    figures.shift_sheriff(game, (game.state.sheriff, office))

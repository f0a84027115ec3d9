"""COW: cattle tokens and longhorns."""

from typing import Final

from engine.box.board import Space
from engine.box.rewards import Reward
from engine.core.asking import ask
from engine.core.events import Delivered
from engine.core.game import Game
from engine.core.questions import PASS, Choice, Refusal, Stage
from engine.core.runner import Rule
from engine.core.state import Cattle, Player
from engine.rules import figures, gains, purse
from engine.rules.actions import Offer, action

LONGHORN_PRICE: Final = 30
_BUYERS: Final = ("ranch", "rail_station", "outlaw_camp")


def _offer_cattle(game: Game, player: Player) -> Offer:
    if player.cattle:
        return Refusal("has_cattle")
    if not purse.cattle_at(game, player.space):
        return Refusal("ranch_empty")
    return (Choice("cattle", "cattle"),)


@action("cattle", "ranch", offer=_offer_cattle)
def acquire(game: Game, player: Player, _: Choice) -> None:
    """COW-1."""
    game.did(player, "acquire_cattle")
    purse.take_cattle(game, player, player.space)


@action("longhorn", "longhorn")
def rope(game: Game, player: Player, _: Choice) -> None:
    """COW-4."""
    figures.remove_token(game, player.space)
    purse.add_longhorns(game, player, 1, "longhorn")


def can_deliver(game: Game, player: Player) -> bool:
    """Whether this space takes any of the livestock that the player carries."""
    here = game.board.spaces[player.space]
    if here.location not in _BUYERS:
        return False
    return bool(player.longhorns or (player.cattle and not _is_home(game, here, player.cattle)))


def rustle_before_the_fight(game: Game, player: Player) -> Rule[None]:
    """COW-3: one who passes here is asked again after the fight."""
    if player.cattle and game.board.spaces[player.space].location == "outlaw_camp":
        yield from _deliver_cattle(game, player, player.cattle, "before_fight")


def deliver(game: Game, player: Player) -> Rule[None]:
    """On ending a Move (MOVE-5)."""
    if not can_deliver(game, player):
        return
    if player.cattle:
        yield from _deliver_cattle(game, player, player.cattle)
    if count := player.longhorns:
        sell = Choice("deliver_longhorns", "deliver_longhorns", amount=count)
        if (yield from ask(player, "deliver", (sell, PASS))) is sell:
            # COW-5
            game.emit(Delivered(player.seat, "longhorns", player.space, count))
            game.did(player, "deliver_longhorn")
            purse.add_longhorns(game, player, -count, "longhorn")
            price = Reward(lp=count, money=LONGHORN_PRICE * count)
            yield from gains.gain(game, player, price, "longhorn")


def _is_home(game: Game, space: Space, cattle: Cattle) -> bool:
    return space.location == "ranch" and space.colour == game.board.spaces[cattle.ranch].colour


def _deliver_cattle(
    game: Game, player: Player, cattle: Cattle, stage: Stage | None = None
) -> Rule[None]:
    """COW-2, COW-3."""
    here = game.board.spaces[player.space]
    if _is_home(game, here, cattle):
        return
    honest = here.location == "rail_station"
    how: Final = "wrangle" if honest else "rustle"
    if (yield from ask(player, "deliver", (Choice(how, how), PASS), stage=stage)) is PASS:
        return
    player.cattle = None
    game.emit(Delivered(player.seat, how, player.space))
    game.did(player, how)
    game.flip(player.seat, "cattle", cattle.entry)
    yield from gains.add_points(game, player, "mp" if honest else "wp", 1, "cattle")
    yield from gains.gain(game, player, game.content.cattle[cattle.entry].reward, "cattle")

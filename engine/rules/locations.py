"""LOC-1, LOC-3, LOC-4, LOC-6, LOC-7: working, prospecting, the bank, cabaret and doctor."""

from typing import Final

from engine.box.cards import Card
from engine.core import moments
from engine.core.game import Game
from engine.core.questions import Choice, Refusal
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import dice, gains, hand, purse
from engine.rules.actions import Offer, action

WAGE: Final = 10
NUGGET_PRICE: Final = 20
REVEL_PRICE: Final = 30
DOCTORS_FEE: Final = 10
PROSPECTING_DICE: Final = 2


@action("work", "location")
def work(game: Game, player: Player, _: Choice) -> None:
    game.did(player, "work")
    purse.add_money(game, player, WAGE, "work")


@action("prospect", "mine")
def prospect(game: Game, player: Player, _: Choice) -> Rule[None]:
    game.did(player, "prospect")
    faces = dice.roll(game, player, PROSPECTING_DICE)
    yield from moments.PROSPECTED.fire(game, player, faces)
    dice.collect(game, player, faces, "prospect")


def _false_gold(game: Game, player: Player) -> list[Card]:
    return [card for card in player.hand if game.faces[card].power in moments.AS_NUGGET]


def _offer_deposit(game: Game, player: Player) -> Offer:
    most = player.nuggets + len(_false_gold(game, player))
    choices = [Choice(f"deposit:{n}", "deposit", amount=n) for n in range(most, 0, -1)]
    return choices or Refusal("no_nuggets")


@action("deposit", "bank", offer=_offer_deposit)
def deposit(game: Game, player: Player, choice: Choice) -> Rule[None]:
    """Real nuggets go first."""
    game.did(player, "deposit")
    real = -purse.add_nuggets(game, player, -choice.amount, "deposit")
    cards = _false_gold(game, player)[: choice.amount - real]
    for card in cards:
        game.use(player, game.faces[card].power, card)
    yield from hand.discard(game, player, cards, "deposit")
    purse.add_money(game, player, NUGGET_PRICE * choice.amount, "deposit")
    gains.add_lp(game, player, choice.amount, "deposit")
    yield from moments.DEPOSITED.fire(game, player, choice.amount)


def _offer_revel(_: Game, player: Player) -> Offer:
    return [
        Choice(f"revel:{lp}", "revel", amount=lp, cost=lp * REVEL_PRICE)
        for lp in range(player.money // REVEL_PRICE, 0, -1)
    ] or Refusal("no_money", amount=REVEL_PRICE)


@action("revel", "cabaret", offer=_offer_revel)
def revel(game: Game, player: Player, choice: Choice) -> None:
    game.did(player, "revel")
    purse.spend(game, player, choice.cost, "revel")
    gains.add_lp(game, player, choice.amount, "revel")


def _offer_heal(_: Game, player: Player) -> Offer:
    if not player.wounds:
        return Refusal("no_wounds")
    if player.money < DOCTORS_FEE:
        return Refusal("no_money", amount=DOCTORS_FEE)
    return (Choice("heal", "heal", amount=player.wounds, cost=DOCTORS_FEE),)


@action("heal", "doctor", offer=_offer_heal)
def heal(game: Game, player: Player, choice: Choice) -> None:
    game.did(player, "heal")
    purse.spend(game, player, choice.cost, "heal")
    purse.heal(game, player, choice.amount, "heal")
    hand.draw(game, player, choice.amount, "heal")

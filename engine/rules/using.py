"""TURN-2, TURN-4: the Action on a card, an item or a character."""

from functools import cache, partial

from engine import moments
from engine.cards import Card
from engine.game import Game
from engine.hooks import Effect
from engine.questions import ActionVerb, Choice, Refusal
from engine.rules import hand
from engine.rules.actions import Offer, action
from engine.state import Player

_NOTHING_TO_USE = Refusal("nothing_to_use")


def _possible(game: Game, player: Player, power: str) -> bool:
    offered = moments.ACTIONS[power]
    if offered.once and power in game.state.turn.once:
        return False
    return bool(offered.possible(game, player))


def _offer_cards(game: Game, player: Player) -> Offer:
    choices = []
    for card in player.hand:
        power = game.faces[card].power
        if power in moments.ACTIONS and _possible(game, player, power):
            choices.append(_card_action(card, power))
    return choices or _NOTHING_TO_USE


@cache
def _card_action(card: Card, power: str) -> Choice:
    return Choice(f"use_card:{card}", "use_card", card=card, name=power)


def _offer_gear(verb: ActionVerb, game: Game, player: Player) -> Offer:
    choices = []
    for power, item in game.gear(player).item_of.items():
        usable = power in moments.ACTIONS and bool(item) == (verb == "use_item")
        if usable and _possible(game, player, power):
            choices.append(Choice(f"{verb}:{power}", verb, name=power))
    return choices or _NOTHING_TO_USE


@action("use_ability", offer=partial(_offer_gear, "use_ability"))
@action("use_item", offer=partial(_offer_gear, "use_item"))
@action("use_card", offer=_offer_cards)
def use(game: Game, player: Player, choice: Choice) -> Effect:
    offered = moments.ACTIONS[choice.name]
    if offered.once:
        game.once(choice.name)
    if choice.card:
        hand.play(game, player, choice.card)
    return offered.take(game, player)

"""TURN-2, TURN-4: the Action on a card, an item or a character."""

from collections.abc import Callable
from functools import cache

from engine.box.cards import Card
from engine.core import moments
from engine.core.game import Game
from engine.core.hooks import Effect
from engine.core.questions import ActionVerb, Choice, Refusal
from engine.core.state import Player
from engine.rules import hand
from engine.rules.actions import Offer, action

_NOTHING_TO_USE = Refusal("nothing_to_use")


def _possible(game: Game, player: Player, power: str) -> bool:
    _, possible, once = moments.ACTIONS[power]
    return not (once and power in game.state.turn.once) and bool(possible(game, player))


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


def _gear_offer(verb: ActionVerb) -> Callable[[Game, Player], Offer]:
    of_items = verb == "use_item"

    def offer(game: Game, player: Player) -> Offer:
        choices, item_of = [], game.gear(player).item_of
        for power in item_of:
            usable = power in moments.ACTIONS and bool(item_of[power]) == of_items
            if usable and _possible(game, player, power):
                choices.append(Choice(f"{verb}:{power}", verb, name=power))
        return choices or _NOTHING_TO_USE

    return offer


@action("use_ability", offer=_gear_offer("use_ability"))
@action("use_item", offer=_gear_offer("use_item"))
@action("use_card", offer=_offer_cards)
def use(game: Game, player: Player, choice: Choice) -> Effect:
    offered = moments.ACTIONS[choice.name]
    if offered.once:
        game.once(choice.name)
    if choice.card:
        hand.play(game, player, choice.card)
    return offered.take(game, player)

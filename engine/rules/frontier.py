"""LOC-8: exploring the frontier."""

from itertools import accumulate

from engine.box.cards import frontier_worth
from engine.core.game import Game
from engine.core.questions import Choice, Question, Refusal
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import figures, gains, hand
from engine.rules.actions import Offer, action

_NO_TOKEN = Refusal("not_at", "frontier")


def price(game: Game, space: str) -> int:
    token = game.content.frontier[game.state.frontier[space]]
    return game.board.spaces[space].number + token.number


def _offer(game: Game, player: Player) -> Offer:
    if player.space not in game.state.frontier:
        return _NO_TOKEN
    needed = price(game, player.space)
    if not player.hand or sum(map(frontier_worth, player.hand)) < needed:
        return Refusal("not_enough_worth", amount=needed)
    return (Choice("frontier", "frontier", amount=needed),)


@action("frontier", "frontier", offer=_offer)
def explore(game: Game, player: Player, choice: Choice) -> Rule[None]:
    cards = hand.in_order(player.hand)
    worths = list(map(frontier_worth, cards))
    # With no card to spare there is nothing to ask.
    if sum(worths) - min(worths) >= choice.amount:
        enough = 1 + sum(total < choice.amount for total in accumulate(worths))
        choices = tuple(Choice(c, "pick_card", card=c, amount=frontier_worth(c)) for c in cards)
        question = Question(
            player.seat, "frontier", choices, tuple(cards[:enough]),
            most=len(cards), worth=choice.amount,
        )  # fmt: skip
        cards = [picked.card for picked in (yield question)]
    yield from hand.discard(game, player, cards, "frontier")
    token = game.state.frontier.pop(player.space)
    figures.forget(game, "frontier", player.space)
    game.flip(player.seat, "frontier", token)
    game.did(player, "frontier")
    yield from gains.gain(game, player, game.content.frontier[token].reward, "frontier")

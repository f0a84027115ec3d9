"""LOC-2: the stores, and TURN-1: choosing the active weapon and mount."""

from collections.abc import Iterable
from functools import lru_cache, partial

from engine.core.asking import ask
from engine.core.game import Game
from engine.core.questions import PASS, Choice, Refusal, Verb
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import gains, items, purse
from engine.rules.actions import Offer, action

_NOTHING_TO_BUY = Refusal("nothing_to_buy")
_NOTHING_TO_EQUIP = Refusal("nothing_to_equip")


def wares(game: Game, player: Player, stock: Iterable[str]) -> list[Choice]:
    """What the player could buy or upgrade, given the money."""
    choices = []
    for name in stock:
        item = game.content.items[name]
        if items.can_take(game, player, item):
            choices.append(_purchase("buy", name, item.price))
        elif items.can_upgrade(player, item):
            choices.append(_purchase("upgrade", name, item.price))
    return choices


@lru_cache(maxsize=512)
def _purchase(verb: Verb, item: str, price: int) -> Choice:
    return Choice(f"{verb}:{item}", verb, name=item, cost=price)


def affordable(game: Game, player: Player, stock: Iterable[str]) -> list[Choice]:
    return [choice for choice in wares(game, player, stock) if choice.cost <= player.money]


def shop(game: Game, player: Player, stock: Iterable[str], choice: Choice) -> Rule[None]:
    """The first purchase, and as many more as the player likes."""
    while choice is not PASS:
        purse.spend(game, player, choice.cost, "shop")
        if choice.verb == "buy":
            game.did(player, "buy")
            yield from gains.gain_item(game, player, game.content.items[choice.name])
        else:
            game.did(player, "upgrade")
            items.upgrade(game, player, choice.name)
        choice = yield from ask(player, "shop", [*affordable(game, player, stock), PASS])


def _stock(game: Game, player: Player) -> tuple[str, ...]:
    at_post = game.board.spaces[player.space].location == "trading_post"
    return game.state.trading_post if at_post else game.state.general_store


def _offer(verb: str, game: Game, player: Player) -> Offer:
    stock = _stock(game, player)
    if verb == "upgrade":
        stock = tuple([name for name in stock if name in player.items])
    choices = [choice for choice in wares(game, player, stock) if choice.verb == verb]
    if not choices:
        return _NOTHING_TO_BUY
    return [choice for choice in choices if choice.cost <= player.money] or Refusal(
        "no_money", amount=min(choice.cost for choice in choices)
    )


@action("upgrade", "general_store", "trading_post", offer=partial(_offer, "upgrade"))
@action("buy", "general_store", "trading_post", offer=partial(_offer, "buy"))
def visit_store(game: Game, player: Player, choice: Choice) -> Rule[None]:
    return shop(game, player, _stock(game, player), choice)


def _offer_equip(game: Game, player: Player) -> Offer:
    """Offered until the first action, so that a turn need not begin with the question."""
    turn = game.state.turn
    if turn.acted or len(player.items) < 2:
        return _NOTHING_TO_EQUIP
    return [
        Choice(f"equip:{item.id}", "equip", name=item.id)
        for item in map(game.content.items.__getitem__, player.items)
        if items.active(player, item) not in ("", item.id) and item.kind not in turn.once
    ] or _NOTHING_TO_EQUIP


@action("equip", offer=_offer_equip, free=True)
def equip(game: Game, player: Player, choice: Choice) -> None:
    item = game.content.items[choice.name]
    game.once(item.kind)
    items.equip(game, player, item)

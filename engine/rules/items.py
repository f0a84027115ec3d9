"""Owning items: which can be had or given, which are active, and turning them over."""

from typing import Final, NamedTuple

from engine.box import gear
from engine.box.content import Item
from engine.box.rewards import Reward
from engine.core.asking import ask
from engine.core.events import ItemChanged
from engine.core.game import Game
from engine.core.questions import Choice, QuestionKind
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import purse


def in_play(game: Game) -> list[Item]:
    stocked = {*game.state.general_store, *game.state.trading_post}
    return [item for item in game.content.items.values() if item.id in stocked]


def can_take(game: Game, player: Player, item: Item) -> bool:
    """LOC-2, LIM-1."""
    if item.id in player.items:
        return False
    if item.kind != "misc" or len(player.items) < gear.MISC_LIMIT:
        return True
    kinds = [game.content.items[owned].kind for owned in player.items]
    return kinds.count("misc") < gear.MISC_LIMIT


def can_upgrade(player: Player, item: Item) -> bool:
    return item.upgraded is not None and player.items.get(item.id) is False


def active(player: Player, item: Item) -> str:
    """The item in use of the same kind."""
    if item.kind == "weapon":
        return player.weapon
    return player.mount if item.kind == "mount" else ""


def add(game: Game, player: Player, item: Item, upgraded: bool) -> None:
    player.items[item.id] = False
    game.gear_changed(player)
    game.emit(ItemChanged(player.seat, item.id, "gained"))
    if upgraded and can_upgrade(player, item):
        upgrade(game, player, item.id)
    if not active(player, item):
        _activate(game, player, item, item.id)


def equip(game: Game, player: Player, item: Item) -> None:
    _activate(game, player, item, item.id)
    game.emit(ItemChanged(player.seat, item.id, "equipped"))
    purse.enforce_limits(game, player)


def upgrade(game: Game, player: Player, item: str) -> None:
    player.items[item] = True
    game.gear_changed(player)
    game.emit(ItemChanged(player.seat, item, "upgraded"))
    purse.enforce_limits(game, player)


def flip_back(game: Game, player: Player, power: str) -> None:
    """Use a power by turning its item to the basic side."""
    item = game.gear(player).item_of[power]
    game.use(player, power)
    if item:
        player.items[item] = False
        game.gear_changed(player)
        game.emit(ItemChanged(player.seat, item, "downgraded"))
        purse.enforce_limits(game, player)


def use_up(game: Game, player: Player, power: str) -> None:
    """Use a power by discarding its item."""
    item = game.gear(player).item_of[power]
    game.use(player, power)
    if item:
        remove(game, player, game.content.items[item])


def remove(game: Game, player: Player, item: Item) -> None:
    del player.items[item.id]
    game.gear_changed(player)
    game.emit(ItemChanged(player.seat, item.id, "discarded"))
    if active(player, item) == item.id:
        spares = (spare for spare in player.items if game.content.items[spare].kind == item.kind)
        _activate(game, player, item, next(spares, ""))
    purse.enforce_limits(game, player)


def _activate(game: Game, player: Player, like: Item, item: str) -> None:
    if like.kind == "weapon":
        player.weapon = item
    elif like.kind == "mount":
        player.mount = item
    game.gear_changed(player)


class Gift(NamedTuple):
    item: Item | None = None
    upgrade: Item | None = None


NO_GIFT: Final = Gift()


def choose_gift(game: Game, player: Player, reward: Reward) -> Rule[Gift]:
    """It only asks, so several players may choose at once."""
    offered = [
        item
        for item in in_play(game)
        if reward.item in (item.id, item.kind)
        and (can_take(game, player, item) or (reward.upgraded and can_upgrade(player, item)))
    ]
    improvable = [
        item
        for item in game.content.items.values()
        if reward.upgrade in ("any", item.kind) and can_upgrade(player, item)
    ]
    item = yield from _pick(game, player, "item", offered, reward.upgraded)
    return Gift(item, (yield from _pick(game, player, "upgrade", improvable)))


def _pick(
    game: Game, player: Player, kind: QuestionKind, among: list[Item], upgraded: bool = False
) -> Rule[Item | None]:
    if not among:
        return None
    choices = [Choice(item.id, "pick_item", name=item.id, amount=int(upgraded)) for item in among]
    return game.content.items[(yield from ask(player, kind, choices, topic="reward")).name]

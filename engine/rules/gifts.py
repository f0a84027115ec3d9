"""Which item a reward gives, and which it upgrades. This only asks, so several may at once."""

from typing import Final, NamedTuple

from engine.asking import ask
from engine.content import Item
from engine.game import Game
from engine.questions import Choice, Kind
from engine.rewards import Reward
from engine.rules import items
from engine.runner import Rule
from engine.state import Player


class Gift(NamedTuple):
    item: Item | None = None
    upgrade: Item | None = None


NO_GIFT: Final = Gift()


def choose_gift(game: Game, player: Player, reward: Reward) -> Rule[Gift]:
    if not (reward.item or reward.upgrade):
        return NO_GIFT
    offered = [
        item
        for item in items.in_play(game)
        if reward.item in (item.id, item.kind)
        and (
            items.can_take(game, player, item)
            or (reward.upgraded and items.can_upgrade(player, item))
        )
    ]
    improvable = [
        item
        for item in game.content.items.values()
        if reward.upgrade in ("any", item.kind) and items.can_upgrade(player, item)
    ]
    item = yield from _pick(game, player, "item", offered, reward.upgraded)
    return Gift(item, (yield from _pick(game, player, "upgrade", improvable)))


def _pick(
    game: Game, player: Player, kind: Kind, among: list[Item], upgraded: bool = False
) -> Rule[Item | None]:
    if not among:
        return None
    choices = [Choice(item.id, "pick_item", name=item.id, amount=int(upgraded)) for item in among]
    return game.content.items[(yield from ask(player, kind, choices, topic="reward")).name]

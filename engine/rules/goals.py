"""GOAL: secret goals."""

from typing import Final

from engine.box.content import Deed, Goal, Holding
from engine.core.asking import confirm
from engine.core.game import Game
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import figures, items, purse

DEALT: Final = 3
_COUNTS: Final = ("money", "nuggets", "lp", "mp", "wp", "gp", "wounds", "longhorns")


def deal(game: Game, player: Player) -> None:
    """GOAL-1."""
    own = [goal.id for goal in game.content.goals.values() if goal.character == player.character]
    player.goals = game.chance.shuffled(own)[:DEALT]


def offer_met(game: Game, player: Player) -> Rule[None]:
    """GOAL-2."""
    for goal in [game.content.goals[goal] for goal in player.goals]:
        met = _is_met(game, player, goal, game.tally.deeds)
        if met and (yield from confirm(player, "goal", "turn", entry=goal.id)):
            player.goals.remove(goal.id)
            player.goals_shown.append(goal.id)
            game.flip(player.seat, "goals", goal.id)
            if goal.costs:
                items.remove(game, player, game.content.items[goal.costs])
            keep = len(player.legendary) + 1
            purse.draw_legendary(game, player, len(player.goals_shown), keep)


def await_a_move(game: Game, player: Player) -> bool:
    """Whether a goal lacks only that a Move end where the player stands."""
    goals = (game.content.goals[goal] for goal in player.goals)
    return any(goal.deed == "move" and _is_met(game, player, goal, {"move"}) for goal in goals)


def _is_met(game: Game, player: Player, goal: Goal, deeds: set[Deed]) -> bool:
    return (
        (goal.deed is None or goal.deed in deeds)
        and (not goal.at or not _names_of_place(game, player).isdisjoint(goal.at))
        and (not goal.costs or goal.costs in player.items)
        and _holds(game, player, goal.holding)
    )


def _names_of_place(game: Game, player: Player) -> set[str | None]:
    space = game.board.spaces[player.space]
    names = {space.id, space.location, space.region, "town" if game.in_town(player) else "outside"}
    return names | {"train"} if space.id == game.train else names


def _holds(game: Game, player: Player, holding: Holding) -> bool:
    return (
        all(getattr(player, count) >= getattr(holding, count) for count in _COUNTS)
        and len(player.hand) >= holding.cards
        and (player.cattle is not None or not holding.cattle)
        and figures.figures_on(game, player.space) > holding.company
        and (not holding.item or _owns(game, player, holding.item))
    )


def _owns(game: Game, player: Player, wanted: str) -> bool:
    name = wanted.removesuffix("+")
    return any(
        name in (item, game.content.items[item].kind) and (upgraded or name == wanted)
        for item, upgraded in player.items.items()
    )

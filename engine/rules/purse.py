"""LIM: gaining and losing money, nuggets, livestock and legendary tokens, within the limits."""

from collections import Counter

from engine.box import gear
from engine.core import events as ev
from engine.core.game import Game
from engine.core.occasions import Cause
from engine.core.state import Cattle, Player


def change(game: Game, player: Player, stat: ev.Stat, amount: int, limit: int, cause: Cause) -> int:
    """LIM-1, LIM-4. Returns the change that was possible."""
    before: int = getattr(player, stat)
    within_limits = 0 <= before + amount <= limit
    possible = amount if within_limits else max(0, min(before + amount, limit)) - before
    if possible:
        setattr(player, stat, before + possible)
        game.emit(ev.Changed(player.seat, stat, possible, cause))
    if possible < amount and amount > 0:
        game.emit(ev.OverLimit(player.seat, stat, amount - max(possible, 0), limit, cause))
    return possible


def add_money(game: Game, player: Player, amount: int, cause: Cause) -> None:
    change(game, player, "money", amount, game.gear(player).money_limit, cause)
    if player.money > gear.MONEY_LIMIT:
        game.note(player, "money_limit")


def add_nuggets(game: Game, player: Player, amount: int, cause: Cause) -> int:
    added = change(game, player, "nuggets", amount, game.gear(player).nugget_limit, cause)
    if player.nuggets > gear.NUGGET_LIMIT:
        game.note(player, "nugget_limit")
    return added


def spend(game: Game, player: Player, amount: int, cause: Cause) -> None:
    add_money(game, player, -amount, cause)
    if game.on_turn(player) and game.in_town(player):
        game.tally.spent += amount


def heal(game: Game, player: Player, wounds: int, cause: Cause) -> None:
    change(game, player, "wounds", -wounds, gear.WOUND_LIMIT, cause)


def enforce_limits(game: Game, player: Player) -> None:
    """LIM-1: when a limit falls, the excess is lost at once."""
    if player.money > gear.MONEY_LIMIT:
        add_money(game, player, 0, "limit")
    if player.nuggets > gear.NUGGET_LIMIT:
        add_nuggets(game, player, 0, "limit")


def half_money(player: Player) -> int:
    """LIM-4: rounded up to $10."""
    return (player.money + 10) // 20 * 10


def half_nuggets(player: Player) -> int:
    return (player.nuggets + 1) // 2


def longhorns_in_supply(game: Game) -> int:
    state = game.state
    placed = sum(token.kind == "longhorn" for token in (*state.tokens.values(), *state.out_of_game))
    return game.content.supply.longhorns - placed - sum(p.longhorns for p in state.players)


def add_longhorns(game: Game, player: Player, amount: int, cause: Cause) -> None:
    change(game, player, "longhorns", amount, player.longhorns + longhorns_in_supply(game), cause)


def cattle_at(game: Game, ranch: str) -> list[str]:
    carried = [player.cattle for player in game.state.players]
    return [entry for entry in game.content.cattle if Cattle(ranch, entry) not in carried]


def take_cattle(game: Game, player: Player, ranch: str) -> None:
    """COW-1."""
    if player.cattle:
        game.emit(ev.OverLimit(player.seat, "cattle", 1, 1, "cattle"))
    elif herd := cattle_at(game, ranch):
        hand_cattle(game, player, Cattle(ranch, game.chance.pick(herd)))


def hand_cattle(game: Game, player: Player, cattle: Cattle, victim: Player | None = None) -> None:
    player.cattle = cattle
    colour = game.board.spaces[cattle.ranch].colour
    game.emit(ev.CattleTaken(player.seat, colour, victim.seat if victim else None))
    game.emit(ev.SawEntry(player.seat, "cattle", cattle.entry))


def lose_cattle(game: Game, player: Player) -> None:
    if player.cattle:
        player.cattle = None
        game.emit(ev.CattleLost(player.seat))


def draw_legendary(
    game: Game, player: Player, count: int, keep: int = gear.LEGENDARY_LIMIT
) -> None:
    """LIM-3: the lowest go back."""
    supply = Counter(game.content.supply.legendary)
    supply.subtract(value for owner in game.state.players for value in owner.legendary)
    if drawn := game.chance.shuffled(list(supply.elements()))[:count]:
        best = sorted(player.legendary + drawn, reverse=True)
        keep = min(keep, gear.LEGENDARY_LIMIT)
        player.legendary = best[:keep]
        game.emit(ev.LegendaryDrawn(player.seat, len(drawn)))
        game.emit(ev.SawLegendary(player.seat, tuple(drawn)))
        if len(best) > keep:
            game.emit(ev.KeptLegendary(player.seat, tuple(player.legendary)))
            game.emit(ev.OverLimit(player.seat, "legendary", len(best) - keep, keep, "limit"))

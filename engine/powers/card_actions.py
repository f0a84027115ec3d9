"""Poker cards played as an Action. The card is already spent when these run."""

from engine.asking import ask
from engine.events import Looked, SawEntry, Table
from engine.game import Game
from engine.powers.register import as_action
from engine.questions import PASS, Choice, Refusal
from engine.rewards import Reward, either
from engine.rules import attacks, figures, gains, hand, items, law, moving, purse, riding, shopping
from engine.rules.npc_fight import fight_whoever_waits
from engine.runner import Rule
from engine.state import Player
from engine.views import Scouted

VENDETTA_STEPS = 4
SCOUT_STEPS = 3
MANHUNT_STEPS = 3


@as_action("saddle_up")
def saddle_up(game: Game, player: Player) -> Rule[None]:
    towns = [space for space in game.board.spaces if space in game.board.towns]
    if choices := moving.open_spaces(game, player, towns):
        choice = yield from ask(player, "destination", choices, about="saddle_up")
        figures.shift(game, player, (player.space, choice.space), "effect")
        yield from fight_whoever_waits(game, player)


@as_action("manhunt", when=lambda game, player: player.mp or law.wanted(game))
def manhunt(game: Game, player: Player) -> Rule[None]:
    if player.mp or player.wp:
        gains.add_lp(game, player, 1, "card")
    yield from law.move_sheriff(game, player, MANHUNT_STEPS)


@as_action("payday")
def payday(game: Game, player: Player) -> None:
    purse.add_money(game, player, 30, "card")


@as_action("instincts")
def instincts(game: Game, player: Player) -> None:
    hand.draw(game, player, 3, "card")


@as_action("determination")
def determination(game: Game, player: Player) -> None:
    gains.add_actions(game, player, 2, "card")


@as_action("living_legend")
def living_legend(game: Game, player: Player) -> Rule[None]:
    return gains.gain(game, player, either(Reward(mp=1), Reward(wp=1)), "card")


def _vendetta_ride(game: Game, player: Player) -> riding.Ride:
    return riding.plan(game, player, player.space, VENDETTA_STEPS, boosted=False)


def _rivals_near(game: Game, player: Player) -> set[str]:
    """Their spaces, whether or not the way there is open."""
    occupied = {rival.space for rival in game.state.players if rival.space != player.space}
    return occupied & game.board.within(player.space, VENDETTA_STEPS, "climb")


def _has_a_rival_in_reach(game: Game, player: Player) -> bool:
    for space in _rivals_near(game, player):
        if riding.can_get_to(_vendetta_ride(game, player), space):
            return True
    return False


@as_action("vendetta", when=_has_a_rival_in_reach)
def vendetta(game: Game, player: Player) -> Rule[None]:
    ride, near = _vendetta_ride(game, player), _rivals_near(game, player)
    rivals = [choice for choice in riding.destinations(ride, "space") if choice.space in near]
    yield from moving.wander(game, player, ride, rivals, "vendetta")
    offers = [attacks.offer(verb, game, player) for verb in ("duel", "arrest", "rob")]
    choices = [choice for offer in offers if not isinstance(offer, Refusal) for choice in offer]
    choice = yield from ask(player, "attack", [*choices, PASS], about="vendetta")
    if choice is not PASS:
        yield from attacks.attack(game, player, choice)


def _face_down(game: Game) -> dict[Choice, Scouted]:
    state = game.state
    backs: list[tuple[str, Table, dict[str, str]]] = [
        (kind, table, {s: token.entry for s, token in state.tokens.items() if token.kind == kind})
        for kind, table in figures.FOE_TABLES.items()
    ]
    backs.append(("high_roller", "high_rollers", state.high_rollers))
    backs.append(("frontier", "frontier", state.frontier))
    found = {
        Choice(f"look:{kind}:{space}", "look_token", space, name=kind): Scouted(table, entry, space)
        for kind, table, entries in backs
        for space, entry in entries.items()
    }
    top = Scouted("encounters", state.encounters[-1], "")
    return {Choice("look_encounter", "look_encounter"): top} | found


@as_action("scout")
def scout(game: Game, player: Player) -> Rule[None]:
    face_down = _face_down(game)
    seen = face_down[(yield from ask(player, "scout", list(face_down)))]
    game.emit(Looked(player.seat, "token" if seen.space else "encounter", space=seen.space))
    game.emit(SawEntry(player.seat, seen.table, seen.entry, seen.space))
    if seen not in player.scouted:
        player.scouted.append(seen)
    ride = riding.plan(game, player, player.space, SCOUT_STEPS, boosted=False)
    yield from moving.wander(
        game, player, ride, [*riding.destinations(ride, "space"), PASS], "scout"
    )


def _both_stocks(game: Game) -> list[str]:
    return [item.id for item in items.in_play(game)]


def _for_sale(game: Game, player: Player) -> list[Choice]:
    return shopping.affordable(game, player, _both_stocks(game))


def _can_buy(game: Game, player: Player) -> bool:
    for name in game.state.general_store + game.state.trading_post:
        item = game.content.items[name]
        if item.price <= player.money and (
            items.can_take(game, player, item) or items.can_upgrade(player, item)
        ):
            return True
    return False


@as_action("outfit", when=_can_buy)
def outfit(game: Game, player: Player) -> Rule[None]:
    first = yield from ask(player, "shop", _for_sale(game, player), about="outfit", insists=True)
    yield from shopping.shop(game, player, _both_stocks(game), first)

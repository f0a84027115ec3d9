"""Poker cards played as an Action. The card is already spent when these run."""

from engine.box.rewards import Reward, either
from engine.core.asking import ask
from engine.core.events import Looked, SawEntry, Table
from engine.core.game import Game
from engine.core.questions import PASS, Choice, Refusal
from engine.core.runner import Rule
from engine.core.state import Player
from engine.core.views import Scouted
from engine.powers.declaring import Power, as_action, declare
from engine.rules import attacks, figures, gains, items, law, moving, riding, shopping
from engine.rules.npc_fight import fight_whoever_waits

VENDETTA_STEPS = 4
SCOUT_STEPS = 3
MANHUNT_STEPS = 3
_LAW_POINT = either(Reward(mp=1), Reward(wp=1))

SADDLE_UP = declare(Power("saddle_up", "card", worth=0.45, asks="destination"))
MANHUNT = declare(Power("manhunt", "card", worth=0.45, asks="sheriff", fine_print=True))
VENDETTA = declare(Power("vendetta", "card", worth=0.32))
SCOUT = declare(Power("scout", "card", worth=0.2))
OUTFIT = declare(Power("outfit", "card", worth=0.42))
INSTINCTS = declare(Power("instincts", "card", worth=0.4, pays=Reward(cards=3), fine_print=True))
declare(Power("payday", "card", worth=0.15, pays=Reward(money=30)))
declare(Power("determination", "card", worth=1.0, pays=Reward(actions=2)))
declare(Power("living_legend", "card", worth=1.0, pays=_LAW_POINT, asks="reward"))


@as_action(SADDLE_UP)
def saddle_up(game: Game, player: Player) -> Rule[None]:
    towns = [space for space in game.board.spaces if space in game.board.towns]
    if choices := moving.open_spaces(game, player, towns):
        choice = yield from ask(player, "destination", choices, power=SADDLE_UP)
        figures.shift(game, player, (player.space, choice.space), "effect")
        yield from fight_whoever_waits(game, player)


@as_action(MANHUNT, when=lambda game, player: player.mp or law.wanted(game))
def manhunt(game: Game, player: Player) -> Rule[None]:
    if player.mp or player.wp:
        gains.add_lp(game, player, 1, "card")
    yield from law.move_sheriff(game, player, MANHUNT_STEPS)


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


@as_action(VENDETTA, when=_has_a_rival_in_reach)
def vendetta(game: Game, player: Player) -> Rule[None]:
    ride, near = _vendetta_ride(game, player), _rivals_near(game, player)
    rivals = [choice for choice in riding.destinations(ride, "space") if choice.space in near]
    yield from moving.wander(game, player, ride, rivals, VENDETTA)
    offers = [attacks.offer(verb, game, player) for verb in ("duel", "arrest", "rob")]
    choices = [choice for offer in offers if not isinstance(offer, Refusal) for choice in offer]
    choice = yield from ask(player, "attack", [*choices, PASS], power=VENDETTA)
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


@as_action(SCOUT)
def scout(game: Game, player: Player) -> Rule[None]:
    face_down = _face_down(game)
    seen = face_down[(yield from ask(player, "scout", list(face_down)))]
    game.emit(Looked(player.seat, "token" if seen.space else "encounter", space=seen.space))
    game.emit(SawEntry(player.seat, seen.table, seen.entry, seen.space))
    if seen not in player.scouted:
        player.scouted.append(seen)
    ride = riding.plan(game, player, player.space, SCOUT_STEPS, boosted=False)
    yield from moving.wander(game, player, ride, [*riding.destinations(ride, "space"), PASS], SCOUT)


def _can_buy(game: Game, player: Player) -> bool:
    for name in game.state.general_store + game.state.trading_post:
        item = game.content.items[name]
        if item.price <= player.money and (
            items.can_take(game, player, item) or items.can_upgrade(player, item)
        ):
            return True
    return False


@as_action(OUTFIT, when=_can_buy)
def outfit(game: Game, player: Player) -> Rule[None]:
    stock = [item.id for item in items.in_play(game)]
    wares = shopping.affordable(game, player, stock)
    first = yield from ask(player, "shop", wares, power=OUTFIT, insists=True)
    yield from shopping.shop(game, player, stock, first)

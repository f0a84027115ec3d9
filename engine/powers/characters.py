"""The characters' abilities, in the order of their cards. TURN-5 decides when they work."""

from collections.abc import Sequence

from engine import moments
from engine.asking import ask, may
from engine.board import Gait
from engine.cards import Card
from engine.events import CardTaken, SawCards
from engine.fights import Fight
from engine.game import Game
from engine.powers.register import as_action
from engine.questions import Choice
from engine.rewards import NOTHING, Reward, either
from engine.rules import dice, figures, gains, hand, law, moving, poker, purse, riding
from engine.rules.npc_fight import bandit_win
from engine.runner import Rule
from engine.state import Player
from engine.tracks import Track

SHAKEDOWN = 10
ROWDY_STEPS = 3
GARRETT_STEPS = 6


def _perk(game: Game, player: Player, power: str, reward: Reward) -> Rule[None]:
    game.use(player, power)
    return gains.gain(game, player, reward, "ability")


def _first_bandit(game: Game, player: Player, fight: Fight) -> bool:
    """A win from before the ability was unlocked counts too."""
    return fight.kind == "bandit" and bandit_win(player) not in game.state.turn.once


@moments.STARING_DOWN("annie_oakley")
def annie_oakley(game: Game, annie: Player, rival: Player, attacking: bool) -> Rule[None]:
    game.use(annie, "annie_oakley")
    wound = Reward(wounds=1)
    if not rival.hand:
        # TURN-6: the discard costs nothing, so only one whom a wound rewards is asked.
        price = either(NOTHING, wound) if moments.WOUNDED.concerns(game, rival) else NOTHING
    elif attacking and len(rival.hand) == 1:
        price = wound  # FIGHT-2: an attacker needs a card
    else:
        price = either(Reward(discards=1), wound)
    return gains.gain(game, rival, price, "fight")


@moments.TURN_START("bass_reeves")
def bass_reeves(game: Game, player: Player) -> Rule[None]:
    return _perk(game, player, "bass_reeves", Reward(cards=1))


@moments.AFTER_MOVE("billy_the_kid")
def billy_the_kid(game: Game, billy: Player, _: Sequence[str]) -> Rule[None]:
    has_room = billy.money < game.gear(billy).money_limit
    victims: dict[Choice, Player] = {}
    for rival in game.company(billy):
        seat = rival.seat
        if rival.money and has_room:
            victims[Choice(f"take_money:{seat}", "take_money", seat=seat, amount=SHAKEDOWN)] = rival
        if rival.hand:
            victims[Choice(f"take_card:{seat}", "take_card", seat=seat)] = rival
    if not victims:
        return
    choice = yield from ask(billy, "shakedown", list(victims), about="billy_the_kid")
    victim = victims[choice]
    game.use(billy, "billy_the_kid")
    if choice.verb == "take_money":
        purse.add_money(game, victim, -SHAKEDOWN, "ability")
        purse.add_money(game, billy, SHAKEDOWN, "ability")
    else:
        card = victim.hand.pop(game.chance.below(len(victim.hand)))
        billy.hand.append(card)
        game.emit(CardTaken(billy.seat, victim.seat))
        game.emit(SawCards(billy.seat, (card,), "took", victim.seat))
        game.emit(SawCards(victim.seat, (card,), "lost", billy.seat))


def _has_a_victim(game: Game, billy: Player) -> bool:
    return any(rival.money or rival.hand for rival in game.company(billy))


moments.WORTH_A_ROUND_TRIP["billy_the_kid"] = _has_a_victim


@moments.GAIT("bloody_knife")
def bloody_knife_climbs(_player: Player, _gait: Gait) -> Gait:
    return "climb"


@moments.AFTER_MOVE("bloody_knife")
def bloody_knife_heals(game: Game, player: Player, route: Sequence[str]) -> Rule[None]:
    if any(step in game.content.mesas for step in route):
        yield from _perk(game, player, "bloody_knife", Reward(heal=1))


def _could_heal_on_the_way(game: Game, player: Player) -> bool:
    ride = riding.plan(game, player, player.space, riding.speed(game, player), boosted=False)
    return player.wounds > 0 and any(riding.crossings(ride, player.space, ride.speed))


moments.WORTH_A_ROUND_TRIP["bloody_knife"] = _could_heal_on_the_way


@moments.DISC_PLACED("calamity_jane")
def calamity_jane(game: Game, player: Player) -> Rule[None]:
    return _perk(game, player, "calamity_jane", Reward(cards=1))


@moments.WOUNDED("doc_holliday")
def doc_holliday_draws(game: Game, player: Player) -> Rule[None]:
    return _perk(game, player, "doc_holliday", Reward(cards=1))


@moments.HAND_LIMIT("doc_holliday")
def doc_holliday_holds(player: Player, limit: int) -> int:
    return limit + player.wounds


moments.BOOSTS["kit_carson"] = moments.Boost(
    1, lambda game, player: game.use(player, "kit_carson"), free=True
)


def mary_fields(game: Game, player: Player) -> Rule[None]:
    return _perk(game, player, "mary_fields", Reward(money=10))


moments.TURN_START("mary_fields")(mary_fields)
moments.DISC_PLACED("mary_fields")(mary_fields)


@moments.POKER_WON("wild_bill")
def wild_bill_wins(game: Game, player: Player) -> Rule[None]:
    return _perk(game, player, "wild_bill", Reward(money=20))


@moments.POKER_LOST("wild_bill")
def wild_bill_loses(game: Game, player: Player, played: list[Card]) -> None:
    if played:
        game.use(player, "wild_bill")
        hand.pick_up(game, player, [played.pop(game.chance.below(len(played)))], "ability")


@moments.FIGHT_WON("wyatt_earp")
def wyatt_earp(game: Game, player: Player, fight: Fight) -> Rule[None]:
    if _first_bandit(game, player, fight):
        yield from _perk(game, player, "wyatt_earp", Reward(actions=1))


@moments.TURN_START("yb_rowdy")
def yb_rowdy(game: Game, player: Player) -> Rule[None]:
    if game.in_town(player) or not player.hand:
        return
    ride = riding.plan(game, player, player.space, ROWDY_STEPS, boosted=False)
    in_reach = riding.destinations(ride, "space")
    if in_reach and (yield from may(game, player, "yb_rowdy")):
        yield from _perk(game, player, "yb_rowdy", Reward(discards=1))
        yield from moving.wander(game, player, ride, in_reach, "yb_rowdy")


@moments.POINTS_GAINED("soapy_smith")
def soapy_smith(game: Game, player: Player, track: Track, points: int) -> None:
    for _ in range(points if track == "gp" else 0):
        game.use(player, "soapy_smith")
        if dice.collect(game, player, dice.roll(game, player), "ability"):
            hand.draw(game, player, max(0, hand.limit(game, player) - len(player.hand)), "ability")


@moments.TURN_START("maria_barcelo")
def maria_barcelo(game: Game, player: Player) -> Rule[None]:
    if game.in_town(player):
        yield from _perk(game, player, "maria_barcelo", either(Reward(money=10), Reward(cards=1)))


@as_action("pat_garrett", when=lambda game, _: law.wanted(game), once=True)
def pat_garrett(game: Game, player: Player) -> Rule[None]:
    game.use(player, "pat_garrett")
    if (yield from law.move_sheriff(game, player, GARRETT_STEPS)):
        gains.add_lp(game, player, 1, "ability")


@as_action("poker_alice", when=lambda _, player: player.money >= poker.ANTE, once=True)
def poker_alice(game: Game, player: Player) -> Rule[None]:
    yield from _perk(game, player, "poker_alice", Reward(cards=1))
    yield from poker.play_poker(game, player, anywhere=True)


@moments.FIGHT_WON("seth_bullock")
def seth_bullock(game: Game, player: Player, fight: Fight) -> Rule[None]:
    if _first_bandit(game, player, fight):
        yield from _perk(game, player, "seth_bullock", Reward(cards=2))


@as_action(
    "sundance_kid", when=lambda game, kid: moving.open_spaces(game, kid, [game.train]), once=True
)
def sundance_kid(game: Game, player: Player) -> Rule[None]:
    game.use(player, "sundance_kid")
    figures.shift(game, player, (player.space, game.train), "effect")
    return moving.finish_leap(game, player)


@moments.TURN_START("curly_bill")
def curly_bill(game: Game, player: Player) -> Rule[None]:
    if not game.in_town(player):
        yield from _perk(game, player, "curly_bill", Reward(cards=2))
        yield from hand.discard_chosen(game, player, 1, "ability")

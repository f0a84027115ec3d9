"""The characters' abilities, in the order of their cards. TURN-5 decides when they work."""

from collections.abc import Sequence

from engine.box.board import Gait
from engine.box.cards import Card
from engine.box.rewards import NOTHING, Reward, either
from engine.box.tracks import Track
from engine.core import moments
from engine.core.asking import ask, may
from engine.core.events import CardTaken, SawCards
from engine.core.fights import Fight
from engine.core.game import Game
from engine.core.questions import Choice
from engine.core.runner import Rule
from engine.core.state import Player
from engine.powers.declaring import Power, as_action, declare
from engine.rules import dice, figures, gains, hand, law, moving, poker, purse, riding
from engine.rules.npc_fight import bandit_win

SHAKEDOWN = 10
ROWDY_STEPS = 3
GARRETT_STEPS = 6

ANNIE_OAKLEY = declare(Power("annie_oakley", "ability", news=True))
BASS_REEVES = declare(Power("bass_reeves", "ability"))
BILLY_THE_KID = declare(Power("billy_the_kid", "ability", news=True, fine_print=True))
BLOODY_KNIFE = declare(Power("bloody_knife", "ability", fine_print=True))
CALAMITY_JANE = declare(Power("calamity_jane", "ability"))
DOC_HOLLIDAY = declare(Power("doc_holliday", "ability", fine_print=True))
KIT_CARSON = declare(Power("kit_carson", "ability"))
MARY_FIELDS = declare(Power("mary_fields", "ability"))
WILD_BILL = declare(Power("wild_bill", "ability", fine_print=True))
WYATT_EARP = declare(Power("wyatt_earp", "ability"))
YB_ROWDY = declare(Power("yb_rowdy", "ability", news=True))
SOAPY_SMITH = declare(Power("soapy_smith", "ability", fine_print=True))
MARIA_BARCELO = declare(Power("maria_barcelo", "ability"))
PAT_GARRETT = declare(Power("pat_garrett", "ability", asks="sheriff"))
POKER_ALICE = declare(Power("poker_alice", "ability", fine_print=True))
SETH_BULLOCK = declare(Power("seth_bullock", "ability"))
SUNDANCE_KID = declare(Power("sundance_kid", "ability", fine_print=True))
CURLY_BILL = declare(Power("curly_bill", "ability"))


def _perk(game: Game, player: Player, power: str, reward: Reward) -> Rule[None]:
    game.use(player, power)
    return gains.gain(game, player, reward, "ability")


def _first_bandit(game: Game, player: Player, fight: Fight) -> bool:
    """A win from before the ability was unlocked counts too."""
    return fight.kind == "bandit" and bandit_win(player) not in game.state.turn.once


@moments.STARING_DOWN(ANNIE_OAKLEY)
def annie_oakley(game: Game, annie: Player, rival: Player, attacking: bool) -> Rule[None]:
    game.use(annie, ANNIE_OAKLEY)
    wound = Reward(wounds=1)
    if not rival.hand:
        # TURN-6: the discard costs nothing, so only one whom a wound rewards is asked.
        price = either(NOTHING, wound) if moments.WOUNDED.concerns(game, rival) else NOTHING
    elif attacking and len(rival.hand) == 1:
        price = wound  # FIGHT-2: an attacker needs a card
    else:
        price = either(Reward(discards=1), wound)
    return gains.gain(game, rival, price, "fight")


@moments.TURN_START(BASS_REEVES)
def bass_reeves(game: Game, player: Player) -> Rule[None]:
    return _perk(game, player, BASS_REEVES, Reward(cards=1))


@moments.AFTER_MOVE(BILLY_THE_KID)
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
    choice = yield from ask(billy, "shakedown", list(victims), power=BILLY_THE_KID)
    victim = victims[choice]
    game.use(billy, BILLY_THE_KID)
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


moments.WORTH_A_ROUND_TRIP[BILLY_THE_KID] = _has_a_victim


@moments.GAIT(BLOODY_KNIFE)
def bloody_knife_climbs(_player: Player, _gait: Gait) -> Gait:
    return "climb"


@moments.AFTER_MOVE(BLOODY_KNIFE)
def bloody_knife_heals(game: Game, player: Player, route: Sequence[str]) -> Rule[None]:
    if any(step in game.content.mesas for step in route):
        yield from _perk(game, player, BLOODY_KNIFE, Reward(heal=1))


def _could_heal_on_the_way(game: Game, player: Player) -> bool:
    ride = riding.plan(game, player, player.space, riding.speed(game, player), boosted=False)
    return player.wounds > 0 and any(riding.crossings(ride, player.space, ride.speed))


moments.WORTH_A_ROUND_TRIP[BLOODY_KNIFE] = _could_heal_on_the_way


@moments.DISC_PLACED(CALAMITY_JANE)
def calamity_jane(game: Game, player: Player) -> Rule[None]:
    return _perk(game, player, CALAMITY_JANE, Reward(cards=1))


@moments.WOUNDED(DOC_HOLLIDAY)
def doc_holliday_draws(game: Game, player: Player) -> Rule[None]:
    return _perk(game, player, DOC_HOLLIDAY, Reward(cards=1))


@moments.HAND_LIMIT(DOC_HOLLIDAY)
def doc_holliday_holds(player: Player, limit: int) -> int:
    return limit + player.wounds


moments.BOOSTS[KIT_CARSON] = moments.Boost(
    1, lambda game, player: game.use(player, KIT_CARSON), free=True
)


def mary_fields(game: Game, player: Player) -> Rule[None]:
    return _perk(game, player, MARY_FIELDS, Reward(money=10))


moments.TURN_START(MARY_FIELDS)(mary_fields)
moments.DISC_PLACED(MARY_FIELDS)(mary_fields)


@moments.POKER_WON(WILD_BILL)
def wild_bill_wins(game: Game, player: Player) -> Rule[None]:
    return _perk(game, player, WILD_BILL, Reward(money=20))


@moments.POKER_LOST(WILD_BILL)
def wild_bill_loses(game: Game, player: Player, played: list[Card]) -> None:
    if played:
        game.use(player, WILD_BILL)
        hand.pick_up(game, player, [played.pop(game.chance.below(len(played)))], "ability")


@moments.FIGHT_WON(WYATT_EARP)
def wyatt_earp(game: Game, player: Player, fight: Fight) -> Rule[None]:
    if _first_bandit(game, player, fight):
        yield from _perk(game, player, WYATT_EARP, Reward(actions=1))


@moments.TURN_START(YB_ROWDY)
def yb_rowdy(game: Game, player: Player) -> Rule[None]:
    if game.in_town(player) or not player.hand:
        return
    ride = riding.plan(game, player, player.space, ROWDY_STEPS, boosted=False)
    in_reach = riding.destinations(ride, "space")
    if in_reach and (yield from may(game, player, YB_ROWDY)):
        yield from _perk(game, player, YB_ROWDY, Reward(discards=1))
        yield from moving.wander(game, player, ride, in_reach, YB_ROWDY)


@moments.POINTS_GAINED(SOAPY_SMITH)
def soapy_smith(game: Game, player: Player, track: Track, points: int) -> None:
    for _ in range(points if track == "gp" else 0):
        game.use(player, SOAPY_SMITH)
        if dice.collect(game, player, dice.roll(game, player), "ability"):
            hand.draw(game, player, max(0, hand.limit(game, player) - len(player.hand)), "ability")


@moments.TURN_START(MARIA_BARCELO)
def maria_barcelo(game: Game, player: Player) -> Rule[None]:
    if game.in_town(player):
        yield from _perk(game, player, MARIA_BARCELO, either(Reward(money=10), Reward(cards=1)))


@as_action(PAT_GARRETT, when=lambda game, _: law.wanted(game), once=True)
def pat_garrett(game: Game, player: Player) -> Rule[None]:
    game.use(player, PAT_GARRETT)
    if (yield from law.move_sheriff(game, player, GARRETT_STEPS)):
        gains.add_lp(game, player, 1, "ability")


@as_action(POKER_ALICE, when=lambda _, player: player.money >= poker.ANTE, once=True)
def poker_alice(game: Game, player: Player) -> Rule[None]:
    yield from _perk(game, player, POKER_ALICE, Reward(cards=1))
    yield from poker.play_poker(game, player, anywhere=True)


@moments.FIGHT_WON(SETH_BULLOCK)
def seth_bullock(game: Game, player: Player, fight: Fight) -> Rule[None]:
    if _first_bandit(game, player, fight):
        yield from _perk(game, player, SETH_BULLOCK, Reward(cards=2))


@as_action(
    SUNDANCE_KID, when=lambda game, kid: moving.open_spaces(game, kid, [game.train]), once=True
)
def sundance_kid(game: Game, player: Player) -> Rule[None]:
    game.use(player, SUNDANCE_KID)
    figures.shift(game, player, (player.space, game.train), "effect")
    return moving.finish_leap(game, player)


@moments.TURN_START(CURLY_BILL)
def curly_bill(game: Game, player: Player) -> Rule[None]:
    if not game.in_town(player):
        yield from _perk(game, player, CURLY_BILL, Reward(cards=2))
        yield from hand.discard_chosen(game, player, 1, "ability")

"""FIGHT-2 to FIGHT-4, FIGHT-9, MIB-3: duels, arrests and robberies."""

from collections.abc import Iterator
from functools import partial

from engine.box.rewards import Reward, either
from engine.core import moments
from engine.core.asking import ask, expecting, if_held, together
from engine.core.events import FightBegan, NoEffect, OverLimit
from engine.core.fights import Fight, Side
from engine.core.game import Game
from engine.core.occasions import FightKind
from engine.core.questions import MAN_IN_BLACK, PASS, ActionVerb, Choice, Refusal, Seat
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import custody, gains, hand, purse
from engine.rules.actions import Offer, action
from engine.rules.fight import commit, conclude, discard_cards, reveal
from engine.rules.man_in_black import as_npc
from engine.rules.npc_fight import fight_npc

_KINDS: dict[str, FightKind] = {"duel": "duel", "arrest": "arrest", "rob": "rob"}
_PRIZES = {"duel": Reward(lp=2), "arrest": Reward(mp=1), "rob": Reward(wp=1)}
_MAN_IN_BLACKS_PURSE = either(Reward(money=60), Reward(nuggets=2))

_NO_TARGET = Refusal("no_target")


def offer(verb: ActionVerb, game: Game, player: Player) -> Offer:
    state = game.state
    targets = [rival.seat for rival in game.company(player) if verb != "arrest" or rival.wp]
    if verb != "arrest" and state.man_in_black and state.man_in_black.space == player.space:
        targets.append(MAN_IN_BLACK)
    targets = [seat for seat in targets if seat not in state.turn.attacked]
    if not targets:
        return _NO_TARGET
    if verb == "arrest" and not player.mp:
        return Refusal("not_marshal")
    if not player.hand:
        return Refusal("no_cards")
    return [Choice(f"{verb}:{seat}", verb, seat=seat) for seat in targets]


@action("duel", offer=partial(offer, "duel"), crowd=True)
@action("arrest", offer=partial(offer, "arrest"), crowd=True)
@action("rob", offer=partial(offer, "rob"), crowd=True)
def attack(game: Game, player: Player, choice: Choice) -> Rule[None]:
    assert choice.seat is not None
    kind, seat = _KINDS[choice.verb], choice.seat
    game.state.turn.attacked.append(seat)
    if seat == MAN_IN_BLACK:
        won = (yield from fight_npc(game, player, as_npc(kind))).player_won
    else:
        won = yield from _fight_player(game, kind, player, game.state.players[seat])
    if won:
        yield from collect(game, kind, player, seat)


def collect(game: Game, kind: FightKind, player: Player, loser: Seat) -> Rule[None]:
    if kind == "duel":
        game.did(player, "duel")
        yield from gains.gain(game, player, _PRIZES[kind], "duel")
    elif kind == "arrest":
        game.did(player, "arrest")
        custody.arrest(game, game.state.players[loser], by=player.seat)
        yield from gains.gain(game, player, _PRIZES[kind], "arrest")
    else:
        game.did(player, "rob")
        yield from gains.gain(game, player, _PRIZES[kind], "rob")
        if loser == MAN_IN_BLACK:
            yield from gains.gain(game, player, _MAN_IN_BLACKS_PURSE, "rob")
        else:
            yield from loot(game, player, game.state.players[loser])
            yield from _drive_off(game, player, game.state.players[loser])


def _fight_player(game: Game, kind: FightKind, attacker: Player, defender: Player) -> Rule[bool]:
    upset = game.gear(defender).wins_ties and not game.gear(attacker).wins_ties
    first, second = Side(attacker.seat, attacker, not upset), Side(defender.seat, defender, upset)
    fight = game.fight = Fight(kind, first, second)
    game.emit(FightBegan(attacker.seat, kind, attacker.space, defender.seat))
    cards = yield from _commit_cards(game, fight)
    while all(cards):
        first.card, second.card = cards
        yield from reveal(game, fight)
        yield from discard_cards(game, fight)
        if not fight.void:
            if first.value == second.value and upset:
                game.note(defender, "wins_ties")
            break
        fight.clear()
        cards = yield from _commit_again(game, fight)
    else:
        # FIGHT-2: the attacker's card is spent, though no card met it.
        fight.decided = second if cards[1] else first
        yield from hand.discard(game, attacker, cards[:1] if cards[0] else [], "fight")
    yield from conclude(game, fight)
    return fight.winner is first


def _commit_cards(game: Game, fight: Fight) -> Rule[list[str]]:
    """The attacker's card and then the defender's. Either may be none."""
    if game.as_printed:
        for side in (fight.first, fight.second):
            yield from _start_of_fight(game, fight, side)
    attack_card = yield from _square_up(game, fight, fight.first)
    with expecting(
        game,
        *_winners_questions(game, fight),
        triggers=["legend" if fight.kind == "duel" else "points"],
        played=[attack_card],
        extra_cards=2,  # a loser draws, and the wound lowers their hand limit
    ):
        return [attack_card, (yield from _square_up(game, fight, fight.second))]


def _square_up(game: Game, fight: Fight, side: Side) -> Rule[str]:
    """FIGHT-9: a side's start-of-fight effects and its card, in one visit."""
    if not game.as_printed:
        yield from _start_of_fight(game, fight, side)
    return (yield from commit(game, fight, side, may_give_up=side is fight.second))


def _winners_questions(game: Game, fight: Fight) -> Iterator[Rule[object]]:
    """TURN-8: what the attacker will be asked if they win."""
    attacker, defender = fight.first.owner, fight.second.owner
    if fight.kind != "duel":
        for power in moments.ON_TRACK_POINTS:
            if power not in game.state.turn.once:
                yield if_held(game, attacker, power)
    if fight.kind == "rob":
        yield _choose_loot(game, attacker, defender)
        yield _choose_livestock(attacker, defender)


def _start_of_fight(game: Game, fight: Fight, side: Side) -> Rule[None]:
    player, rival = side.owner, fight.rival(side).owner
    yield from moments.SIZING_UP.fire(game, player, rival)
    yield from moments.STARING_DOWN.fire(game, rival, player, side is fight.first)


def _commit_again(game: Game, fight: Fight) -> Rule[list[str]]:
    """FIGHT-10."""
    sides = (fight.first, fight.second)
    if not fight.first.owner.hand:
        # Any card beats none, so the defender need not choose.
        return ["", next(iter(fight.second.owner.hand), "")]
    visits = {s.owner.seat: commit(game, fight, s, may_give_up=s is fight.second) for s in sides}
    return list((yield from together(visits)).values())


def loot(game: Game, robber: Player, victim: Player) -> Rule[None]:
    """LIM-1: the victim keeps what the robber cannot hold."""
    gear = game.gear(robber)
    half_money, half_nuggets = purse.half_money(victim), purse.half_nuggets(victim)
    money, nuggets = _within_limits(game, robber, victim)
    choice = yield from _choose_loot(game, robber, victim)
    if choice is not PASS:
        add = purse.add_money if choice.verb == "take_money" else purse.add_nuggets
        add(game, victim, -choice.amount, "rob")
        add(game, robber, choice.amount, "rob")
    elif not (half_money or half_nuggets):
        game.emit(NoEffect("nothing_to_rob"))
    if money < half_money and choice.verb != "take_nuggets":
        game.emit(OverLimit(robber.seat, "money", half_money - money, gear.money_limit, "rob"))
    if nuggets < half_nuggets and choice.verb != "take_money":
        left = half_nuggets - nuggets
        game.emit(OverLimit(robber.seat, "nuggets", left, gear.nugget_limit, "rob"))


def _within_limits(game: Game, robber: Player, victim: Player) -> tuple[int, int]:
    """The money and the nuggets that the robber could take."""
    gear = game.gear(robber)
    return (
        min(purse.half_money(victim), gear.money_limit - robber.money),
        min(purse.half_nuggets(victim), gear.nugget_limit - robber.nuggets),
    )


def _choose_loot(game: Game, robber: Player, victim: Player) -> Rule[Choice]:
    money, nuggets = _within_limits(game, robber, victim)
    choices = [
        Choice("take_nuggets", "take_nuggets", seat=victim.seat, amount=nuggets),
        Choice("take_money", "take_money", seat=victim.seat, amount=money),
    ]
    choices = [choice for choice in choices if choice.amount] or [PASS]
    return (yield from ask(robber, "loot", choices, rival=victim.seat))


def _choose_livestock(robber: Player, victim: Player) -> Rule[Choice]:
    choices = [PASS]
    if victim.longhorns:
        choices.insert(0, Choice("take_longhorn", "take_longhorn", seat=victim.seat))
    if victim.cattle and not robber.cattle:
        choices.insert(0, Choice("take_cattle", "take_cattle", seat=victim.seat))
    return (yield from ask(robber, "livestock", choices, rival=victim.seat))


def _drive_off(game: Game, robber: Player, victim: Player) -> Rule[None]:
    choice = yield from _choose_livestock(robber, victim)
    if choice.verb == "take_longhorn":
        purse.add_longhorns(game, victim, -1, "rob")
        purse.add_longhorns(game, robber, 1, "rob")
    elif choice.verb == "take_cattle" and victim.cattle:
        cattle, victim.cattle = victim.cattle, None
        purse.hand_cattle(game, robber, cattle, victim)

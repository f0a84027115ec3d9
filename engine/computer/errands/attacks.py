"""Bandits, outlaws, heists, and fights with the other players."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import Literal

from engine.box.content import Deed
from engine.computer import prices
from engine.computer.effects import DEFEAT, MP, commit, drop, fight, hinder, shield, take
from engine.computer.errands.errand import Errand
from engine.computer.goals import achieve
from engine.computer.knowledge.expected_reward import ExpectedReward
from engine.computer.knowledge.odds import against_player
from engine.computer.knowledge.static_odds import Opponent
from engine.computer.outlook import Outlook
from engine.computer.sketch import Sketch
from engine.core.questions import MAN_IN_BLACK
from engine.core.views import PlayerView

_Attack = Literal["duel", "rob", "arrest"]
_DUEL = ExpectedReward(lp=2)


def errands(outlook: Outlook) -> Iterator[Errand]:
    odds, public = outlook.odds, outlook.public
    place = odds.travel.place
    for space, opponent in outlook.ambushes.items():
        bandit = opponent is odds.bandit
        yield Errand("bandit" if bandit else "outlaw", place(space), ready=_is_armed, once=space)
    if outlook.taste.robs:
        yield from _heists(outlook)
    if outlook.view.turn:
        for rival in outlook.rivals:
            if rival.seat not in outlook.view.turn.attacked:
                yield from attacks_on(outlook, rival)
        if public.man_in_black and MAN_IN_BLACK not in outlook.view.turn.attacked:
            yield from _attacks_on_the_man(outlook, public.man_in_black.space)


def _heists(outlook: Outlook) -> Iterator[Errand]:
    odds, public, now = outlook.odds, outlook.public, outlook.turns
    place = odds.travel.place
    rob_bank = partial(_heist, odds.bank_guard, "heist_bank")
    yield Errand("heist_bank", odds.bank, "heist_bank", rob_bank)
    guard = odds.train_guard
    for seen in outlook.view.scouted:
        guard = odds.encounters[seen.entry] if seen.table == "encounters" else guard
    rob_train = partial(_heist, guard, "heist_train")
    stops = odds.content.layout.train_stops
    for later in (0, 1):
        stop = stops[(stops.index(public.train) + later * len(public.players)) % len(stops)]
        yield Errand("heist_train", place(stop), "heist_train", rob_train, turn=now - later)


def attacks_on(outlook: Outlook, rival: PlayerView) -> Iterator[Errand]:
    place = outlook.odds.travel.place(rival.space)
    kinds: list[_Attack] = ["duel"]
    if outlook.taste.robs and (has_loot(rival) or not outlook.difficulty.steadfast):
        kinds.append("rob")
    if rival.wp and outlook.me.mp:
        kinds.append("arrest")
    for verb in kinds:
        attack, once = partial(_attack, verb, rival), f"seat {rival.seat}"
        yield Errand(verb, place, verb, attack, _is_armed, outlook.turns, once, seat=rival.seat)


def has_loot(rival: PlayerView) -> bool:
    return bool(rival.money or rival.nuggets or rival.cattle or rival.longhorns)


def loot(rival: PlayerView) -> tuple[ExpectedReward, ExpectedReward]:
    """FIGHT-4: half the money, or half the nuggets."""
    herd = prices.CATTLE / 2 * bool(rival.cattle or rival.longhorns)
    return (
        ExpectedReward(wp=1, money=10 * ceil(rival.money / 20), goods=herd),
        ExpectedReward(wp=1, nuggets=ceil(rival.nuggets / 2), goods=herd),
    )


def _is_armed(sketch: Sketch) -> bool:
    return bool(sketch.hand) or sketch.unseen >= 1


def _heist(guard: Opponent, deed: Deed, outlook: Outlook, sketch: Sketch) -> None:
    if sketch.heisted == sketch.turns:
        sketch.extra -= prices.IMPOSSIBLE
        return
    sketch.heisted = sketch.turns
    achieve(outlook, sketch, deed, fight(outlook, sketch, guard, 2 + sketch.turns / 2))


def _attack(verb: _Attack, rival: PlayerView, outlook: Outlook, sketch: Sketch) -> None:
    rivalry = outlook.rivalry(rival.seat)
    if verb == "duel":
        prize, harm = _DUEL, 0.0
    elif verb == "arrest":
        prize, harm = MP, outlook.cost_of_arrest(rival)
    else:
        cash, gold = loot(rival)
        prize = gold if gold.nuggets * prices.NUGGET > cash.money * prices.DOLLAR else cash
        harm = prize.money * prices.DOLLAR + prize.nuggets + prize.goods
    wounds = sketch.wounds
    beaten = against_player(outlook, rival, duel=verb == "duel")
    chance = commit(outlook, sketch, beaten, 3 + rivalry * harm)
    take(outlook, sketch, prize, chance)
    take(outlook, sketch, DEFEAT, 1 - chance)
    shield(outlook, sketch, wounds)
    hinder(sketch, rivalry * chance * (harm + 0.7 * (rival.wounds < 3)))
    sketch.unseen += chance * ("shotgun" in outlook.powers)
    achieve(outlook, sketch, verb, chance)
    achieve(outlook, sketch, "win_fight", chance)


def with_vendetta(card: str, attack: Errand, outlook: Outlook, sketch: Sketch) -> None:
    drop(outlook, sketch, card)
    if attack.act and attack.place is not None:
        sketch.space = attack.place.spaces[0]
        attack.act(outlook, sketch)


def _attacks_on_the_man(outlook: Outlook, space: str) -> Iterator[Errand]:
    """MIB-3."""
    man, place = outlook.odds.man_in_black, outlook.odds.travel.place(space)
    prizes: dict[_Attack, ExpectedReward] = {"duel": _DUEL}
    if outlook.taste.robs:
        prizes["rob"] = ExpectedReward(wp=1, money=60)
    for verb, prize in prizes.items():
        yield Errand(
            verb,
            place,
            verb,
            partial(fight, opponent=man._replace(win=prize), stake=3),
            _is_armed,
            turn=outlook.turns,
            once=f"seat {MAN_IN_BLACK}",
            seat=MAN_IN_BLACK,
        )

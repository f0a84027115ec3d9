"""Bandits, outlaws, heists, and fights with the other players."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from engine.computer import prices
from engine.computer.effects import DEFEAT, MP, commit, drop, fight, shield, take
from engine.computer.errands.errand import Errand
from engine.computer.expected_reward import ExpectedReward
from engine.computer.goals import achieve
from engine.computer.odds import against_player
from engine.computer.outlook import Outlook
from engine.computer.sketch import Sketch
from engine.computer.static_odds import Opponent
from engine.content import Deed
from engine.questions import MAN_IN_BLACK, ActionVerb
from engine.views import PlayerView

_DUEL = ExpectedReward(lp=2)


def errands(outlook: Outlook) -> Iterator[Errand]:
    odds, public, now = outlook.odds, outlook.public, outlook.turns
    place = odds.travel.place
    for space, opponent in outlook.ambushes.items():
        if opponent is odds.bandit:
            yield Errand("bandit", place(space), ready=_is_armed, leaning="lawman", once=space)
        else:
            yield Errand("outlaw", place(space), ready=_is_armed, leaning="lawman", once=space)
    rob_bank = partial(_heist, odds.bank_guard, "heist_bank")
    yield Errand("heist_bank", odds.bank, "heist_bank", rob_bank, leaning="outlaw")
    guard = odds.train_guard
    for seen in outlook.view.scouted:
        guard = odds.encounters[seen.entry] if seen.table == "encounters" else guard
    rob_train = partial(_heist, guard, "heist_train")
    stops = odds.content.layout.train_stops
    for later in (0, 1):
        stop = stops[(stops.index(public.train) + later * len(public.players)) % len(stops)]
        yield Errand(
            "heist_train", place(stop), "heist_train", rob_train, None, "outlaw", now - later
        )
    if outlook.view.turn:
        for rival in outlook.rivals:
            if rival.seat not in outlook.view.turn.attacked:
                yield from attacks_on(outlook, rival)
        if public.man_in_black and MAN_IN_BLACK not in outlook.view.turn.attacked:
            yield from _attacks_on_the_man(outlook, public.man_in_black.space)


def attacks_on(outlook: Outlook, rival: PlayerView) -> Iterator[Errand]:
    place = outlook.odds.travel.place(rival.space)
    kinds: list[ActionVerb] = ["duel", "rob"]
    if rival.wp and outlook.me.mp:
        kinds.append("arrest")
    for verb in kinds:
        yield Errand(
            "duel" if verb == "duel" else "rob" if verb == "rob" else "arrest",
            place,
            verb,
            partial(_attack, verb, rival),
            _is_armed,
            "outlaw" if verb == "rob" else "lawman" if verb == "arrest" else None,
            outlook.turns,
            f"seat {rival.seat}",
            seat=rival.seat,
        )


def loot(rival: PlayerView) -> tuple[ExpectedReward, ExpectedReward]:
    """FIGHT-4: half the money, or half the nuggets."""
    herd = prices.REASONED.cattle / 2 * bool(rival.cattle or rival.longhorns)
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


def _attack(verb: ActionVerb, rival: PlayerView, outlook: Outlook, sketch: Sketch) -> None:
    rivalry = outlook.rivalry(rival.seat)
    if verb == "duel":
        prize, harm = _DUEL, 0.0
    elif verb == "arrest":
        prize, harm = MP, outlook.cost_of_arrest(rival)
    else:
        cash, gold = loot(rival)
        prize = (
            gold
            if gold.nuggets * outlook.prices.nugget > cash.money * outlook.prices.dollar
            else cash
        )
        harm = prize.money * outlook.prices.dollar + prize.nuggets + prize.goods
    wounds = sketch.wounds
    beaten = against_player(outlook, rival, duel=verb == "duel")
    chance = commit(outlook, sketch, beaten, 3 + rivalry * harm)
    take(outlook, sketch, prize, chance)
    take(outlook, sketch, DEFEAT, 1 - chance)
    shield(outlook, sketch, wounds)
    sketch.extra += rivalry * chance * (harm + 0.7 * (rival.wounds < 3))
    sketch.unseen += chance * ("shotgun" in outlook.powers)
    achieve(
        outlook, sketch, "duel" if verb == "duel" else "rob" if verb == "rob" else "arrest", chance
    )
    achieve(outlook, sketch, "win_fight", chance)


def with_vendetta(card: str, attack: Errand, outlook: Outlook, sketch: Sketch) -> None:
    drop(outlook, sketch, card)
    if attack.act and attack.place is not None:
        sketch.space = attack.place.spaces[0]
        attack.act(outlook, sketch)


def _attacks_on_the_man(outlook: Outlook, space: str) -> Iterator[Errand]:
    """MIB-3."""
    man, place = outlook.odds.man_in_black, outlook.odds.travel.place(space)
    prizes: dict[ActionVerb, ExpectedReward] = {
        "duel": _DUEL,
        "rob": ExpectedReward(wp=1, money=60),
    }
    for verb, prize in prizes.items():
        yield Errand(
            "duel" if verb == "duel" else "rob",
            place,
            verb,
            partial(_face, man._replace(win=prize)),
            _is_armed,
            turn=outlook.turns,
            once=f"seat {MAN_IN_BLACK}",
            seat=MAN_IN_BLACK,
        )


def _face(opponent: Opponent, outlook: Outlook, sketch: Sketch) -> None:
    fight(outlook, sketch, opponent, 3)

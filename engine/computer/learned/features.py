"""The features of a position as a turn ends. All come from the seat's own view and sketch."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from engine.box.cards import VALUE
from engine.computer.appraisal import legendary_lp
from engine.computer.knowledge.exposure import cost_of_attacks, risk_of_arrest
from engine.computer.outlook import Outlook
from engine.computer.prices import FINE, ROW
from engine.computer.sketch import GAZETTE_SPENT, Sketch

Features: TypeAlias = dict[str, float]
_Steps: TypeAlias = tuple[tuple[str, float, float], ...]


def _steps(name: str, *bounds: int) -> _Steps:
    """Stretches of a scale, each a feature of its own, since tracks pay unevenly."""
    lows = (0, *bounds)
    return tuple((f"{name}_to_{high}", lows[n], high) for n, high in enumerate(bounds))


_MONEY: Final = _steps("money", 10, 20, 40, 60, 90, 180)
_MARSHAL: Final = _steps("mp", 1, 2, 3, 5, 6, 9)
_WANTED: Final = _steps("wp", 1, 3, 4, 6, 7, 9)
_GAMBLER: Final = _steps("gp", 1, 2, 3, 4, 5, 6, 7, 12)
_CARDS: Final = _steps("cards", 1, 2, 3, 6)
_WOUNDS: Final = _steps("wounds", 1, 2, 3)
_SPEED: Final = _steps("extra_speed", 1, 2, 3)
_LP: Final = _steps("lp", 4, 5)  # TURN-5
_WAGERS: Final = frozenset({"faro", "poker", "challenge", "heist_bank", "heist_train", "rob"})
_FEUDS: Final = frozenset({"duel", "rob", "arrest"})

CONTEXTS: Final = (
    "gambling", "marshal", "wanted", "money", "mounted", "wounds", "quarry", "pair", "cards",
    "armed", "finale",
)  # fmt: skip


def context_of(outlook: Outlook, sketch: Sketch) -> tuple[float, ...]:
    """What makes a card, a deed or a place worth more or less. Each is about 0 on average."""
    return (
        _appetite(outlook, sketch) - 0.8,
        _part(sketch.mp) - 0.3,
        _part(sketch.wp) - 0.4,
        sketch.money / 90 - 0.6,
        (sketch.speed > 2) - 0.5,
        sketch.wounds / 2 - 0.4,
        ROW[FINE * outlook.most_wanted_rival] / 2 - 0.6,
        (len({VALUE[card] for card in sketch.hand}) < len(sketch.hand)) - 0.2,
        (len(sketch.hand) + sketch.unseen) / 3 - 1,
        bool(outlook.me.weapon or "weapon" in sketch.done) - 0.5,
        (outlook.public.last_round is not None) - 0.1,
    )


def _appetite(outlook: Outlook, sketch: Sketch) -> float:
    """For more GP: past the track's end, they only draw tokens that may be no better (TRACK-6)."""
    if sketch.gp <= 6:
        return 1.0
    better = legendary_lp(outlook, sketch.draws + 2) - legendary_lp(outlook, sketch.draws)
    return max(_part(7 - sketch.gp), better / 2.5)


def features_of(outlook: Outlook, sketch: Sketch) -> Features:
    """`sketch` is at the end of the turn under way."""
    found = features_of_holdings(outlook, sketch)
    _ending(outlook, sketch, found)
    _whereabouts(outlook, sketch, found)
    # What the turn has yet to bring may be misjudged, unlike what is already in hand.
    _count(found, "plans_", sketch.deeds)
    me = outlook.me
    found["hoped_lp"] = sketch.lp - me.lp
    found["hoped_wp"] = sketch.wp - me.wp
    found["hoped_mp"] = sketch.mp - me.mp
    found["hoped_gp"] = sketch.gp - me.gp
    found["hoped_extras"] = sketch.extra - sketch.upgrades - sketch.harm - sketch.gear - sketch.disc
    feud = not _FEUDS.isdisjoint(sketch.deeds)
    harm = "hoped_gifts" if sketch.harm < 0 else "hoped_harm" if feud else "hoped_arrests"
    found[harm] = sketch.harm
    found["hoped_disc"] = sketch.disc
    found["defeats_by_rivals" if feud else "defeats"] = sketch.defeats
    if not _WAGERS.isdisjoint(sketch.deeds):  # END-2 rounds the purse, but not its average
        found["hoped_change"] = (sketch.money + 1) % 60 / 60 - 0.4
    return found


def features_of_holdings(outlook: Outlook, sketch: Sketch) -> Features:
    """Those that mean the same at any point of a round."""
    found = features_of_gear(outlook, sketch)
    found["hoped_cards"] = sketch.unseen
    _holdings(outlook, sketch, found)
    _tracks(outlook, sketch, found)
    _combinations(sketch, found)
    return found


def features_of_gear(outlook: Outlook, sketch: Sketch) -> Features:
    """Those that a purchase adds to."""
    found: Features = {"edge": sketch.edge, "upgrades": sketch.upgrades, "hoped_gear": sketch.gear}
    _scale(found, _SPEED, sketch.speed - 2)
    _count(found, "power_", outlook.powers)
    items = outlook.odds.content.items
    for name in sketch.done:
        if name == GAZETTE_SPENT:
            found["power_gazette"] = 0.0
        elif name in items:
            found[f"buys_{name}"] = 1.0
            if name not in outlook.me.items:
                _count(found, "power_", items[name].basic.powers)
    return found


def _holdings(outlook: Outlook, sketch: Sketch, found: Features) -> None:
    _scale(found, _MONEY, sketch.money)
    _scale(found, _CARDS, len(sketch.hand) + sketch.unseen)
    _scale(found, _WOUNDS, sketch.wounds)
    powers = [outlook.faces[card] for card in sketch.hand]
    _count(found, "card_", powers)
    found["twins"] = len(powers) - len(set(powers))
    found["best_card"] = max(0, VALUE[sketch.hand[-1]] - 10) / 4 if sketch.hand else 0.0
    found["nuggets"] = sketch.nuggets
    found["cattle"] = 1.0 if sketch.cattle else 0.0
    found["longhorns"] = sketch.longhorns
    found["legendary"] = legendary_lp(outlook, sketch.draws) / 2


def _tracks(outlook: Outlook, sketch: Sketch, found: Features) -> None:
    _scale(found, _LP, sketch.lp)
    _scale(found, _MARSHAL, sketch.mp)
    _scale(found, _WANTED, sketch.wp)
    _scale(found, _GAMBLER, sketch.gp)
    found["lp"] = sketch.lp
    found["most_wanted"] = _part(min(9.0, sketch.wp) - outlook.most_wanted_rival)
    found["far_most_wanted"] = _part((sketch.wp - outlook.most_wanted_rival - 1) / 3)
    found["best_gambler"] = _part(min(7.0, sketch.gp) - outlook.best_rival_gambler + 1)


def _combinations(sketch: Sketch, found: Features) -> None:
    """What is worth more, or less, beside something else."""
    row, marshal = ROW[int(sketch.wp * FINE)] / 2, _part(sketch.mp / 3)
    cards, purse, gun = len(sketch.hand) + sketch.unseen, sketch.money / 60, found["best_card"]
    found["wanted_with_a_gun"] = row * gun
    found["wanted_unarmed"] = row * _part(2 - cards)
    found["wanted_with_money"] = row * purse
    found["wanted_on_foot"] = row * (sketch.speed < 3)
    found["marshal_with_cards"] = marshal * cards / 3
    found["money_on_foot"] = purse * (sketch.speed < 3)
    found["money_after_gambling"] = purse * _part(sketch.gp - 6)
    found["cards_on_foot"] = cards / 3 * (sketch.speed < 3)
    found["court_cards"] = sum([VALUE[card] > 10 for card in sketch.hand[:-1]])
    found["manhunt_that_pays"] = found.get("card_manhunt", 0.0) * _part(sketch.mp + sketch.wp)
    found["ace_for_a_marshal"] = found.get("card_living_legend", 0.0) * marshal
    found["outfit_with_money"] = _part(found.get("card_outfit", 0.0)) * purse
    found["jackpot_that_pays"] = found.get("card_jackpot", 0.0) * _part(7 - sketch.gp)


def _ending(outlook: Outlook, sketch: Sketch, found: Features) -> None:
    if outlook.public.last_round is None:  # END-1
        short = outlook.public.options.target - sketch.lp
        ending, lead = _part(1 - short / 2), sketch.lp - max([r.lp for r in outlook.rivals])
        found["ends_game"] = ending
        found["ends_game_ahead"] = ending * _part(lead / 8)
        found["near_the_end"] = _part(1 - short / 8)


def _whereabouts(outlook: Outlook, sketch: Sketch, found: Features) -> None:
    board, space, wanted = outlook.odds.board, sketch.space, _part(sketch.wp)
    region, stake = board.spaces[space].region, _part(sketch.money / 20)
    cards = len(sketch.hand) + sketch.unseen
    found["east"] = 1.0 if board.regions[region].board == "east" else 0.0
    if space in board.towns:
        hosts = outlook.faro_hosts.get(region, 0.0)
        found["in_town"] = 1.0
        found["faro_hosts"] = hosts * stake
        found["faro_hosts_late"] = hosts * stake * _part(sketch.gp - 6)
    for location, near in outlook.odds.nearness(space, sketch.pace).items():
        found[f"near_{location}"] = near
    found["bank_with_gold"] = found.get("near_bank", 0.0) * sketch.nuggets
    found["bank_with_a_gun"] = found.get("near_bank", 0.0) * found["best_card"]
    found["saloon_with_stake"] = found.get("near_saloon", 0.0) * stake * _part(8 - sketch.gp)
    found["cabaret_with_money"] = found.get("near_cabaret", 0.0) * sketch.money / 60
    found["store_with_money"] = found.get("near_general_store", 0.0) * sketch.money / 60
    found["doctor_with_wounds"] = found.get("near_doctor", 0.0) * sketch.wounds
    for there, kind, nearness in outlook.prey(space, sketch.pace):
        if there not in sketch.done:
            found[f"near_{kind}"] = min(1.5, found.get(f"near_{kind}", 0.0) + nearness)
    threat = sum([4 * chance for _, chance in outlook.expected.attackers(space)], 0.0)
    found["rivals_near"] = threat
    found["rivals_near_unarmed"] = threat * _part(2 - cards)
    resting = sketch.copy()
    resting.turns = outlook.turns
    found["attacks"] = cost_of_attacks(outlook, resting)
    if wanted:
        risk = wanted * risk_of_arrest(outlook, resting)
        steps = board.distances(outlook.public.sheriff)[space] + sketch.sheriff_off
        found["sheriff_near"] = wanted * 0.8**steps
        found["wanted_near_bank"] = wanted * found.get("near_bank", 0.0)
        found["arrest"] = risk
        found["arrest_by_row"] = risk * ROW[int(sketch.wp * FINE)]


def _scale(found: Features, steps: _Steps, amount: float) -> None:
    for name, low, high in steps:
        if amount <= low:
            return
        found[name] = _part((amount - low) / (high - low))


def _count(found: Features, prefix: str, names: Iterable[str]) -> None:
    for name in sorted(names):
        found[prefix + name] = found.get(prefix + name, 0.0) + 1


def _part(share: float) -> float:
    return 0.0 if share < 0 else 1.0 if share > 1 else share

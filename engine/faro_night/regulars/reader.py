"""A strategy that reads the standings and the crowd.

It expects everyone to bet as in the round before, tries some two dozen slips against each way
the cards may fall, and takes the one that leaves it likeliest to win the night.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations_with_replacement, cycle
from math import exp, hypot
from statistics import fmean
from typing import Final, TypeAlias

from engine.box.cards import RANKS
from engine.faro_night import pool, posses
from engine.faro_night.house import CHIPS
from engine.faro_night.regulars.outcomes import Outcome, outcomes
from engine.faro_night.regulars.slips import Slip, affordable, expected, open_ranks, quietest
from engine.faro_night.views import NightView, PunterView, Standing
from engine.faro_night.wagers import HIGH_CARD, Spot, Wager

#: From what a slip wins in the round to a rough chance of winning the night.
Prospect: TypeAlias = Callable[[float], float]

#: How far the rounds to come may move a lead, in their limits.
_SWING: Final = 1.2
_POSSE_SWING: Final = 0.25  # an average moves less than one bankroll


def best_slip(view: PunterView) -> Slip:
    return best_slips(view.public, [view.me])[0]


def best_slips(view: NightView, riders: Sequence[Standing]) -> tuple[Slip, ...]:
    """One for each of `riders`: a single player, or members of one posse who plan together."""
    me, ours = riders[0], {each.seat for each in riders}
    others = [each for each in view.survivors if each.seat not in ours]
    bets = {each.seat: expected(view, each) for each in others}
    long_shot = _long_shot(view, bets)
    plans = list(dict.fromkeys(_plans(view, riders, others, long_shot)))
    backed = {seat: _backed(wagers) for seat, wagers in bets.items()}
    crowd = Counter(spot for spots in backed.values() for spot in spots)
    purse = 0
    if view.options.format == "pool":
        purse = view.purse + len(view.standings) * pool.stake_in_purse(view.options, view.round)
    chances, slips = [0.0] * len(plans), [Counter(plan).items() for plan in plans]
    for outcome in outcomes(view, long_shot):
        nets = {seat: outcome.net(wagers) for seat, wagers in bets.items()}
        for seat, spots in backed.items() if purse else ():
            nets[seat] += _share(outcome, spots, purse, crowd, 0)
        if view.posses and me.posse is not None:
            prospect = _for_posse(view, me, nets, len(riders))
        else:
            prospect = _alone(view, me, [each.result + nets[each.seat] for each in others])
        for index, plan in enumerate(plans):
            net = sum(n * outcome.net(s.wagers, leaves=s.plan == "leave") for s, n in slips[index])
            net += _share(outcome, _backed(plan[0].wagers), purse, crowd, 1) if purse else 0
            chances[index] += outcome.weight * prospect(net)
    return plans[chances.index(max(chances))]


def _plans(
    view: NightView, riders: Sequence[Standing], others: Sequence[Standing], long_shot: Spot | None
) -> Iterator[tuple[Slip, ...]]:
    """The riders all follow one idea, or each takes one of the nearest rivals.

    Copying a rival keeps a lead, and coppering their bets is the likeliest way to make one up.
    """
    me = riders[0]
    rivals = [each for each in others if each.posse is None or each.posse != me.posse]
    copies = [expected(view, each) for each in rivals if each.posse == rivals[0].posse]
    ideas: list[Sequence[Sequence[Wager]]] = [[one] for one in _ideas(view, me, rivals, long_shot)]
    if copies:
        ideas.append(copies)
    if copies and not view.shown:
        ideas.append([_against(view, wagers) for wagers in copies])
    for idea in ideas:
        placed = [affordable(view, *pair) for pair in zip(riders, cycle(idea))]
        yield tuple(map(Slip, placed))
        if view.shown:
            yield tuple(Slip(wagers, "leave") for wagers in placed)


def _ideas(
    view: NightView, me: Standing, rivals: Sequence[Standing], long_shot: Spot | None
) -> list[Sequence[Wager]]:
    limit, ranks, quiet = view.limit, open_ranks(view), quietest(view, me)

    def on(*spots: Spot, stake: int = limit, copper: bool = False) -> list[Wager]:
        return [Wager(spot, stake, copper) for spot in spots]

    ideas = [list(expected(view, each)) for each in rivals[:2]]
    if view.shown:
        ideas += [on(*pair) for pair in combinations_with_replacement(ranks, 2)]
        ideas += [on(rank) for rank in ranks]
        ideas += [on(quiet[0]) + on(long_shot, stake=CHIPS[0])] if long_shot else []
    else:
        against = [_against(view, idea) for idea in ideas]
        ideas += [*against, on(*quiet), on(*quiet, stake=CHIPS[0]), on(*quiet[:2])]
        ideas += [on(HIGH_CARD, *ranks, copper=copper) for copper in (False, True)]
        ideas += [on(HIGH_CARD), on(HIGH_CARD, *quiet)]
        for call in view.calls:
            loser, winner, _ = call.split("-")
            ideas += [on(call), on(call, winner) + on(loser, copper=True) * (loser != winner)]
    return [*ideas, on(ranks[0], stake=CHIPS[0]), []]


def _against(view: NightView, wagers: Sequence[Wager]) -> list[Wager]:
    return [Wager(wager.spot, view.limit, not wager.copper) for wager in wagers]


def _long_shot(view: NightView, bets: dict[int, tuple[Wager, ...]]) -> Spot | None:
    """A hidden rank that nobody backs would take a whole purse."""
    if view.options.format != "pool" or not view.shown:
        return None
    taken = {*view.shown, *(wager.spot for wagers in bets.values() for wager in wagers)}
    return next((rank for rank in RANKS if rank not in taken), None)


def _backed(wagers: Sequence[Wager]) -> set[Spot]:
    return {wager.spot for wager in wagers if not wager.copper}


def _share(outcome: Outcome, spots: set[Spot], purse: int, crowd: Counter[Spot], me: int) -> float:
    part = purse / len(outcome.winners)
    return sum(part / (crowd[rank] + me) for rank in outcome.winners if rank in spots)


def _alone(view: NightView, me: Standing, rivals: list[float]) -> Prospect:
    ahead = _ahead_of(rivals, _swing(view, view.options.rounds))
    if not 0 < view.keep <= len(rivals):
        return lambda net: ahead(me.result + net)
    line = sorted(rivals, reverse=True)[view.keep - 1]
    survives = _ahead_of([line], _swing(view, (view.options.next_rise(view.round) or 0) - 1))
    return lambda net: survives(me.result + net) * ahead(me.result + net)


def _for_posse(view: NightView, me: Standing, nets: dict[int, float], planners: int) -> Prospect:
    riders: defaultdict[int | None, list[float]] = defaultdict(list)
    for each in view.standings:
        if each.last and each.seat in nets:
            riders[each.posse].append(nets[each.seat])
    fellows = riders[me.posse]
    ours = next((team.score for team in view.posses if team.number == me.posse), 0)
    theirs = [(t, fmean(riders[t.number] or [0])) for t in view.posses if t.number != me.posse]
    best = max((net for _, net in theirs), default=0)
    bounty = posses.bounty(view.options, view.round) * (view.wanted is not None)
    swing = _swing(view, view.options.rounds) * _POSSE_SWING
    unpaid = _ahead_of([team.score + net for team, net in theirs], swing)
    paid = _ahead_of(
        [t.score + net + bounty * (net == best and t.number != view.wanted) for t, net in theirs],
        swing,
    )
    total, count = sum(fellows), len(fellows) + planners

    def prospect(net: float) -> float:
        average = (total + net) / count
        if average < best:
            return paid(ours + average)
        return unpaid(ours + average + bounty * (average > best and view.wanted != me.posse))

    return prospect


def _swing(view: NightView, last_round: int) -> float:
    limits = map(view.options.limit, range(view.round + 1, last_round + 1))
    return _SWING * hypot(*limits) + view.limit / 20


def _ahead_of(rivals: list[float], swing: float) -> Callable[[float], float]:
    """A softmax: the chance of finishing first from a score, with that much still to happen."""
    top = max(rivals, default=0)
    field = sum(exp((rival - top) / swing) for rival in rivals) or 1
    return lambda score: 1 / (1 + field * exp(min(50, (top - score) / swing)))

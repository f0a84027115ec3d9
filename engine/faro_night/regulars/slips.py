"""A round's bets as a regular plans them, and what the open table shows of other people's."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from engine.faro_night.house import CHIPS, LOAN, MAX_BETS
from engine.faro_night.views import NightView, Standing
from engine.faro_night.wagers import Plan, Spot, Wager


class Slip(NamedTuple):
    wagers: tuple[Wager, ...]
    plan: Plan = "stay"


def affordable(view: NightView, player: Standing, wagers: Iterable[Wager]) -> tuple[Wager, ...]:
    """Cut down to the table's limits and the player's purse. Whoever is broke will borrow."""
    purse = player.bankroll + LOAN * (player.bankroll < CHIPS[0])
    limit, placed = view.limit, []
    for wager in list(wagers)[: MAX_BETS[view.options.table]]:
        most = min(wager.stake, limit, purse)
        if stake := max((chip for chip in CHIPS if chip <= most), default=0):
            placed.append(Wager(wager.spot, stake, wager.copper))
            purse -= stake
    return tuple(placed)


def expected(view: NightView, player: Standing) -> tuple[Wager, ...]:
    """Their last bets, on the cards that lie in the same places now, raised with the limit."""
    moved = dict(zip(view.last_shown, view.shown, strict=False))
    limit, before = view.limit, view.options.limit(max(1, view.round - 1))
    # Smaller bets beside one at the limit were most likely all that their purse had left.
    rise = limit if any(wager.stake == before for wager in player.last) else limit / before
    wagers = (
        Wager(moved.get(wager.spot, wager.spot), int(wager.stake * rise), wager.copper)
        for wager in player.last
        if view.left.get(wager.spot) != 0
    )
    return affordable(view, player, wagers)


def open_ranks(view: NightView) -> list[Spot]:
    """The cards on show, or the ranks that the box still holds, the most plentiful first."""
    ranks = sorted(view.left, key=lambda rank: -view.left[rank])
    return list(view.shown) or [rank for rank in ranks if view.left[rank]]


def quietest(view: NightView, me: Standing) -> list[Spot]:
    """The open ranks, from the one with the fewest other backers for each card of it."""
    crowd = Counter(
        spot
        for player in view.survivors
        if player.seat != me.seat
        for spot in {wager.spot for wager in expected(view, player) if not wager.copper}
    )
    return sorted(open_ranks(view), key=lambda rank: (1 + crowd[rank]) / view.left.get(rank, 1))

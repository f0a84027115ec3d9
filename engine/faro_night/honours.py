"""The honours that the podium hands out beside the places."""

from collections.abc import Callable
from itertools import groupby, pairwise
from typing import Final, Literal, NamedTuple, TypeAlias

from engine.faro_night.house import LOAN, STAKE
from engine.faro_night.views import NightView, Standing

HonourKind: TypeAlias = Literal["comeback", "backer", "purse", "round", "streak", "debtor"]

_MOST: Final = 3


class Honour(NamedTuple):
    kind: HonourKind
    player: Standing
    amount: int  # dollars, or rounds for a streak


def honours(view: NightView) -> list[Honour]:
    """Up to three. Each goes to whoever did best at it, unless they have one already.

    People come before regulars, in a tie and for the three places.
    """
    format_ = view.options.format
    contests: list[tuple[HonourKind, Callable[[Standing], int], int]] = [
        ("comeback", _comeback, STAKE // 2),
        ("backer", lambda each: each.bonus_total if format_ == "knockout" else 0, 1),
        ("purse", lambda each: each.bonus_total if format_ == "pool" else 0, 1),
        ("round", lambda each: max(_changes(each), default=0), STAKE // 2),
        ("streak", _streak, 3),
        ("debtor", lambda each: each.loans, 2 * LOAN),
    ]
    players = sorted(view.standings, key=lambda each: bool(each.habit))
    given: dict[int, Honour] = {}
    for kind, measure, least in contests if len(view.standings) > 1 else ():
        best = max([least, *map(measure, players)])
        holders = (e for e in players if measure(e) == best and e.seat not in given)
        if player := next(holders, None):
            given[player.seat] = Honour(kind, player, best)
    return sorted(given.values(), key=lambda honour: bool(honour.player.habit))[:_MOST]


def _changes(player: Standing) -> list[int]:
    return [after - before for before, after in pairwise(player.history)]


def _comeback(player: Standing) -> int:
    """From having lost half their stake or more, to finishing with at least all of it."""
    low = min(player.history)
    return player.result - low if 2 * low <= STAKE <= player.result else 0


def _streak(player: Standing) -> int:
    runs = groupby(_changes(player), key=lambda change: change > 0)
    return max((len(list(run)) for won, run in runs if won), default=0)

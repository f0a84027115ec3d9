"""How each regular bets, and whom they back once they are knocked out."""

from collections.abc import Callable
from typing import Final

from engine.core.chance import Chance
from engine.faro_night.house import CHIPS, MAX_BETS, Habit
from engine.faro_night.regulars.reader import best_slip
from engine.faro_night.regulars.slips import Slip, expected, open_ranks, quietest
from engine.faro_night.views import PunterView
from engine.faro_night.wagers import HIGH_CARD, Wager


def plunger(view: PunterView, whims: Chance) -> Slip:
    """The limit, twice over on one hunch, and always to the last card."""
    public = view.public
    hunch = whims.pick(open_ranks(public))
    second = hunch if public.shown else whims.pick(public.calls or (HIGH_CARD,))
    return Slip((Wager(hunch, public.limit), Wager(second, public.limit)))


def contrarian(view: PunterView, whims: Chance) -> Slip:
    """The limit, wherever the crowd was thinnest."""
    public = view.public
    ranks = quietest(public, view.me)[: MAX_BETS[public.options.table]]
    return Slip(tuple(Wager(rank, public.limit) for rank in ranks))


def copycat(view: PunterView, whims: Chance) -> Slip:
    """Whatever the best other player bet in the round before."""
    others = (each for each in view.public.survivors if each.seat != view.me.seat)
    copied = next(filter(None, (expected(view.public, each) for each in others)), ())
    return Slip(copied or (Wager(whims.pick(open_ranks(view.public)), view.public.limit),))


def miser(view: PunterView, whims: Chance) -> Slip:
    """One chip below the limit, coppered where that is allowed, and out before the third card."""
    public = view.public
    stake = CHIPS[CHIPS.index(public.limit) - 1]
    return Slip((Wager(whims.pick(open_ranks(public)), stake, copper=not public.shown),), "leave")


BETS: Final[dict[Habit, Callable[[PunterView, Chance], Slip]]] = {
    "reader": lambda view, _: best_slip(view),
    "plunger": plunger,
    "contrarian": contrarian,
    "copycat": copycat,
    "miser": miser,
}


def favourite(habit: Habit, view: PunterView, whims: Chance) -> int:
    """The seat of the survivor to back."""
    seats = [each.seat for each in view.public.survivors]
    if habit == "plunger":
        return whims.pick(seats)
    return seats[-1] if habit == "contrarian" else seats[0]

"""`python -m benchmarks.play.faro_formats` prints the tables of docs/faro-night.md.

One player, or in Posses one posse, follows a strategy. Everyone else bets the limit on cards that
they chose before the night. A figure is the strategy's wins over its fair share of them.
"""

import argparse
from collections.abc import Callable, Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Final, get_args
from unittest import mock

from engine.box.cards import RANKS
from engine.core.chance import Chance
from engine.faro_night import betting, build_views, classic, dealer, pool, posses, shoe
from engine.faro_night.ante_up import deal
from engine.faro_night.house import FORMATS, MAX_BETS, NightOptions, Table
from engine.faro_night.regulars.habits import contrarian
from engine.faro_night.regulars.reader import best_slip, best_slips
from engine.faro_night.regulars.seating import enter
from engine.faro_night.regulars.slips import Slip
from engine.faro_night.state import Night
from engine.faro_night.views import PunterView
from engine.faro_night.wagers import Wager

Strategy = Callable[[PunterView], dict[int, Slip]]


def reader(view: PunterView) -> dict[int, Slip]:
    """By seat. In Posses it plans for every rider of the posse."""
    posse = view.me.posse
    riders = [each for each in view.public.standings if posse is not None and each.posse == posse]
    riders = riders or [view.me]
    return dict(zip((each.seat for each in riders), best_slips(view.public, riders), strict=True))


#: "fixed" is the control: it plays like everyone else, and should come out at 1.
STRATEGIES: Final[dict[str, Strategy]] = {
    "reader": reader,
    "lone-reader": lambda view: {view.me.seat: best_slip(view)},
    "contrarian": lambda view: {view.me.seat: contrarian(view, Chance(""))},
    "fixed": lambda _: {},
}
_HERO: Final = 1


def fixed_cards(table: Table, rng: Random) -> list[int]:
    """Two of the three places on show, perhaps the same one twice, or an order of all ranks."""
    return rng.choices(range(3), k=2) if table == "ante_up" else rng.sample(range(13), 13)


def share_won(options: NightOptions, players: int, name: str, number: int) -> float:
    """One night: the hero's part of the win, times the number of sides that could have won."""
    rng, strategy = Random(number), STRATEGIES[name]
    night = Night(options, shoe.make_seed(options, f"{rng.getrandbits(128):032x}"))
    cards = {user: fixed_cards(options.table, rng) for user in range(1, players + 1)}
    while night.phase != "over":
        if night.phase == "betting":
            _bet(night, cards, strategy)
        dealer.advance(night)
        if night.players[0].out_from:
            return 0
    view = build_views.public_view(night)
    hero = next(each for each in view.standings if each.id == _HERO)
    places = [each.place for each in view.posses] or [each.place for each in view.standings]
    return (hero.place == 1) * len(places) / places.count(1)


def _bet(night: Night, cards: dict[int, list[int]], strategy: Strategy) -> None:
    seated = night.players or [betting.sit_down(night, user, "", 1) for user in cards]
    hero, limit = seated[0], night.options.limit(night.round)
    for player in seated:
        if betting.is_broke(player):
            betting.borrow(night, player)
    slips = {} if hero.out_from else strategy(build_views.punter_view(night, hero))
    shown, left = deal(night).shown, classic.casekeeper(night)
    for player in (each for each in seated if not each.out_from):
        if night.options.table == "ante_up":
            spots = [shown[place] for place in cards[player.id]]
        else:
            spots = [RANKS[index] for index in cards[player.id] if left[RANKS[index]]]
        own = Slip(tuple(Wager(spot, limit) for spot in spots[: MAX_BETS[night.options.table]]))
        enter(night, player, slips.get(player.seat, own))


def rows(args: argparse.Namespace) -> Iterator[str]:
    yield f"| Format | Table | Strategy | {' | '.join(f'{n} players' for n in args.players)} |"
    yield "|---" * (3 + len(args.players)) + "|"
    for format_ in args.formats:
        for table in args.tables:
            options = NightOptions(table=table, format=format_)
            for name in args.strategies:
                cells = []
                for players in args.players:
                    nights = range(args.first, args.first + args.nights)
                    shares = [share_won(options, players, name, number) for number in nights]
                    margin = 1.96 * stdev(shares) / sqrt(len(shares))
                    cells.append(f"{fmean(shares):.2f} ± {margin:.2f}")
                yield f"| {format_} | {table} | {name} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.play.faro_formats", description=__doc__
    )
    parser.add_argument("--nights", type=int, default=1000, help="for each figure")
    parser.add_argument("--first", type=int, default=0, help="the number of the first night")
    parser.add_argument("--players", type=int, nargs="+", default=[4, 12, 50])
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=FORMATS)
    parser.add_argument("--tables", nargs="+", choices=get_args(Table), default=get_args(Table))
    parser.add_argument("--strategies", nargs="+", choices=STRATEGIES, default=["reader"])
    parser.add_argument("--purse", type=float, help="try another purse, in limits for each player")
    parser.add_argument("--bounty", type=float, help="try another bounty, in limits for each rider")
    args = parser.parse_args()
    purses = {} if args.purse is None else dict.fromkeys(get_args(Table), args.purse)
    bounties = {} if args.bounty is None else dict.fromkeys(get_args(Table), args.bounty)
    with (
        mock.patch.dict(pool.PURSE_LIMITS, purses),
        mock.patch.dict(posses.BOUNTY_LIMITS, bounties),
    ):
        for row in rows(args):
            print(row, flush=True)


if __name__ == "__main__":
    main()

"""One of today's players against three of the baseline's `normal`, whose leanings are dealt.

python -m benchmarks.computer.strength --level hard --leaning none --games 400
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import mean, stdev
from typing import NamedTuple

from benchmarks.computer.baseline import Baseline, export
from benchmarks.computer.self_play import Player, of_today, play_out
from cli.simulation.balance import Rate
from cli.simulation.careers import Career, careers_of
from cli.simulation.report import trades_table
from cli.simulation.series import Fixture, Series
from data.content import load_content
from engine.computer.mind import LEANINGS, TABLE_LEVELS, Leaning, Mind
from engine.core.events import TurnBegan

_content = cache(load_content)


class Result(NamedTuple):
    won: bool
    margin: float  # over the average rival
    turns: int
    cpu: float
    life: tuple[Leaning, Career]


def play(fixture: Fixture, *, leans: bool) -> Result:
    content, seat, baseline = _content(), fixture.entries.index(0), Baseline(fixture)
    mind = fixture.minds[seat]
    players: list[Player] = [baseline] * len(fixture.minds)
    players[seat] = of_today(content, mind if leans else Mind(mind.level))
    game = play_out(content, fixture, players, baseline.follow)
    if (others := game.totals) != baseline.totals:
        raise SystemExit(f"Game {fixture.seed} went differently by the baseline's rules.")
    turns = sum(isinstance(event, TurnBegan) and event.seat == seat for event in game.events)
    assert mind.leaning is not None
    life = (mind.leaning, careers_of(content, game.end, game.events)[seat])
    margin = others.pop(seat) - mean(others.values())
    return Result(game.won(seat), margin, turns, game.cpu[seat], life)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=TABLE_LEVELS, default="hard")
    parser.add_argument("--leaning", choices=("none", "dealt", *LEANINGS), default="none")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", default="proof")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    named = args.leaning if args.leaning in LEANINGS else None
    series = Series(seed=args.seed, bots=(Mind(args.level, named), Mind(), Mind(), Mind()))
    fixtures = map(series.fixture, range(args.games))
    export()  # now, or forked workers would all write to one folder
    with ProcessPoolExecutor(args.jobs) as pool:
        results = pool.map(partial(play, leans=args.leaning != "none"), fixtures)
        won, margins, turns, cpu, lives = zip(*results, strict=True)
    rate = Rate(wins := sum(won), args.games, 0.25)
    (low, high), error = rate.interval, stdev(margins) / args.games**0.5
    print(f"{args.level} won {wins} of {args.games}: {rate.share:.1%} ({low:.1%} to {high:.1%}).")
    print(f"Against the average rival it scored {mean(margins):+.1f} ± {error:.1f} LP.")
    print(f"It took {sum(cpu) / sum(turns):.3f} s of CPU a turn, its answers out of turn included.")
    if args.leaning != "none":
        print(trades_table(lives))


if __name__ == "__main__":
    main()

"""One of today's levels against three `normal` players of release 1.0.

python -m benchmarks.strength --games 400 --seed proof
"""

import argparse
from statistics import mean

from benchmarks.self_play import of_release_1_0, of_today, play_out
from cli.simulation.balance import Rate
from cli.simulation.series import Series
from data.content import load_content
from engine.computer import TABLE_LEVELS, Mind
from engine.events import TurnBegan


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=TABLE_LEVELS, default="hard")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", default="proof")
    args = parser.parse_args()
    content = load_content()
    series = Series(seed=args.seed, bots=(Mind(args.level), Mind(), Mind(), Mind()))
    wins, turns, cpu, scores, margins = 0, 0, 0.0, [], []
    for number in range(args.games):
        fixture = series.fixture(number)
        seat = fixture.entries.index(0)
        players = [of_release_1_0(content, mind) for mind in fixture.minds]
        players[seat] = of_today(content, fixture.minds[seat])
        game = play_out(content, fixture, players)
        others = game.totals
        scores.append(others.pop(seat))
        margins.append(scores[-1] - max(others.values()))
        wins += game.won(seat)
        turns += sum(isinstance(event, TurnBegan) and event.seat == seat for event in game.events)
        cpu += game.cpu[seat]
    rate = Rate(wins, args.games, 0.25)
    low, high = rate.interval
    print(f"{args.level} won {wins} of {args.games}: {rate.share:.1%} ({low:.1%} to {high:.1%}).")
    print(f"It scored {mean(scores):.1f} LP, {mean(margins):+.1f} against the best of the others.")
    print(f"It took {cpu / turns:.3f} s of CPU a turn, its answers out of turn included.")


if __name__ == "__main__":
    main()

"""`python -m benchmarks.play.taps`: the answers and taps of a turn, for people who follow Hint."""

import argparse
import asyncio
from collections import Counter
from statistics import median
from typing import get_args

from benchmarks.figures import Row
from benchmarks.play.hinted_game import HintedGame, saloon
from services.board_game.table.snapshots import Interruptions

MOST_ANSWERS = 9
MOST_TAPS = 10


async def measure(games: int, people: int, interruptions: Interruptions) -> list[Row]:
    """The draft is no turn, and is left out."""
    kinds, costs, taps = Counter[str](), Counter[str](), list[int]()
    drafting = 0
    for number in range(games):
        async with saloon(people, "en-US", f"taps {number}") as at:
            game = HintedGame(at)
            await game.play("en", interruptions)
        drafting += game.answers[0]
        kinds += game.kinds
        costs += game.taps_by_kind
        taps += [count for turn, count in game.taps.items() if turn]
    answers, turns = (kinds.total() - drafting) / len(taps), len(taps)
    commonest = ", ".join(
        f"{kind} {kinds[kind] / turns:.2f} ({count / turns:.2f})"
        for kind, count in costs.most_common(12)
    )
    return [
        Row(
            f"Answers a turn, over {turns} turns",
            f"{answers:.2f}",
            str(MOST_ANSWERS),
            answers <= MOST_ANSWERS,
        ),
        Row(
            "Taps in the median turn",
            f"{median(taps):g}",
            str(MOST_TAPS),
            median(taps) <= MOST_TAPS,
        ),
        Row("Answers a turn, with the draft's spread over them", f"{kinds.total() / turns:.2f}"),
        Row("Taps in the mean turn", f"{sum(taps) / turns:.1f}"),
        Row("Answers (taps) a turn, by question", commonest),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.play.taps", description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--people", type=int, choices=range(2, 7), default=4)
    parser.add_argument("--interruptions", choices=get_args(Interruptions), default="planned")
    args = parser.parse_args()
    print(*asyncio.run(measure(args.games, args.people, args.interruptions)), sep="\n")


if __name__ == "__main__":
    main()

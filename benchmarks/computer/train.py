"""Learns `hard`'s weights from nothing: plays, fits, plays with the result, and so on.

    python -m benchmarks.computer.train --jobs 2

After each round it writes engine/computer/learned/weights.toml. With `--resume`, it goes on
from the weights that are there.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import mean
from typing import Final

from benchmarks.computer.fitting import fit
from benchmarks.computer.positions import Life, lives_in
from data.content import load_content
from engine.computer.learned.features import CONTEXTS
from engine.computer.learned.weights import LEARNED, Weights

WEIGHTS: Final = Path(__file__).parents[2] / "engine/computer/learned/weights.toml"
_HEADING: Final = f"""\
# Made by `python -m benchmarks.computer.train`. In LP of final margin.
# Each list goes by the turns left after this one: 0, 1, 2, 3, and 4 or more.
# Under `in_context` it goes by: {", ".join(CONTEXTS)}.
"""

_content = cache(load_content)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--games", type=int, default=900, help="in each round")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--resume", action="store_true", help="add to what has been learned")
    args = parser.parse_args()
    earlier = LEARNED if args.resume else Weights()
    weights, lives = earlier, []
    with ProcessPoolExecutor(args.jobs) as pool:
        for number in range(args.rounds):
            seed = f"r{earlier.games + number}"
            games = pool.map(partial(_play, weights, seed), range(args.games))
            latest = [life for game in games for life in game]
            margin = mean([life.margin for life in latest if life.leaning is None] or [0])
            print(f"Round {number}: the learners' margin was {margin:+.1f} LP.", flush=True)
            lives += latest
            weights = fit(lives, (number + 1) * args.games, earlier)
            args.out.write_text(as_toml(weights), encoding="utf-8")


def _play(weights: Weights, seed: str, number: int) -> list[Life]:
    return lives_in(_content(), weights, seed, number)


def as_toml(weights: Weights) -> str:
    """With each list on one line, so that the file reads as a table."""
    lines = [_HEADING]
    for name in ("games", "appraisal", "promise"):
        lines += [f"{name} = {json.dumps(getattr(weights, name))}"]
    for table in ("later", "position", "in_context", "characters"):
        entries = getattr(weights, table).items()
        lines += ["", f"[{table}]"]
        lines += [f"{name} = {json.dumps(value)}" for name, value in entries]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    main()

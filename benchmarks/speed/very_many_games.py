"""100,000 open games against 100. It needs 6 GB of disk."""

from pathlib import Path

from benchmarks.figures import Row
from benchmarks.speed import many_games


def measure(scratch: Path) -> list[Row]:
    return many_games.measure(scratch, 100_000)

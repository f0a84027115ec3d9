"""100,000 open games against 100. It needs 6 GB of disk."""

from pathlib import Path

from benchmarks import many_games
from benchmarks.figures import Row


def measure(scratch: Path) -> list[Row]:
    return many_games.measure(scratch, 100_000)

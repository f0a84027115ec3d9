"""Many games, on one core or several."""

import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from cli.simulation.play import PlayedGame, play
from cli.simulation.series import Series
from data.content import load_content
from engine.box.content import Content


def play_all(
    folder: Path | None, series: Series, numbers: range, *, jobs: int = 1, careers: bool = False
) -> Iterator[PlayedGame]:
    """Results come in the order of `numbers`, and are the same for any number of jobs."""
    one = partial(_play_one, folder, series, careers)
    if jobs == 1:
        yield from map(one, numbers)
        return
    # Ctrl-C is for the parent, which drops the games not yet begun.
    pool = ProcessPoolExecutor(
        min(jobs, len(numbers)), initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(one, numbers, chunksize=2)
    finally:
        pool.shutdown(cancel_futures=True)


def _play_one(folder: Path | None, series: Series, careers: bool, number: int) -> PlayedGame:
    return play(_content(folder), series.fixture(number), careers=careers)


@cache
def _content(folder: Path | None) -> Content:
    return load_content(folder)

"""Clicks at a steady rate, each timed from when it was due to arrive, so that queueing counts."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple
from unittest import mock

from benchmarks import games
from benchmarks.bot_process import (
    Timed,
    check_stored,
    in_fresh_process,
    peak_megabytes,
    plan,
    quiet,
    running_bot,
    timed,
)
from benchmarks.figures import Row, ms, percentile

GAMES = 10_000
A_SECOND = 50
WARM_UP = 150  # clicks, one at a time, which fill the caches of sprites and lettering
CLICKS = 1_000
PLAY_EVERY = 6  # clicks: about one a turn opens the panel


class Load(NamedTuple):
    clicks: list[Timed]
    posts: int
    computer_answers: int
    cores: float
    megabytes: float


class _Counted:
    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function
        self.calls = 0

    def __call__(self, *arguments: object) -> object:
        self.calls += 1
        return self._function(*arguments)


async def _load(path: Path, count: int) -> Load:
    async with running_bot(path, count) as (discord, *_):
        clicks = await plan(discord, WARM_UP + CLICKS, Random(1))
        for click in clicks[:WARM_UP]:
            await timed(discord, click, 0, play=False)
        await quiet(discord)
        clicks = clicks[WARM_UP:]

        thinker, posts = discord.bot.tables._computers.thinker, discord.posts
        decide = mock.patch.object(thinker, "decide", _Counted(thinker.decide)).start()
        began, cpu = time.perf_counter(), time.process_time()
        under_way = []
        for number, click in enumerate(clicks):
            arrival = began + number / A_SECOND
            await asyncio.sleep(arrival - time.perf_counter())
            press = timed(discord, click, arrival, play=number % PLAY_EVERY == 0)
            under_way.append(asyncio.create_task(press))
        times = await asyncio.gather(*under_way)
        cores = (time.process_time() - cpu) / (time.perf_counter() - began)
        thoughts, posts = decide.calls, discord.posts - posts
        await check_stored(discord, [c for n, c in enumerate(clicks) if n % PLAY_EVERY])
        return Load(times, posts, thoughts, cores, peak_megabytes())


def measure(scratch: Path) -> list[Row]:
    load = in_fresh_process(_load, games.database(scratch, GAMES), GAMES)
    rows = []
    for what, picture, most in (("without a picture", False, 0.05), ("with one", True, 0.15)):
        times = [click.seconds for click in load.clicks if click.picture == picture]
        p99 = percentile(times, 99)
        measured = f"p99 {ms(p99)}, median {ms(median(times))}, of {len(times)}"
        target = f"p99 under {most * 1000:.0f} ms"
        rows.append(Row(f"A click at {A_SECOND} a second, {what}", measured, target, p99 < most))
    beside = f"{load.posts} public messages, {load.computer_answers} computer decisions"
    return [
        *rows,
        Row("Beside those clicks", f"{beside}; the bot's process used {load.cores:.2f} cores"),
        Row(
            f"Peak resident memory under that load, {GAMES:,} games",
            f"{load.megabytes:.0f} MB",
            "under 300 MB",
            load.megabytes < 300,
        ),
    ]

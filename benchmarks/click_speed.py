"""Clicks at a steady rate, each timed from when it was due to arrive, so that queueing counts."""

import asyncio
import time
from collections.abc import Callable, Iterator
from itertools import islice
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
from benchmarks.games import Click
from benchmarks.instant_discord import InstantDiscord
from cogs.common import drawing

GAMES = 10_000
TARGET_RATE = 50
#: Clicks a second, and how many. The gentler rate goes first, and leaves no backlog.
LOADS = {20: 500, TARGET_RATE: 750}
WARM_UP = 120  # clicks, one at a time, which fill the caches of sprites and lettering
PLAY_EVERY = 6  # clicks: about one a turn opens the panel


class Load(NamedTuple):
    rate: int
    clicks: list[Timed]
    posts: int
    computer_answers: int
    cpu: float  # seconds, of the bot's own process
    loop_cpu: float  # of its event loop
    megabytes: float
    left_out: int  # pictures that waited too long, whose clicks then count as having none


class _Counted:
    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function
        self.calls = 0

    def __call__(self, *arguments: object) -> object:
        self.calls += 1
        return self._function(*arguments)


async def _load(discord: InstantDiscord, clicks: list[Click], rate: int) -> Load:
    thinker, posts = discord.bot.games._computers.thinker, discord.posts
    with (
        mock.patch.object(thinker, "decide", _Counted(thinker.decide)) as decide,
        mock.patch.object(drawing.log, "warning", _Counted(lambda *_: None)) as left_out,
    ):
        began, cpu, loop_cpu = time.perf_counter(), time.process_time(), time.thread_time()
        under_way = []
        for number, click in enumerate(clicks):
            arrival = began + number / rate
            await asyncio.sleep(arrival - time.perf_counter())
            press = timed(discord, click, arrival, play=number % PLAY_EVERY == 0)
            under_way.append(asyncio.create_task(press))
        times = await asyncio.gather(*under_way)
        cpu, loop_cpu = time.process_time() - cpu, time.thread_time() - loop_cpu
        posts, peak = discord.posts - posts, peak_megabytes()
        load = Load(rate, times, posts, decide.calls, cpu, loop_cpu, peak, left_out.calls)
    await check_stored(discord, [click for n, click in enumerate(clicks) if n % PLAY_EVERY])
    return load


async def _loads(path: Path, count: int) -> list[Load]:
    async with running_bot(path, count) as (discord, *_):
        planned = iter(await plan(discord, WARM_UP + sum(LOADS.values()), Random(1)))
        for click in islice(planned, WARM_UP):
            await timed(discord, click, 0, play=False)
        loads = []
        for rate, clicks in LOADS.items():
            await quiet(discord)
            loads.append(await _load(discord, list(islice(planned, clicks)), rate))
        return loads


def _rows(load: Load) -> Iterator[Row]:
    for what, picture, most in (("without a picture", False, 0.05), ("with a picture", True, 0.15)):
        times = [click.seconds for click in load.clicks if click.picture == picture]
        p99 = percentile(times, 99)
        row = Row(
            f"{load.rate} clicks a second, {what}",
            f"p99 {ms(p99)}, median {ms(median(times))}, of {len(times)}",
        )
        target = f"p99 under {most * 1000:.0f} ms"
        yield row._replace(target=target, met=p99 < most) if load.rate == TARGET_RATE else row
    each, on_loop = load.cpu / len(load.clicks), load.loop_cpu / len(load.clicks)
    yield Row(
        f"{load.rate} clicks a second, all told",
        f"{ms(each)} of CPU a click, {ms(on_loop)} of it on the event loop; "
        f"{load.posts} public messages, {load.computer_answers} computer decisions, "
        f"{load.left_out} pictures left out",
    )


def measure(scratch: Path) -> list[Row]:
    loads = in_fresh_process(_loads, games.database(scratch, GAMES), GAMES)
    peak = loads[-1].megabytes
    what = f"Peak resident memory of the bot's process under that load, {GAMES:,} games"
    rows = [row for load in loads for row in _rows(load)]
    return [*rows, Row(what, f"{peak:.0f} MB", "under 300 MB", peak < 300)]

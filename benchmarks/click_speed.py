"""Clicks at a steady rate, each timed from when it was due to arrive, so that queueing counts."""

import asyncio
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple
from unittest import mock

from benchmarks import games
from benchmarks.bot_process import (
    check_stored,
    in_fresh_process,
    megabytes,
    plan,
    quiet,
    running_bot,
    timed,
)
from benchmarks.figures import Row, ms, percentile
from benchmarks.games import Click
from benchmarks.instant_discord import InstantDiscord

GAMES = 10_000
#: Clicks a second, and how many. The gentler rate goes first, and leaves no backlog.
LOADS = {20: 300, 100: 2000, 200: 3000}
WARM_UP = 120  # clicks, one at a time, which fill the caches of sprites and lettering
PLAY_EVERY = 6  # clicks: about one a turn opens the panel


class Load(NamedTuple):
    rate: int
    seconds: list[float]
    panel_pictures: int
    posts: int
    computer_answers: int
    loop_cpu: float  # seconds
    megabytes: list[float]  # at their highest sum


async def _load(discord: InstantDiscord, clicks: list[Click], rate: int) -> Load:
    thinker, posts = discord.bot.games._computers.thinker, discord.posts
    pictures, decide, decisions = discord.panel_pictures, thinker.decide, 0

    def counted(*arguments: object) -> object:
        nonlocal decisions
        decisions += 1
        return decide(*arguments)  # type: ignore[arg-type]

    memory, under_way = [], []
    with mock.patch.object(thinker, "decide", counted):
        began, loop_cpu = time.perf_counter(), time.thread_time()
        for number, click in enumerate(clicks):
            arrival = began + number / rate
            await asyncio.sleep(arrival - time.perf_counter())
            press = timed(discord, click, arrival, play=number % PLAY_EVERY == 0)
            under_way.append(asyncio.create_task(press))
            if number % 250 == 249:
                memory.append(megabytes())
        seconds = [click.seconds for click in await asyncio.gather(*under_way)]
    loop_cpu, peak = time.thread_time() - loop_cpu, max([*memory, megabytes()], key=sum)
    pictures, posts = discord.panel_pictures - pictures, discord.posts - posts
    await check_stored(discord, [click for n, click in enumerate(clicks) if n % PLAY_EVERY])
    return Load(rate, seconds, pictures, posts, decisions, loop_cpu, peak)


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
    what, count = f"{load.rate} clicks a second", len(load.seconds)
    p99, slowest = percentile(load.seconds, 99), max(load.seconds)
    row = Row(
        f"{what}: arrival to words",
        f"median {ms(median(load.seconds))}, p99 {ms(p99)}, slowest {ms(slowest)}, of {count:,}",
    )
    yield {
        100: row._replace(target="p99 under 50 ms", met=p99 < 0.05),
        200: row._replace(target="each within 1 s, none lost", met=slowest < 1),
    }.get(load.rate, row)
    yield Row(
        f"{what}: beside them",
        f"{load.panel_pictures} panel pictures, {load.posts} public messages, "
        f"{load.computer_answers} computer decisions; "
        f"{ms(load.loop_cpu / count)} of the event loop a click",
    )


def measure(scratch: Path) -> list[Row]:
    loads = in_fresh_process(_loads, games.database(scratch, GAMES), GAMES)
    peak = max((load.megabytes for load in loads), key=sum)
    memory = Row(
        "Resident memory under that load, all processes",
        f"{sum(peak):.0f} MB, of which the bot's own {peak[0]:.0f}",
        "under 450 MB",
        sum(peak) < 450,
    )
    return [*(row for load in loads for row in _rows(load)), memory]

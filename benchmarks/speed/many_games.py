"""10,000 open games against 100."""

import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.figures import Row, ratio
from benchmarks.speed import games
from benchmarks.speed.bot_process import (
    check_stored,
    in_fresh_process,
    megabytes,
    plan,
    quiet,
    running_bot,
    timed,
)

FEW, MANY = 100, 10_000
RUNS = 3
CLICKS = 60
TICKS = 300


class Sample(NamedTuple):
    start_up: float
    megabytes: float
    tick: float
    click: float


async def _sample(path: Path, count: int) -> Sample:
    async with running_bot(path, count) as (discord, start_up, _):
        timekeeper = discord.bot.timekeeper
        clicks, times, ticks = await plan(discord, CLICKS), [], []
        for click in clicks:
            times.append((await timed(discord, click, time.perf_counter(), play=False)).seconds)
        await check_stored(discord, clicks)
        await quiet(discord)
        for _ in range(TICKS):
            began = time.perf_counter()
            await timekeeper.tick()
            ticks.append(time.perf_counter() - began)
        return Sample(start_up, sum(megabytes()), median(ticks), median(times))


def measure(scratch: Path, most: int = MANY) -> list[Row]:
    paths = {count: games.database(scratch, count) for count in (FEW, most)}
    runs = [[in_fresh_process(_sample, paths[n], n) for n in paths] for _ in range(RUNS)]
    few, many = (
        Sample(*map(median, zip(*samples, strict=True))) for samples in zip(*runs, strict=True)
    )
    what = f"{most:,} open games against {FEW}"
    return [
        ratio(f"{what}: a click", many.click, few.click, 1.5),
        ratio(f"{what}: start-up", many.start_up, few.start_up, 1.5),
        ratio(f"{what}: an idle clock tick", many.tick, few.tick, 1.5),
        Row(f"Resident memory with {most:,} games, all processes", f"{many.megabytes:.0f} MB"),
        Row(
            f"Database of {most:,} games in progress", f"{paths[most].stat().st_size / 1e6:.0f} MB"
        ),
    ]

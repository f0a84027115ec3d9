"""Whether the daily backup holds up clicks: seconds with one running alternate with quiet ones."""

import asyncio
import time
from collections.abc import Iterator
from datetime import timedelta
from itertools import islice
from pathlib import Path
from statistics import median

from benchmarks.figures import Row, ms, percentile
from benchmarks.speed import games
from benchmarks.speed.bot_process import in_fresh_process, plan, running_bot, timed
from benchmarks.speed.click_speed import GAMES, WARM_UP
from benchmarks.speed.games import Click
from benchmarks.speed.instant_discord import InstantDiscord
from services.upkeep import backups

RATE = 20
BACKUPS = 3


async def _clicks_until(
    discord: InstantDiscord, planned: Iterator[Click], done: asyncio.Future[None]
) -> list[float]:
    began, under_way = time.perf_counter(), list[asyncio.Task[float]]()

    async def seconds(click: Click, arrival: float) -> float:
        return (await timed(discord, click, arrival, play=False)).seconds

    while not done.done() and (click := next(planned, None)):
        arrival = began + len(under_way) / RATE
        await asyncio.sleep(arrival - time.perf_counter())
        under_way.append(asyncio.create_task(seconds(click, arrival)))
    await done
    return await asyncio.gather(*under_way)


async def _measure(path: Path, count: int) -> list[Row]:
    during, between, took = [], [], []
    async with running_bot(path, count) as (discord, *_):
        planned = iter(await plan(discord, 1000))
        for click in islice(planned, WARM_UP):
            await timed(discord, click, 0, play=False)
        for day in range(1, BACKUPS + 1):
            began, now = time.perf_counter(), discord.bot.store.now() + timedelta(days=day)
            backup = asyncio.ensure_future(asyncio.to_thread(backups.back_up_if_due, path, now))
            during += await _clicks_until(discord, planned, backup)
            took.append(time.perf_counter() - began)
            rest = asyncio.ensure_future(asyncio.sleep(took[-1]))
            between += await _clicks_until(discord, planned, rest)
    return [
        Row(f"A backup of {count:,} games", f"{median(took):.1f} s"),
        *(
            Row(
                f"{RATE} clicks a second, {when} {BACKUPS} backups",
                f"median {ms(median(times))}, p99 {ms(percentile(times, 99))}, "
                f"slowest {ms(max(times))}, of {len(times)}",
            )
            for when, times in (("during", during), ("between", between))
        ),
    ]


def measure(scratch: Path) -> list[Row]:
    return in_fresh_process(_measure, games.database(scratch, GAMES), GAMES)

"""Clicks at a steady rate, each timed from when it was due to arrive, so that queueing counts."""

import asyncio
import time
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from typing import NamedTuple
from unittest import mock

from benchmarks.figures import Row, ms, percentile
from benchmarks.speed import games
from benchmarks.speed.bot_process import (
    Timed,
    check_stored,
    in_fresh_process,
    megabytes,
    quiet,
    running_bot,
    timed,
)
from benchmarks.speed.games import Click
from benchmarks.speed.instant_discord import InstantDiscord

GAMES = 10_000
#: Clicks a second, and how many. The gentler rate goes first, and leaves no backlog.
LOADS = {20: 300, 50: 1000, 100: 2000, 200: 3000}
WARM_UP = 120  # clicks, one at a time, which fill the caches of sprites and lettering
PLAY_EVERY = 6  # clicks: about one a turn opens the panel


class Load(NamedTuple):
    rate: int
    clicks: list[Timed]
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
            if (early := arrival - time.perf_counter()) > 0:  # late ones arrive together
                await asyncio.sleep(early)
            press = timed(discord, click, arrival, play=number % PLAY_EVERY == 0)
            under_way.append(asyncio.create_task(press))
            if number % 250 == 249:
                memory.append(asyncio.ensure_future(asyncio.to_thread(megabytes)))
        answered = await asyncio.gather(*under_way)
    loop_cpu = time.thread_time() - loop_cpu
    peak = max([*await asyncio.gather(*memory), megabytes()], key=sum)
    pictures, posts = discord.panel_pictures - pictures, discord.posts - posts
    await check_stored(discord, [click for n, click in enumerate(clicks) if n % PLAY_EVERY])
    return Load(rate, answered, pictures, posts, decisions, loop_cpu, peak)


async def _loads(all_clicks: list[Click], path: Path, count: int) -> list[Load]:
    async with running_bot(path, count) as (discord, *_):
        planned = iter(all_clicks)
        for click in islice(planned, WARM_UP):
            await timed(discord, click, 0, play=False)
        loads = []
        for rate, clicks in LOADS.items():
            await quiet(discord)
            loads.append(await _load(discord, list(islice(planned, clicks)), rate))
        return loads


def _rows(load: Load) -> Iterator[Row]:
    what, count = f"{load.rate} clicks a second", len(load.clicks)
    seconds = [click.seconds for click in load.clicks]
    p99, latest = percentile(seconds, 99), max(click.acknowledged for click in load.clicks)
    row = Row(
        f"{what}: arrival to words",
        f"median {ms(median(seconds))}, p99 {ms(p99)}, slowest {ms(max(seconds))}, of {count:,}; "
        f"each acknowledged within {ms(latest)}",
    )
    yield {
        100: row._replace(target="p99 under 100 ms", met=p99 < 0.1),
        200: row._replace(target="each acknowledged within 3 s, none lost", met=latest < 3),
    }.get(load.rate, row)
    yield Row(
        f"{what}: beside them",
        f"{load.panel_pictures} panel pictures, {load.posts} public messages, "
        f"{load.computer_answers} computer decisions; "
        f"{ms(load.loop_cpu / count)} of the event loop a click",
    )


def measure(scratch: Path) -> list[Row]:
    path = games.database(scratch, GAMES)
    # Here, or what it takes to think of them would count as the bot's memory.
    clicks = asyncio.run(games.clicks(path, WARM_UP + sum(LOADS.values())))
    loads = in_fresh_process(partial(_loads, clicks), path, GAMES)
    peak = max((load.megabytes for load in loads), key=sum)
    memory = Row(
        "Resident memory under that load, all processes",
        f"{sum(peak):.0f} MB, by process {', '.join(f'{each:.0f}' for each in peak)}",
        "under 500 MB",
        sum(peak) < 500,
    )
    return [*(row for load in loads for row in _rows(load)), memory]

"""100,000 clicks in games that are played on and replaced, to see whether memory levels off."""

import asyncio
from itertools import count
from pathlib import Path

from benchmarks.figures import Row
from benchmarks.speed import games
from benchmarks.speed.bot_process import in_fresh_process, megabytes, running_bot
from benchmarks.speed.instant_discord import InstantDiscord
from data.store.limits import Limits

CLICKS = 100_000
SAMPLES = 10
TABLES = 8  # at once


async def _soak(path: Path, servers: int) -> list[list[float]]:
    clicks, numbers, samples = count(1), count(), []

    async def keep_playing(discord: InstantDiscord) -> None:
        tables = discord.bot.games
        while True:
            number = next(numbers)
            level = games.COMPUTERS[number % len(games.COMPUTERS)]
            table_id, at_panel = await games.start(tables, number, f"soak {number}", level), None
            while (await tables.info(table_id)).status == "running":
                if (click := await games.next_click(tables, table_id)) is None:
                    await asyncio.sleep(0.05)
                    continue
                await discord.press(click, play=click.user_id != at_panel)
                at_panel, done = click.user_id, next(clicks)
                if done % (CLICKS // SAMPLES) == 0:
                    samples.append(megabytes())
                if done >= CLICKS:
                    return

    async with running_bot(path, servers) as (discord, *_):
        discord.bot.store.limits = Limits(clicks_per_hour=CLICKS)
        await asyncio.gather(*(keep_playing(discord) for _ in range(TABLES)))
    return samples


def measure(scratch: Path) -> list[Row]:
    samples = in_fresh_process(_soak, scratch / "soak.db", 1000)
    what = f"Resident MB after each {CLICKS // SAMPLES:,} of {CLICKS:,} clicks"
    return [
        Row(f"{what}: the bot", ", ".join(f"{sample[0]:.0f}" for sample in samples)),
        Row("The same: its workers", ", ".join(f"{sum(sample[1:]):.0f}" for sample in samples)),
    ]

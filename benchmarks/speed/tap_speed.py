"""Whole games played tap by tap: how soon a result shows, what is uploaded, and what it costs."""

import time
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from benchmarks.figures import Row, ms, ratio
from benchmarks.speed import games
from benchmarks.speed.bot_process import (
    Timed,
    in_fresh_process,
    quiet,
    running_bot,
    timed,
    workers_cpu,
)
from benchmarks.speed.instant_discord import InstantDiscord, Link
from cogs.common import drawing
from engine.computer.mind import Level
from services.board_game.service import BoardGames

LATENCY = 0.1
UPLINK = 10e6  # bits a second


class Played(NamedTuple):
    answers: list[Timed]
    openings: int  # presses of Play
    uploaded: int  # bytes, for the answers
    posted: int  # bytes, for public messages
    own_cpu: float  # seconds, of the player at the other end


class Sample(NamedTuple):
    game: Played  # over the slow link
    uploaded: float  # bytes for an answer, over all games
    floor: float
    cpu: dict[str, float]  # seconds for a click


async def _play(discord: InstantDiscord, number: int, computer: Level) -> Played:
    """Each tap comes once the picture of the one before it has arrived."""
    aside = BoardGames(discord.bot.store, discord.bot.content)
    table_id = await games.start(discord.bot.games, number, f"taps {number}", computer)
    answers: list[Timed] = []
    openings, uploaded, own_cpu, at_panel = 0, 0, 0.0, None
    posted = discord.public_bytes
    while True:
        await quiet(discord)
        began = time.process_time()
        click = await games.next_click(aside, table_id)
        own_cpu += time.process_time() - began
        if click is None:
            return Played(answers, openings, uploaded, discord.public_bytes - posted, own_cpu)
        if click.user_id != at_panel:
            at_panel, openings = click.user_id, openings + 1
            await discord.press(click, play=True)
            await quiet(discord)
        before = discord.private_bytes
        answers.append(await timed(discord, click, time.perf_counter(), play=False))
        await quiet(discord)
        uploaded += discord.private_bytes - before


async def _one_request(link: Link) -> float:
    began = time.perf_counter()
    await link.carry(0)
    return time.perf_counter() - began


async def _sample(path: Path, count: int) -> Sample:
    async with running_bot(path, count) as (discord, *_):
        discord.link = link = Link(LATENCY, UPLINK)
        floor = median([await _one_request(link) for _ in range(10)])
        game = await _play(discord, 0, "hard")  # it also starts the workers and fills the caches
        discord.link = Link()
        bot, before = time.process_time(), workers_cpu()
        played = [await _play(discord, n, level) for n, level in enumerate(games.COMPUTERS, 1)]
        bot = time.process_time() - bot - sum(each.own_cpu for each in played)
        workers = {pid: cpu - before.get(pid, 0) for pid, cpu in workers_cpu().items()}
        drawn = sum(workers[pid] for pid in drawing.workers.pids)
        clicks = sum(len(each.answers) + each.openings for each in played)
        cpu = {"the bot": bot, "drawing": drawn, "other workers": sum(workers.values()) - drawn}
        cpu, played = {part: spent / clicks for part, spent in cpu.items()}, [game, *played]
        uploaded = sum(each.uploaded for each in played) / sum(len(one.answers) for one in played)
        return Sample(game, uploaded, floor, cpu)


def measure(scratch: Path) -> list[Row]:
    sample = in_fresh_process(_sample, scratch / "taps.db", games.GAMES_A_SERVER)
    game, uploaded, floor, cpu = sample
    shown, count = median(tap.seconds for tap in game.answers), len(game.answers)
    first, kilobytes = mean(tap.first_request for tap in game.answers), uploaded / 1000
    return [
        ratio("Tap to visible result, median, against one request", shown, floor, 1.3),
        Row("Answers shown by the first request", f"{first:.0%} of {count}", "90%", first >= 0.9),
        Row("Uploaded for an answer, mean", f"{kilobytes:.0f} KB", "50 KB", kilobytes <= 50),
        Row("Public messages, for each answer", f"{game.posted / count / 1000:.0f} KB"),
        Row("CPU for a click", ", ".join(f"{part} {ms(spent)}" for part, spent in cpu.items())),
    ]

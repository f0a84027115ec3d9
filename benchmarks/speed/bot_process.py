"""Measurements of the whole bot, each in a fresh process so that its memory is its own."""

import asyncio
import logging
import multiprocessing
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

import psutil

from benchmarks.speed import games as bench_games
from benchmarks.speed.games import Click
from benchmarks.speed.instant_discord import InstantDiscord
from bot import create_bot
from cli.gc_tuning import spare_long_lived_objects, tune_for_clicks
from cogs.common.drawing import start_drawing
from cogs.common.late_pictures import LatePictures
from data.content import load_content
from services.board_game.service import BoardGames

T = TypeVar("T")


class Timed(NamedTuple):
    seconds: float
    acknowledged: float

    @property
    def first_request(self) -> bool:
        return self.seconds == self.acknowledged


class Running(NamedTuple):
    discord: InstantDiscord
    start_up: float  # from `create_bot` to the first tick, without painting the map
    painting: float


class _Complaints(logging.Handler):
    """A figure from a run in which clicks failed would mean nothing."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.heard: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.heard.append(self.format(record))


def in_fresh_process(
    job: Callable[[Path, int], Coroutine[None, None, T]], path: Path, games: int
) -> T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_run, job, path, games).result()


def _run(job: Callable[[Path, int], Coroutine[None, None, T]], path: Path, games: int) -> T:
    complaints = _Complaints()
    logging.getLogger().addHandler(complaints)
    result = asyncio.run(job(path, games))
    if complaints.heard:
        raise RuntimeError("\n".join(complaints.heard[:3]))
    return result


@asynccontextmanager
async def running_bot(path: Path, games: int) -> AsyncIterator[Running]:
    tune_for_clicks()
    bench_games.skip_todays_backup(path)
    content, unpainted = load_content(), time.perf_counter()
    await start_drawing(content)  # ahead of time, or it would hide whatever depends on the games
    began = time.perf_counter()
    bot = create_bot(path, content=content)
    discord = InstantDiscord(bot)
    try:
        await discord.log_in()
        await bot.timekeeper.resume()
        await bot.timekeeper.tick()
        ready = time.perf_counter()
        discord.send_servers(games)
        spare_long_lived_objects()
        yield Running(discord, ready - began, began - unpainted)
    finally:
        await bot.close()


async def plan(discord: InstantDiscord, count: int) -> list[Click]:
    """Worked out beside the bot, so as not to warm its cache."""
    return await bench_games.plan(BoardGames(discord.bot.store, discord.bot.content), count)


async def timed(discord: InstantDiscord, click: Click, arrival: float, *, play: bool) -> Timed:
    reply = await discord.press(click, play=play)
    return Timed(reply.at - arrival, reply.acknowledged - arrival)


async def quiet(discord: InstantDiscord) -> None:
    """Wait until every computer has moved and every message and picture is out."""
    work = "SELECT 1 FROM outbox UNION ALL SELECT 1 FROM due WHERE name = 'computer'"
    pictures = cast(LatePictures, discord.bot.get_cog(LatePictures.__name__))
    while True:
        await asyncio.sleep(0.02)
        if pictures.idle and not await discord.bot.store.database.read(
            lambda db: db.execute(work).fetchone()
        ):
            return


async def check_stored(discord: InstantDiscord, answered: list[Click]) -> None:
    aside = BoardGames(discord.bot.store, discord.bot.content)
    for click in answered:
        if (await aside.play.look(click.table_id, click.user_id)).question_id == click.question_id:
            raise RuntimeError(f"a click in game {click.table_id} was not stored")


def _processes() -> list[psutil.Process]:
    return [psutil.Process(), *psutil.Process().children()]


def megabytes() -> list[float]:
    """Resident in the bot's process and then in each worker. On Linux a shared page counts once."""
    infos = [process.memory_full_info() for process in _processes()]
    return [getattr(info, "pss", info.rss) / 1e6 for info in infos]


def workers_cpu() -> dict[int, float]:
    """Seconds so far, by process id."""
    return {process.pid: sum(process.cpu_times()[:2]) for process in _processes()[1:]}

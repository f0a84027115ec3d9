"""One server with 10,000 finished games against 100, and what a long game's replay costs."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import Final

from msgspec.structs import replace

from benchmarks.figures import Row, ms, ratio
from benchmarks.speed import games
from data.store import rows
from data.store.queries.placings import PlacedGame, Placing
from data.store.table import Person, Table
from engine.options import MAX_PLAYERS, TARGETS, GameOptions
from render.pictures.animation import game_animation
from render.words import words_for
from render.words.core.voice import Voice
from services.board_game.service import BoardGames
from services.board_game.table.new_game import NewGame
from services.server import ratings
from services.server.queue import Queue
from services.server.records import Records

FEW, MANY = 100, 10_000
MEMBERS: Final = 60  # few enough that all of them are rated after 100 games
OPEN_TABLES: Final = 20
RUNS: Final = 1000
_GUILD: Final = 1


def measure(scratch: Path) -> list[Row]:
    return asyncio.run(_measure(scratch))


async def _measure(scratch: Path) -> list[Row]:
    async with games.service(scratch / "longest.db") as service:
        model = await _longest_game(service)
        replay = await _replay_rows(service, model.id)
    async with (
        games.service(scratch / "few-finished.db") as few,
        games.service(scratch / "many-finished.db") as many,
    ):
        await _fill(few, model, FEW)
        await _fill(many, model, MANY)
        what, compared = f"{MANY:,} finished games against {FEW}", []
        for command, read in (("/tables", _tables), ("/leaderboard", _leaderboard)):
            # Shuffled, so that the machine's other work and the garbage collector slow both alike.
            times: dict[BoardGames, list[float]] = {many: [], few: []}
            for one in Random(0).sample([many, few] * RUNS, 2 * RUNS):
                times[one].append(await _timed(partial(read, one)))
            large, small = median(times[many]), median(times[few])
            compared.append(ratio(f"{what}: all that `{command}` reads", large, small, 1.5))
    return [*compared, *replay]


async def _tables(service: BoardGames) -> None:
    assert len(await service.directory.open_on(_GUILD)) == OPEN_TABLES
    await Queue(service.store).state(_GUILD)


async def _leaderboard(service: BoardGames) -> None:
    assert len((await Records(service.store).leaderboard(_GUILD, "")).rows) == MEMBERS


async def _timed(work: Callable[[], Awaitable[None]]) -> float:
    began = time.process_time()
    await work()
    return time.process_time() - began


async def _longest_game(service: BoardGames) -> Table:
    host, *guests = (Person(number + 1, f"Player {number + 1}") for number in range(MAX_PLAYERS))
    service.new_seed = lambda: "longest"
    options = GameOptions(target=TARGETS[-1])
    wanted = NewGame(host=host, language="en", options=options, interruptions="ask")
    table = (await service.lobby.open(_GUILD, 1, wanted)).id
    for guest in guests:
        await service.lobby.join(table, guest)
    await service.lobby.start(table, host)
    while click := await games.next_click(service, table):
        await service.play.answer(table, Person(click.user_id), click.question_id, click.answer)
    return await service.store.table(table)


async def _replay_rows(service: BoardGames, table: int) -> list[Row]:
    pages = "SELECT sum(pgsize) FROM dbstat WHERE name = 'replay_frames'"
    (stored,) = await service.store.database.read(lambda db: db.execute(pages).fetchone())
    replay = await service.history.replay(table)
    views = [step.view for step in replay.steps]
    voice = Voice.at(words_for("en"), replay.content, views[-1], replay.game.names)
    began = time.process_time()
    size = len(game_animation(voice, "High Noon", views).data)
    drawing = time.process_time() - began
    what = f"Six players, {views[-1].turn} turns"
    return [
        Row(f"{what}: stored for the replay", f"{stored / 1e3:.0f} KB", "100 KB", stored <= 100e3),
        Row(f"{what}: the animation", f"{size / 1e6:.1f} MB", "10 MiB", size <= 10 * 2**20),
        Row(f"{what}: drawing it", ms(drawing)),
    ]


async def _fill(service: BoardGames, model: Table, count: int) -> None:
    """Copies of one game's row, all in this quarter, each rated among four members."""
    chance, now = Random(count), service.store.now()

    def write(db: sqlite3.Connection) -> None:
        for number, table_id in enumerate(chance.sample(range(10**11, 10**12), count)):
            people = chance.sample(range(1, MEMBERS + 1), 4)
            rows.insert(db, replace(model, id=table_id, channel_id=number, members=set(people)))
            placings = [Placing(u, n) for n, u in enumerate(people, 1)]
            at = now - timedelta(milliseconds=count - number)
            names = {user: f"Player {user}" for user in people}
            ratings.record_game(
                db, PlacedGame(table_id, _GUILD, at, 4, placings), names, rated=True
            )

    await service.store.database.write(write)
    for number in range(OPEN_TABLES):
        await games.start(service, count + number, "open", None)

"""Databases full of games in progress: a few really played, and the rest copies of those."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

from data.content import load_content
from data.store import rows
from data.store.backup import copy_database
from data.store.database import connect
from data.store.store import Store
from data.store.table import Person
from data.tables.service import Tables
from engine.computer import Level, Mind, decide
from engine.questions import Answer

PLAYED: Final = 12
GAMES_A_SERVER: Final = 20
_FIRST_USER: Final = 10**17
_PEOPLE: Final = 3


class Click(NamedTuple):
    table_id: int
    guild_id: int
    channel_id: int
    user_id: int
    question_id: str
    answer: Answer


@asynccontextmanager
async def service(path: Path) -> AsyncIterator[Tables]:
    store = Store(path, lambda: datetime.now(UTC))
    await store.open()
    tables = Tables(store, load_content())
    try:
        yield tables
    finally:
        await tables.close()
        await store.close()


def people_of(number: int) -> list[Person]:
    return [Person(_FIRST_USER + number * 10 + n, f"Player {n + 1}") for n in range(_PEOPLE)]


async def start(tables: Tables, number: int, seed: str, computer: Level | None) -> int:
    host, *guests = people_of(number)
    tables.new_seed = lambda: seed
    game = await tables.lobby.new(1, number + 1, host, "en")
    for guest in guests:
        await tables.lobby.join(game.id, guest)
    if computer:
        await tables.lobby.add_computer(game.id, host, computer)
    await tables.lobby.start(game.id, host)
    return game.id


async def next_click(tables: Tables, table_id: int) -> Click | None:
    """What a sensible person would press next, if the game is waiting on one."""
    game = await tables.info(table_id)
    if not game.awaited:
        return None
    user_id = game.awaited[0].user_id
    seen = await tables.play.look(table_id, user_id)
    if seen.view.question is None:
        return None
    answer = decide(seen.content, seen.view, Mind("easy"), str(game.channel_id)).answer
    return Click(table_id, game.guild_id, game.channel_id, user_id, seen.question_id, answer)


async def _play_some(path: Path) -> None:
    """Three people and a computer in each, `hard` in every third, stopped all through a game."""
    async with service(path) as tables:
        for number in range(PLAYED):
            table_id = await start(tables, number, f"bench {number}", "easy")
            for _ in range(8 + number * 9):
                await tables.wake(table_id)
                if click := await next_click(tables, table_id):
                    who = Person(click.user_id)
                    await tables.play.answer(table_id, who, click.question_id, click.answer)
            await tables.wake(table_id)
            mind = Mind("normal" if number % 3 else "hard")
            await tables.seats.replace(table_id, people_of(number)[0], _PEOPLE, mind)


def database(scratch: Path, games: int) -> Path:
    played, path = scratch / "played.db", scratch / f"{games}.db"
    if path.exists():
        return path
    if not played.exists():
        asyncio.run(_play_some(played))
    with closing(connect(played)) as db:
        copy_database(db, path)
    ids = Random(games).sample(range(10**11, 10**12), games)
    with closing(connect(path)) as db:
        db.executescript("PRAGMA cache_size = -400000; BEGIN; DELETE FROM outbox")
        originals = [table.id for table in rows.select(db, "1 ORDER BY channel_id")]
        for number in range(PLAYED, games):
            original = originals[number % PLAYED]
            table = rows.load(db, original)
            table.id, table.channel_id = ids[number], number + 1
            table.guild_id = 1 + number // GAMES_A_SERVER
            pairs = zip(people_of(number % PLAYED), people_of(number), strict=True)
            users = {old.id: new.id for old, new in pairs}
            for old, new in users.items():
                table.state = table.state.replace(b"%d" % old, b"%d" % new)
            table.host_id, table.members = users[table.host_id], set(users.values())
            table.waiting_on = {users[user] for user in table.waiting_on}
            rows.insert(db, table)
            db.execute(
                "INSERT INTO events SELECT ?, voided, number, turn, body FROM events "
                "WHERE table_id = ?",
                (table.id, original),
            )
        db.execute("COMMIT")
        db.execute("PRAGMA journal_mode = WAL")
    return path

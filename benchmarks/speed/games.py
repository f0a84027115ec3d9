"""Databases full of games in progress: copies of every moment of three that were played."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

from msgspec.structs import replace

from data.content import load_content
from data.store import rows, schema
from data.store.backup import daily_path
from data.store.database import connect
from data.store.store import Store
from data.store.table import Person, Table
from engine.assist.shortcuts import ends_turn_for_nothing
from engine.computer import Mind, decide
from engine.computer.mind import Level
from engine.core.questions import Answer
from services.board_game.service import BoardGames
from services.board_game.table.new_game import NewGame
from services.board_game.table.record import encode_record, read_record

COMPUTERS: Final[tuple[Level, ...]] = ("normal", "normal", "hard")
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
    anyway: bool = False  # it gains nothing, so the panel would ask first


@asynccontextmanager
async def service(path: Path) -> AsyncIterator[BoardGames]:
    store = Store(path, lambda: datetime.now(UTC))
    await store.open()
    tables = BoardGames(store, load_content())
    try:
        yield tables
    finally:
        await tables.close()
        await store.close()


def skip_todays_backup(path: Path) -> None:
    """The bot would take it as it starts. The part `backup` measures that."""
    taken = daily_path(path, datetime.now(UTC))
    taken.parent.mkdir(exist_ok=True)
    taken.touch()


def people_of(number: int) -> list[Person]:
    return [Person(_FIRST_USER + number * 10 + n, f"Player {n + 1}") for n in range(_PEOPLE)]


async def start(tables: BoardGames, number: int, seed: str, computer: Level | None) -> int:
    host, *guests = people_of(number)
    tables.new_seed = lambda: seed
    game = await tables.lobby.open(1, number + 1, NewGame(host=host, language="en"))
    for guest in guests:
        await tables.lobby.join(game.id, guest)
    if computer:
        await tables.lobby.add_computer(game.id, host, computer)
    await tables.lobby.start(game.id, host)
    return game.id


async def next_click(tables: BoardGames, table_id: int) -> Click | None:
    """What a sensible person would press next, if the game is waiting on one."""
    game = await tables.info(table_id)
    if not game.awaited:
        return None
    user_id = game.awaited[0].user_id
    seen = await tables.play.look(table_id, user_id)
    if seen.view.question is None:
        return None
    answer = decide(seen.content, seen.view, Mind("easy"), str(game.channel_id)).answer
    question = seen.view.question
    anyway = question.kind == "action" and ends_turn_for_nothing(
        seen.content, seen.view, *question.pick(answer)
    )
    return Click(
        table_id, game.guild_id, game.channel_id, user_id, seen.question_id, answer, anyway
    )


async def _play(path: Path) -> list[Table]:
    """Whole games of three people and a computer, as they stood before each person's click."""
    moments = []
    async with service(path) as tables:
        for number, level in enumerate(COMPUTERS):
            table_id = await start(tables, number, f"bench {number}", "easy")
            await tables.wake(table_id)
            while click := await next_click(tables, table_id):
                table = await tables.store.table(table_id)
                record = read_record(table.state)
                record.chairs[_PEOPLE].mind = Mind(level)
                table.state = encode_record(record)
                moments.append(table)
                await tables.play.answer(
                    table_id, Person(click.user_id), click.question_id, click.answer
                )
                await tables.wake(table_id)
    return moments


@cache
def _moments(path: Path) -> list[Table]:
    moments = asyncio.run(_play(path))
    Random(1).shuffle(moments)
    return moments


def _copy(moment: Table, table_id: int, number: int) -> Table:
    """In a channel of its own, with people of its own."""
    pairs = zip(people_of(moment.channel_id - 1), people_of(number), strict=True)
    users, state = {old.id: new.id for old, new in pairs}, moment.state
    for old, new in users.items():
        state = state.replace(b"%d" % old, b"%d" % new)
    return replace(
        moment,
        id=table_id,
        guild_id=1 + number // GAMES_A_SERVER,
        channel_id=number + 1,
        host_id=users[moment.host_id],
        state=state,
        members=set(users.values()),
        waiting_on={users[user] for user in moment.waiting_on},
    )


def database(scratch: Path, games: int) -> Path:
    played, path = scratch / "played.db", scratch / f"{games}.db"
    if path.exists():
        return path
    ids = sorted(Random(games).sample(range(10**11, 10**12), games))
    moments = cycle(_moments(played))
    with closing(connect(path)) as db:
        schema.migrate(db, path)
        db.execute("ATTACH ? AS played", (str(played),))
        db.execute("BEGIN")
        db.execute("INSERT INTO main.contents SELECT * FROM played.contents")
        for number, (table_id, moment) in enumerate(zip(ids, moments, strict=False)):
            rows.insert(db, _copy(moment, table_id, number))
            db.execute(
                "INSERT INTO main.events SELECT ?, 0, number, turn, body FROM played.events "
                "WHERE table_id = ? AND voided = 0 AND number < ?",
                (table_id, moment.id, read_record(moment.state).events),
            )
        db.execute("COMMIT")
    return path


async def clicks(path: Path, count: int) -> list[Click]:
    """One each in that many games, of those that are waiting on a person."""
    async with service(path) as tables:
        return await plan(tables, count)


async def plan(tables: BoardGames, count: int) -> list[Click]:
    query = "SELECT id FROM tables"
    ids = await tables.store.database.read(lambda db: db.execute(query).fetchall())
    found = [await next_click(tables, table_id) for (table_id,) in Random(1).sample(ids, count)]
    return [click for click in found if click]

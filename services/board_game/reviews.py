"""Keeps what each person saw and answered, and reviews it for them once the game is over."""

import sqlite3
import zlib
from functools import partial
from typing import Final, NamedTuple

import msgspec
from cachetools import LRUCache

from data.store.errors import DeniedError
from engine.computer.review import REVIEWED, Finding, review
from engine.content import Content
from engine.questions import Answer, Seat
from engine.views import SeatView
from services.board_game.computer_pool import ComputerPool
from services.board_game.open_game import OpenGame
from services.board_game.repository import GameRepository
from services.board_game.snapshots import GameInfo

#: The latest so many. Several times what a game takes, and well within a worker's time limit.
MOST_DECISIONS: Final = 150

_decode = msgspec.msgpack.Decoder(tuple[SeatView, Answer]).decode


class Review(NamedTuple):
    game: GameInfo
    content: Content
    decisions: int  # that were looked at
    findings: list[Finding]


class GameNotOverError(Exception):
    """A review during the game would be advice from `hard`."""


def remember(game: OpenGame, seat: Seat, answer: Answer) -> None:
    """Call it just before a person's own answer is given."""
    question = game.match.questions[seat]
    if question.kind in REVIEWED and len(question.choices) > 1:
        body = zlib.compress(msgspec.msgpack.encode((game.match.view(seat), answer)))
        row = (game.table.id, game.record.events, game.chairs[seat].user_id, question.kind, body)
        query = "INSERT OR REPLACE INTO decisions VALUES (?, ?, ?, ?, ?)"
        game.edit.also(lambda db: db.execute(query, row))


class Reviews:
    def __init__(self, repository: GameRepository, pool: ComputerPool) -> None:
        self._repository = repository
        self._database = repository.store.database
        self._pool = pool
        self._findings: LRUCache[int, list[Finding]] = LRUCache(64)

    async def of(self, table_id: int, user_id: int) -> Review:
        """Of this person's own decisions. Raises `GameNotOverError`."""
        async with self._repository.open(table_id) as game:
            going_on, info, content = game.table.open, game.info(), game.match.content
        if going_on:
            raise GameNotOverError
        bodies = await self._database.read(lambda db: _load(db, table_id, user_id))
        if not bodies:
            return Review(info, content, 0, [])
        findings = self._findings.get(key := hash(bodies))
        if findings is None:
            job = partial(review, content, _read(bodies))
            findings = self._findings[key] = await self._pool.run(job)
        return Review(info, content, len(bodies), findings)

    async def erase(self, user_id: int) -> None:
        self._findings.clear()
        query = "DELETE FROM decisions WHERE user_id = ?"
        await self._database.write(lambda db: db.execute(query, (user_id,)).rowcount)


def _load(db: sqlite3.Connection, table_id: int, user_id: int) -> tuple[bytes, ...]:
    query = "SELECT body FROM decisions WHERE table_id = ? AND user_id = ? ORDER BY event DESC"
    rows = db.execute(f"{query} LIMIT {MOST_DECISIONS}", (table_id, user_id))
    return tuple(body for (body,) in rows)


def _read(bodies: tuple[bytes, ...]) -> list[tuple[SeatView, Answer]]:
    try:
        return [_decode(zlib.decompress(body)) for body in bodies]
    except (zlib.error, msgspec.DecodeError):
        raise DeniedError("unreadable") from None

"""Keeps what each person saw and answered, and reviews it for them once the game is over."""

import zlib
from functools import partial
from typing import Final, NamedTuple

import msgspec
from cachetools import LRUCache

from data.store.errors import DeniedError
from data.store.queries import archive
from engine.assist.review import REVIEWED, Decided, Finding, review
from engine.box.content import Content
from engine.computer.ways import way_of
from engine.core.questions import Answer, Seat
from services.board_game.table.open_game import OpenGame
from services.board_game.table.repository import GameRepository
from services.board_game.table.snapshots import GameInfo
from services.board_game.turns.computer_pool import ComputerPool

#: The latest so many. Several times what a game takes, and well within a worker's time limit.
MOST_DECISIONS: Final = 150

#: Release 1.1 stored a question's subject as `about`. These are the fields that it stood for.
_ABOUT: Final = {
    "income": "cause", "reward": "cause", "discard": "cause", "destination": "power",
    "fight_card": "fight", "poker_cards": "poker",
}  # fmt: skip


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
        view = game.match.view(seat)
        way = way_of(game.match.content, view.me, game.chairs[seat].planning.way)
        body = zlib.compress(msgspec.msgpack.encode(Decided(view, answer, way)))
        row = (game.record.events, game.chairs[seat].user_id, question.kind, body)
        game.edit.also(archive.attach, "decisions", game.table.id, row)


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
        bodies = await self._database.read(archive.decisions, table_id, user_id, MOST_DECISIONS)
        if not bodies:
            return Review(info, content, 0, [])
        findings = self._findings.get(key := hash(bodies))
        if findings is None:
            job = partial(review, content, [read_decision(body) for body in bodies])
            findings = self._findings[key] = await self._pool.run(job)
        return Review(info, content, len(bodies), findings)

    def forget_findings(self) -> None:
        self._findings.clear()


def read_decision(body: bytes) -> Decided:
    try:
        stored = msgspec.msgpack.decode(zlib.decompress(body))
        question = stored[0]["question"]
        if "about" in question:
            question |= _typed(question["kind"], question["about"])
        return msgspec.convert(stored, Decided)
    except (zlib.error, msgspec.DecodeError, LookupError, TypeError):
        raise DeniedError("unreadable") from None


def _typed(kind: str, about: str) -> dict[str, object]:
    if kind not in _ABOUT:
        return {"backed": str(about).split()}
    return {"stage" if about == "extra_steps" else _ABOUT[kind]: about}

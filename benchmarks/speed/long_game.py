"""Turn 200 against turn 2, in the table service alone: a picture would hide any difference."""

import asyncio
import time
from pathlib import Path
from statistics import median

from benchmarks.figures import Row, ratio
from benchmarks.speed import games
from data.store.table import Person
from services.board_game.service import BoardGames
from services.board_game.table.snapshots import SeatSnapshot

SAMPLES = 200


async def _work_until(tables: BoardGames, table_id: int, turn: int) -> SeatSnapshot | None:
    """Everyone works and nobody scores. None if the game ends all the same."""
    while awaited := (await tables.info(table_id)).awaited:
        seen = await tables.play.look(table_id, awaited[0].user_id)
        question = seen.view.question
        assert question is not None
        can_work = any(choice.verb == "work" for choice in question.choices)
        if can_work and seen.game.turn >= turn:
            return seen if seen.game.turn == turn else None
        answer = ("work",) if can_work else question.default
        await tables.play.answer(table_id, Person(awaited[0].user_id), seen.question_id, answer)
    return None


async def _time(tables: BoardGames, seen: SeatSnapshot) -> tuple[float, float]:
    table_id, who = seen.game.id, Person(seen.game.awaited[0].user_id)
    tables._repository._matches.clear()
    began = time.perf_counter()
    seen = await tables.play.look(table_id, who.id)
    loaded = time.perf_counter()
    await tables.play.answer(table_id, who, seen.question_id, ("work",))
    answered = time.perf_counter()
    await tables.play.undo(table_id, who)
    return loaded - began, answered - loaded


async def _game_at(tables: BoardGames, turn: int) -> SeatSnapshot:
    for attempt in range(20):
        table_id = await games.start(tables, turn * 100 + attempt, f"long {attempt}", None)
        if seen := await _work_until(tables, table_id, turn):
            return seen
    raise RuntimeError(f"no game lasted until turn {turn}")


async def _measure(path: Path) -> list[Row]:
    async with games.service(path) as tables:
        early, late = await _game_at(tables, 2), await _game_at(tables, 200)
        samples = [
            (*await _time(tables, early), *await _time(tables, late)) for _ in range(SAMPLES)
        ]
    early_load, early_click, late_load, late_click = map(median, zip(*samples, strict=True))
    return [
        ratio("Turn 200 against turn 2: a click", late_click, early_click, 1.5),
        ratio("Turn 200 against turn 2: loading", late_load, early_load, 1.5),
    ]


def measure(scratch: Path) -> list[Row]:
    return asyncio.run(_measure(scratch / "long.db"))

"""How many days a game takes when four people each look at Discord twice a day.

The real services play it on a pretend clock, with their deadlines. Everybody has a morning hour
and an evening hour of their own, keeps to them within half an hour, and plays as Hint advises.
"""

import asyncio
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from heapq import merge
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Final, NamedTuple
from unittest.mock import patch

from benchmarks.figures import Row, percentile
from data.content import load_content
from data.store.store import Store
from data.store.table import Person
from engine.core.events import PublicEvent
from services.board_game.service import BoardGames
from services.board_game.table.new_game import NewGame
from services.board_game.table.snapshots import Interruptions
from services.board_game.turns.computer_pool import ComputerPool
from services.board_game.turns.play import Play

GAMES: Final[dict[Interruptions, int]] = {"planned": 100, "ask": 40}
TARGET_DAYS: Final = 6.5

_MORNING, _EVENING = (7, 13), (17, 23)
_PEOPLE: Final = [Person(10**17 + n, f"Player {n + 1}") for n in range(4)]
_MIDNIGHT: Final = datetime(2027, 1, 4, tzinfo=UTC)


class Played(NamedTuple):
    days: float
    turns: int
    returns: int  # visits to one's own turn after the first
    spent_returns: int  # those with no action left
    events: list[PublicEvent]


def looks(person: Person, chance: Random) -> Iterator[tuple[datetime, int]]:
    hours = chance.uniform(*_MORNING), chance.uniform(*_EVENING)
    for day in count():
        for hour in hours:
            yield _MIDNIGHT + timedelta(day, hours=hour + chance.uniform(-0.5, 0.5)), person.id


async def follow_hints(play: Play, table: int, who: Person) -> None:
    """Take Hint's advice for as long as this person is asked."""
    seen = await play.open(table, who)
    with patch.object(ComputerPool, "run", _in_this_process):
        while seen.view.question:
            _, _, advice = await play.advise(table, who.id)
            seen = await play.answer(table, who, seen.question_id, advice.answer, advice.then)


async def _in_this_process(_: ComputerPool, job: Callable[[], object], *, quick: bool) -> object:
    """Quicker than a worker, and nobody here is kept waiting."""
    return job()


class _Table:
    def __init__(self, path: Path) -> None:
        self.now, self.returns, self.spent_returns = _MIDNIGHT, 0, 0
        self.turns_opened: set[int] = set()
        self.store = Store(path, lambda: self.now)
        self.games = BoardGames(self.store, load_content())

    async def play(self, number: int, interruptions: Interruptions) -> Played:
        """From the host's Start, at their first look, to the final score."""
        host, games = _PEOPLE[0], self.games
        calendars = [looks(person, Random(f"{number}:{person.id}")) for person in _PEOPLE]
        began = next(looks(host, Random(f"{number}:{host.id}")))[0]
        self.now, games.new_seed = began, lambda: f"two looks {number}"
        table = (
            await games.lobby.open(1, 1, NewGame(host=host, language="en", interruptions="ask"))
        ).id
        await games.plans.set_interruptions(table, host, interruptions)
        for guest in _PEOPLE[1:]:
            await games.lobby.join(table, guest)
        game = await games.lobby.start(table, host)
        for at, user_id in merge(*calendars):
            if at < began:
                continue
            await self._wait(table, at)
            await self._visit(table, Person(user_id))
            if (game := await games.info(table)).status != "running":
                break
        days, events = (self.now - began) / timedelta(days=1), await games.history.events(table)
        return Played(days, game.turn, self.returns, self.spent_returns, events)

    async def _wait(self, table: int, until: datetime) -> None:
        """Deadlines and reminders fall due on the way."""
        while (due := (await self.store.table(table)).due) and min(due.values()) <= until:
            self.now = max(self.now, min(due.values()))
            await self.games.wake(table)
        self.now = until

    async def _visit(self, table: int, who: Person) -> None:
        seen = await self.games.play.look(table, who.id)
        if seen.view.question and seen.view.turn:
            back = seen.game.turn in self.turns_opened
            self.returns += back
            self.spent_returns += back and not seen.view.turn.actions
            self.turns_opened.add(seen.game.turn)
        await follow_hints(self.games.play, table, who)
        # An answer out of turn may have ended that turn, and begun this person's own.
        if (seen := await self.games.play.look(table, who.id)).view.turn:
            self.turns_opened.add(seen.game.turn)


async def play_game(path: Path, number: int, interruptions: Interruptions) -> Played:
    table = _Table(path)
    await table.store.open()
    try:
        return await table.play(number, interruptions)
    finally:
        await table.games.close()
        await table.store.close()


@cache
def played_games(scratch: Path, way: Interruptions) -> list[Played]:
    return [
        asyncio.run(play_game(scratch / f"{way}-{number}.db", number, way))
        for number in range(GAMES[way])
    ]


def days_taken(scratch: Path, way: Interruptions) -> Row:
    played = played_games(scratch, way)
    days = [game.days for game in played]
    measured = (
        f"median {median(days):.1f} days ({percentile(days, 10):.1f} to "
        f"{percentile(days, 90):.1f} for 8 games in 10), "
        f"{mean(game.turns for game in played):.1f} turns, "
        f"{mean(game.returns for game in played):.1f} returns to one's own turn, "
        f"{mean(game.spent_returns for game in played):.1f} of them with no action left"
    )
    row = Row(f"{len(played)} games at two looks a day, `{way}`", measured)
    if way == "planned":
        return row._replace(target=f"{TARGET_DAYS} days", met=median(days) <= TARGET_DAYS)
    return row


def measure(scratch: Path) -> list[Row]:
    return [days_taken(scratch, way) for way in GAMES]

"""How many days a game takes when four people each look at Discord twice a day.

The real services play it on a pretend clock, with their deadlines. Everybody has a morning hour
and an evening hour of their own, keeps to them within half an hour, and plays as Hint advises.
"""

import asyncio
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from heapq import merge
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Final, NamedTuple

from benchmarks.figures import Row, percentile
from data.content import load_content
from data.store.store import Store
from data.store.table import Person
from engine.computer import Mind, decide
from services.board_game.service import BoardGames
from services.board_game.snapshots import Interruptions

GAMES: Final[dict[Interruptions, int]] = {"planned": 100, "ask": 50}
TARGET_DAYS: Final = 6.5

_MORNING, _EVENING = (7, 13), (17, 23)
_PEOPLE: Final = [Person(10**17 + n, f"Player {n + 1}") for n in range(4)]
_MIDNIGHT: Final = datetime(2027, 1, 4, tzinfo=UTC)


class Played(NamedTuple):
    days: float
    turns: int
    visits: int  # looks at which somebody answered, after the draft
    spent_returns: int  # visits to one's own turn with no action left


def looks(person: Person, chance: Random) -> Iterator[tuple[datetime, int]]:
    hours = chance.uniform(*_MORNING), chance.uniform(*_EVENING)
    for day in count():
        for hour in hours:
            yield _MIDNIGHT + timedelta(day, hours=hour + chance.uniform(-0.5, 0.5)), person.id


class _Table:
    def __init__(self, path: Path) -> None:
        self.now, self.spent_returns = _MIDNIGHT, 0
        self.store = Store(path, lambda: self.now)
        self.games = BoardGames(self.store, load_content())

    async def play(self, number: int, interruptions: Interruptions) -> Played:
        """From the host's Start, at their first look, to the final score."""
        host, games = _PEOPLE[0], self.games
        calendars = [looks(person, Random(f"{number}:{person.id}")) for person in _PEOPLE]
        began = next(looks(host, Random(f"{number}:{host.id}")))[0]
        self.now, games.new_seed = began, lambda: f"two looks {number}"
        table = (await games.lobby.new(1, 1, host, "en")).id
        await games.plans.set_interruptions(table, host, interruptions)
        for guest in _PEOPLE[1:]:
            await games.lobby.join(table, guest)
        game, visits = await games.lobby.start(table, host), 0
        for at, user_id in merge(*calendars):
            if at < began:
                continue
            await self._wait(table, at)
            visits += await self._visit(table, Person(user_id))
            if (game := await games.info(table)).status != "running":
                break
        return Played((self.now - began) / timedelta(days=1), game.turn, visits, self.spent_returns)

    async def _wait(self, table: int, until: datetime) -> None:
        """Deadlines and reminders fall due on the way."""
        while (due := (await self.store.table(table)).due) and min(due.values()) <= until:
            self.now = max(self.now, min(due.values()))
            await self.games.wake(table)
        self.now = until

    async def _visit(self, table: int, who: Person) -> bool:
        play, counts = self.games.play, False
        seen = await play.open(table, who)
        if seen.view.question and seen.view.turn and not seen.view.turn.actions:
            self.spent_returns += 1
        for answers in count():
            if seen.view.question is None:
                break
            counts |= seen.game.turn > 0
            chance = f"{seen.view.seat}:{seen.game.turn}:{answers}"
            hint = decide(seen.content, seen.view, Mind(), chance)
            seen = await play.answer(table, who, seen.question_id, hint.answer)
        return counts


async def play_game(path: Path, number: int, interruptions: Interruptions) -> Played:
    table = _Table(path)
    await table.store.open()
    try:
        return await table.play(number, interruptions)
    finally:
        await table.games.close()
        await table.store.close()


def days_taken(scratch: Path, way: Interruptions) -> Row:
    played = [
        asyncio.run(play_game(scratch / f"{way}-{number}.db", number, way))
        for number in range(GAMES[way])
    ]
    days, turns = [game.days for game in played], sum(game.turns for game in played)
    measured = (
        f"median {median(days):.1f} days ({percentile(days, 10):.1f} to "
        f"{percentile(days, 90):.1f} for 8 games in 10), "
        f"{mean(game.turns for game in played):.1f} turns, "
        f"{sum(game.visits for game in played) / turns:.2f} visits a turn, "
        f"{sum(game.spent_returns for game in played) / turns:.2f} of them with no action left"
    )
    row = Row(f"{len(played)} games at two looks a day, `{way}`", measured)
    if way == "planned":
        return row._replace(target=f"{TARGET_DAYS} days", met=median(days) <= TARGET_DAYS)
    return row


def measure(scratch: Path) -> list[Row]:
    return [days_taken(scratch, way) for way in GAMES]

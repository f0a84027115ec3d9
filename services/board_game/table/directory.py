"""Lists games from their records alone, without locking them or loading their matches."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import Final, NamedTuple

from data.store import rows
from data.store.errors import DeniedError
from data.store.queries import listing
from data.store.store import Store
from data.store.table import Table
from services.board_game.clocks.deadlines import SILENCE
from services.board_game.table.record import game_info, read_record
from services.board_game.table.snapshots import GameInfo

#: How many of a person's games can be picked by name, counted from the newest.
MOST_RECENT: Final = 100


class Stall(NamedTuple):
    """Why a game is not getting on."""

    silent: list[tuple[int, datetime]]  # user ids, and since when they have been awaited
    missing: list[tuple[int, int]]  # user ids, and the turns in a row that they have missed
    away: list[int]  # user ids whose seats a stand-in keeps


class Directory:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def open_on(self, guild_id: int) -> list[GameInfo]:
        return infos_of(await self._store.open_tables(guild_id))

    async def exists(self, table_id: int) -> bool:
        return bool(await self._store.database.read(rows.find, table_id))

    async def unseated(self, user_id: int) -> list[GameInfo]:
        """Open games that a person has no seat in, but hosts, is asked to, or may go back to."""
        return [
            game
            for game in infos_of(await self._store.tables_of(user_id, "game"))
            if game.seat_of(user_id) is None
            and (
                user_id in (game.host_id, *(game.invited or ()))
                or any(user_id in (seat.offered_to, *seat.may_return) for seat in game.seats)
            )
        ]

    async def begun_by(self, user_id: int) -> list[GameInfo]:
        """A person's latest games that got past the lobby, on any server."""
        read = self._store.database.read
        return await read(lambda db: infos_of(listing.begun_by(db, user_id, MOST_RECENT)))


def infos_of(tables: Iterable[Table]) -> list[GameInfo]:
    """Of those that are board games, and can be read."""
    games = []
    for table in tables:
        if table.kind == "game":
            with suppress(DeniedError):
                games.append(game_info(table, read_record(table.state)))
    return games


def stall_of(game: GameInfo, now: datetime) -> Stall | None:
    """Missed turns count too: where stand-ins take over at each deadline, no wait is ever long."""
    people = {seat.user_id: seat for seat in game.seats if seat.user_id}
    stall = Stall(
        [
            (one.user_id, one.since)
            for one in game.awaited
            if now - one.since >= SILENCE and not (one.deadline or people[one.user_id].holiday)
        ],
        [(user, s.missed_turns) for user, s in people.items() if s.missed_turns and not s.away],
        [user for user, seat in people.items() if seat.away],
    )
    return stall if any(stall) or game.status == "paused" else None

"""Reads and writes tables in SQLite, one transaction for each change."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path
from weakref import WeakValueDictionary

from cachetools import LRUCache

from data.store import personal_data, preferences, rows
from data.store.database import Database
from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.limits import Limits, Throttle
from data.store.outbox import Outbox
from data.store.preferences import Preferences
from data.store.table import Kind, Table


class Store:
    """Every method may raise `DeniedError`. Making one touches nothing until `open`."""

    def __init__(self, path: Path, now: Callable[[], datetime]) -> None:
        self.clock = now
        self.limits = Limits()
        self.database = Database(path)
        self.outbox = Outbox(self.database, self.now, self.announce)
        # None of these listeners may block.
        #: Called when there may be a message to send.
        self.outbox_listeners: list[Callable[[], None]] = []
        #: Called after every change with the table's next due time, if it has one.
        self.due_listeners: list[Callable[[datetime | None], None]] = []
        self._throttle = Throttle()
        self._places: LRUCache[int, tuple[Kind, int, int]] = LRUCache(20_000)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def now(self) -> datetime:
        return self.clock()

    async def open(self) -> None:
        """Claim and migrate the database. Raises `CannotOpenError`."""
        await self.database.open()

    async def close(self) -> None:
        await self.database.close()

    def announce(self) -> None:
        """Anything may have changed."""
        self._tell(outbox=True, due=self.now())

    def _tell(self, *, outbox: bool, due: datetime | None) -> None:
        for listener in self.outbox_listeners if outbox else ():
            listener()
        for due_listener in self.due_listeners:
            due_listener(due)

    def count_click(self, user_id: int) -> None:
        self._throttle.count(user_id, self.now(), self.limits.clicks_per_hour)

    def lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    @asynccontextmanager
    async def create(self, table: Table) -> AsyncIterator[Edit]:
        """Like `edit`, for a new table."""
        edit = Edit(table, self.now())
        yield edit
        await self.commit(edit)

    @asynccontextmanager
    async def edit(self, table_id: int) -> AsyncIterator[Edit]:
        """Lock and load a table, and commit at the end of the block unless that raises."""
        async with self.lock(table_id):
            edit = await self.database.glance(self.begin, table_id)
            edit.now = self.now()
            yield edit
            await self.commit(edit)

    def begin(self, db: sqlite3.Connection, table_id: int) -> Edit:
        """The first half of `edit`, for a caller who holds the lock and has more to read."""
        table = rows.load(db, table_id)
        edit = Edit(table, table.created_at)
        edit.outages = rows.outages_since(db, table)
        return edit

    async def commit(self, edit: Edit) -> None:
        def write(db: sqlite3.Connection) -> None:
            if edit.table.channel_id != edit.before.channel_id or not edit.before.revision:
                self._check_room(db, edit.table)
            newcomers = edit.table.members - edit.before.members
            personal_data.check_newcomers(db, edit.table.id, newcomers)
            edit.write(db)

        if edit.changed or not edit.before.revision:
            await self.database.write(write)
            table = edit.table
            self._places[table.id] = (table.kind, table.guild_id, table.channel_id)
            self._tell(outbox=edit.touches_outbox, due=min(table.due.values(), default=None))

    async def discard(self, table_id: int) -> None:
        """Delete a table that nobody has seen, with all that hangs on it."""
        async with self.lock(table_id):
            await self.database.write(rows.delete, table_id)

    def _check_room(self, db: sqlite3.Connection, table: Table) -> None:
        others = f"SELECT count(*) FROM tables WHERE {rows.IS_OPEN} AND id != {table.id:d} AND "
        here = (table.channel_id, table.kind)
        if db.execute(others + "channel_id = ? AND kind = ?", here).fetchone()[0]:
            raise DeniedError("channel_taken")
        most = self.limits.open_tables_per_server
        if db.execute(others + "guild_id = ?", (table.guild_id,)).fetchone()[0] >= most:
            raise DeniedError("too_many_games", most)

    async def table(self, table_id: int) -> Table:
        return await self.database.glance(rows.load, table_id)

    async def place_of(self, table_id: int) -> tuple[Kind, int, int]:
        """Its kind, server and channel. Every press asks, so they are kept in memory."""
        if not (place := self._places.get(table_id)):
            place = self._places[table_id] = await self.database.glance(rows.place, table_id)
        return place

    async def count_open(self, guild_id: int, host_id: int | None = None) -> int:
        """A server's open tables of every kind, or only those that one person hosts."""
        query = f"""SELECT count(*) FROM tables
            WHERE guild_id = ? AND {rows.IS_OPEN} AND host_id = coalesce(?, host_id)"""
        row = await self.database.read(lambda db: db.execute(query, (guild_id, host_id)).fetchone())
        return int(row[0])

    async def table_in(self, channel_id: int, kind: Kind) -> Table | None:
        """The channel's open table of that kind, or else its latest."""
        where = f"channel_id = ? AND kind = ? ORDER BY {rows.IS_OPEN} DESC, created_at DESC LIMIT 1"
        found = await self.database.read(rows.select, where, channel_id, kind)
        return found[0] if found else None

    async def open_tables(self, guild_id: int) -> list[Table]:
        where = f"guild_id = ? AND {rows.IS_OPEN} ORDER BY created_at"
        return await self.database.read(rows.select, where, guild_id)

    async def tables_of(self, user_id: int, kind: Kind, *, closed: bool = False) -> list[Table]:
        """The tables that know this person, oldest first: the open ones, or with `closed` all."""
        where = "id IN (SELECT table_id FROM members WHERE user_id = ?) AND kind = ? "
        where += f"AND (? OR {rows.IS_OPEN}) ORDER BY created_at"
        return await self.database.read(rows.select, where, user_id, kind, closed)

    async def preferences(self, user_id: int) -> Preferences:
        found = await self.database.glance(preferences.load, [user_id])
        return found.get(user_id, Preferences())

    async def fact(self, name: str) -> str | None:
        """A small thing that the bot remembers about itself."""
        query = "SELECT value FROM facts WHERE name = ?"
        row = await self.database.read(lambda db: db.execute(query, (name,)).fetchone())
        return row[0] if row else None

    async def set_fact(self, name: str, value: str) -> None:
        query = "INSERT OR REPLACE INTO facts VALUES (?, ?)"
        await self.database.write(lambda db: db.execute(query, (name, value)).rowcount)

    async def server_language(self, guild_id: int) -> str:
        """The language chosen for a server's new tables, or empty."""
        return await self.fact(f"language:{guild_id}") or ""

    async def set_server_language(self, guild_id: int, language: str) -> None:
        await self.set_fact(f"language:{guild_id}", language)

    async def host_role(self, guild_id: int) -> int:
        """The role that a server asks of whoever opens a table, or 0."""
        return int(await self.fact(f"hosts:{guild_id}") or 0)

    async def set_host_role(self, guild_id: int, role_id: int) -> None:
        await self.set_fact(f"hosts:{guild_id}", str(role_id))

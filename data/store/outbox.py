"""The queue of messages to send. Each table's go in order, and no table waits for another."""

import sqlite3
from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from typing import Final, NamedTuple

from msgspec import Struct

from data.store.database import Database
from data.store.table import Kind, moment

_FIRST_RETRY_SECONDS: Final = 2
_LONGEST_RETRY_SECONDS: Final = 900
#: A dead network shows here first. The gateway takes up to a minute to notice.
_HANGING: Final = timedelta(seconds=10)

_HEADS: Final = """
    FROM outbox AS o JOIN tables AS t ON t.id = o.table_id
    WHERE o.id = (SELECT min(id) FROM outbox WHERE table_id = o.table_id)
    AND o.table_id NOT IN (SELECT value FROM json_each(:busy))
"""
_OWED: Final = """
    SELECT o.id, t.id, kind, guild_id, channel_id, language, o.key,
        (SELECT message_id FROM messages WHERE table_id = t.id AND key = o.key),
        nonce, attempts, payload
"""
#: A reminder with a turn message behind it is as urgent as that.
_CAN_WAIT: Final = "(SELECT min(can_wait) FROM outbox WHERE table_id = t.id)"


class Owed(Struct, frozen=True):
    id: int
    table_id: int
    kind: Kind
    guild_id: int
    channel_id: int
    language: str
    key: str
    message_id: int | None  # of the message last sent under this key
    nonce: str  # the same on every attempt
    attempts: int  # failed so far
    payload: bytes


class Parked(NamedTuple):
    table_id: int
    kind: Kind
    guild_id: int
    channel_id: int


class Outbox:
    def __init__(
        self, database: Database, now: Callable[[], datetime], changed: Callable[[], None]
    ) -> None:
        self._database = database
        self._now = now
        self._changed = changed
        #: By table: when the courier began the attempt that it is making.
        self.sending_since: dict[int, datetime] = {}

    async def ready(self, busy: Collection[int] = (), limit: int = 50) -> list[Owed]:
        """The first message of each table but the `busy` ones, if it is due. Reminders last."""
        return (await self.look(busy, limit))[0]

    async def look(self, busy: Collection[int], limit: int) -> tuple[list[Owed], datetime | None]:
        """`ready`, and `next_at` for the other tables, in one read."""
        values = {"busy": str(list(busy)), "now": self._now().timestamp(), "limit": limit}
        query = f"""
            {_OWED} {_HEADS} AND not_before <= :now ORDER BY {_CAN_WAIT}, not_before LIMIT :limit
        """

        def read(db: sqlite3.Connection) -> tuple[list[Owed], datetime | None]:
            ready = [Owed(*row) for row in db.execute(query, values)]
            return ready, _next_at(db, [*busy, *(owed.table_id for owed in ready)])

        return await self._database.read(read)

    async def first(self, table_id: int) -> Owed | None:
        """A table's first message, even if it is parked or not yet due."""
        query = f"""{_OWED} FROM outbox AS o JOIN tables AS t ON t.id = o.table_id
            WHERE t.id = ? ORDER BY o.id LIMIT 1"""
        row = await self._database.read(lambda db: db.execute(query, (table_id,)).fetchone())
        return Owed(*row) if row else None

    async def owes_now(self, table_id: int) -> bool:
        query = "SELECT 1 FROM outbox WHERE table_id = ? AND not_before <= ?"
        values = (table_id, self._now().timestamp())
        return bool(await self._database.read(lambda db: db.execute(query, values).fetchone()))

    async def next_at(self, busy: Collection[int] = ()) -> datetime | None:
        """When `ready` will next have something, unless more is owed first."""
        return await self._database.read(lambda db: _next_at(db, busy))

    async def done(self, owed: Owed, message_id: int | None = None) -> None:
        """It was sent, or never will be. A `message_id` is kept under its key."""
        now = self._now().timestamp()

        def finish(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM outbox WHERE id = ?", (owed.id,))
            db.execute(
                "UPDATE outbox SET not_before = max(not_before, ? + spacing) "
                "WHERE table_id = ? AND key = ? AND spacing > 0",
                (now, owed.table_id, owed.key),
            )
            if message_id and owed.key:
                _remember(db, owed.table_id, owed.key, message_id)

        await self._database.write(finish)

    async def retry(self, owed: Owed, after: float = 0) -> datetime:
        """Try again later: twice as late each time, and no sooner than `after` seconds."""
        back_off = min(_FIRST_RETRY_SECONDS * 2 ** min(owed.attempts, 20), _LONGEST_RETRY_SECONDS)
        at = self._now() + timedelta(seconds=max(after, back_off))
        query = "UPDATE outbox SET attempts = attempts + 1, not_before = ? WHERE id = ?"
        await self._database.write(lambda db: db.execute(query, (at.timestamp(), owed.id)).rowcount)
        return at

    async def park(self, table_id: int) -> None:
        """Keep a table's messages, and try none of them until `release`."""
        await self._database.write(lambda db: park(db, table_id))

    async def parked(self) -> list[Parked]:
        query = """SELECT id, kind, guild_id, channel_id FROM tables
            WHERE id IN (SELECT table_id FROM outbox WHERE not_before IS NULL)"""
        return await self._database.read(lambda db: [Parked(*row) for row in db.execute(query)])

    async def is_stuck(self, table_id: int) -> bool:
        """Whether Discord has refused, failed on or left unanswered a message that is owed."""
        since = self.sending_since.get(table_id)
        if since and self._now() - since > _HANGING:
            return True
        query = "SELECT 1 FROM outbox WHERE table_id = ? AND (attempts OR not_before IS NULL)"
        return bool(await self._database.read(lambda db: db.execute(query, (table_id,)).fetchone()))

    async def release(self, table_id: int) -> bool:
        """Whether anything was parked. Cheap when nothing was."""
        parked = "WHERE table_id = ? AND not_before IS NULL"
        if not await self._database.read(
            lambda db: db.execute(f"SELECT 1 FROM outbox {parked}", (table_id,)).fetchone()
        ):
            return False
        query = f"UPDATE outbox SET not_before = ?, attempts = 0 {parked}"
        values = (self._now().timestamp(), table_id)
        await self._database.write(lambda db: db.execute(query, values).rowcount)
        self._changed()
        return True

    async def remember(self, table_id: int, key: str, message_id: int) -> None:
        """Keep the id of a message that was posted some other way, such as a lobby."""
        await self._database.write(lambda db: _remember(db, table_id, key, message_id))

    async def message_id(self, table_id: int, key: str) -> int | None:
        query = "SELECT message_id FROM messages WHERE table_id = ? AND key = ?"
        row = await self._database.read(lambda db: db.execute(query, (table_id, key)).fetchone())
        return row[0] if row else None

    async def owner_of(self, message_id: int) -> tuple[int, str] | None:
        """The table and the key under which a message is remembered."""
        query = "SELECT table_id, key FROM messages WHERE message_id = ?"
        row = await self._database.read(lambda db: db.execute(query, (message_id,)).fetchone())
        return (row[0], row[1]) if row else None


def park(db: sqlite3.Connection, table_id: int) -> None:
    db.execute("UPDATE outbox SET not_before = NULL WHERE table_id = ?", (table_id,))


def _next_at(db: sqlite3.Connection, busy: Collection[int]) -> datetime | None:
    query = f"SELECT not_before {_HEADS} AND not_before IS NOT NULL ORDER BY 1 LIMIT 1"
    row = db.execute(query, {"busy": str(list(busy))}).fetchone()
    return moment(row[0]) if row else None


def _remember(db: sqlite3.Connection, table_id: int, key: str, message_id: int) -> None:
    db.execute(
        "INSERT OR REPLACE INTO messages SELECT id, ?, ? FROM tables WHERE id = ?",
        (key, message_id, table_id),
    )

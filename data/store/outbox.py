"""The queue of messages to send. Each table's go in order, and no table waits for another."""

import sqlite3
from collections.abc import Callable, Collection, Mapping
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
        nonce, attempts, payload, o.user_id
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
    user_id: int | None = None  # if it was held for one person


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

    async def look(
        self, busy: Collection[int] = (), limit: int = 50
    ) -> tuple[list[Owed], datetime | None]:
        """The first message of each table but the `busy` ones, if it is due. Reminders come last.

        Then, when the other tables will next have something, unless more is owed first.
        """
        now = self._now().timestamp()
        values = {"busy": str(list(busy)), "now": now, "limit": limit}
        query = f"""
            {_OWED} {_HEADS} AND not_before <= :now ORDER BY {_CAN_WAIT}, not_before LIMIT :limit
        """

        def read(db: sqlite3.Connection) -> tuple[list[Owed], datetime | None]:
            ready = [Owed(*row) for row in db.execute(query, values)]
            return ready, _next_at(db, [*busy, *(owed.table_id for owed in ready)])

        ready, next_at = await self._database.glance(read)
        if next_at and next_at.timestamp() <= now and await self._release_held(now):
            return await self.look(busy, limit)
        return ready, next_at

    async def hold(self, owed: Owed, until: Mapping[int, datetime]) -> None:
        """Owe it again to each of these people, at their time. Nothing waits behind it."""
        await self._database.write(hold, owed.table_id, owed.key, owed.payload, until)

    async def _release_held(self, now: float) -> bool:
        due = "FROM held_messages WHERE at <= ?"

        def release(db: sqlite3.Connection) -> int:
            db.execute(
                "INSERT INTO outbox (table_id, user_id, key, payload, not_before, fleeting, nonce) "
                f"SELECT table_id, user_id, key, payload, at, 0, hex(randomblob(10)) {due} "
                "ORDER BY at",
                (now,),
            )
            return db.execute(f"DELETE {due}", (now,)).rowcount

        any_due = await self._database.read(
            lambda db: db.execute(f"SELECT 1 {due}", (now,)).fetchone()
        )
        return bool(any_due and await self._database.write(release))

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
        await self._database.write(park, table_id)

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
        await self._database.write(_remember, table_id, key, message_id)

    async def message_id(self, table_id: int, key: str) -> int | None:
        query = "SELECT message_id FROM messages WHERE table_id = ? AND key = ?"
        row = await self._database.read(lambda db: db.execute(query, (table_id, key)).fetchone())
        return row[0] if row else None


def hold(
    db: sqlite3.Connection, table_id: int, key: str, payload: bytes, until: Mapping[int, datetime]
) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO held_messages SELECT id, ?, ?, ?, ? FROM tables WHERE id = ?",
        [(user, key, payload, at.timestamp(), table_id) for user, at in until.items()],
    )


def park(db: sqlite3.Connection, table_id: int) -> None:
    db.execute("UPDATE outbox SET not_before = NULL WHERE table_id = ?", (table_id,))


def _next_at(db: sqlite3.Connection, busy: Collection[int]) -> datetime | None:
    query = f"SELECT not_before {_HEADS} AND not_before IS NOT NULL ORDER BY 1 LIMIT 1"
    times = db.execute(query, {"busy": str(list(busy))}).fetchall()
    times += db.execute("SELECT at FROM held_messages ORDER BY 1 LIMIT 1")
    return moment(min(times)[0]) if times else None


def _remember(db: sqlite3.Connection, table_id: int, key: str, message_id: int) -> None:
    db.execute(
        "INSERT OR REPLACE INTO messages SELECT id, ?, ? FROM tables WHERE id = ?",
        (key, message_id, table_id),
    )


def rewrite(
    db: sqlite3.Connection,
    kind: Kind,
    change: Callable[[str, bytes], bytes | None],
    holding: bytes = b"",
) -> None:
    """Give the messages that a kind of table owes new payloads, by their keys. None drops one."""
    same = "WHERE table_id = ? AND key = ? AND payload = ?"
    for queue in ("outbox", "held_messages"):
        query = f"""SELECT table_id, key, payload FROM {queue} CROSS JOIN tables
            ON tables.id = table_id WHERE kind = ? AND instr(payload, ?)"""
        for row in db.execute(query, (kind, holding)).fetchall():
            if (kept := change(*row[1:])) is None:
                db.execute(f"DELETE FROM {queue} {same}", row)
            elif kept != row[2]:
                db.execute(f"UPDATE OR REPLACE {queue} SET payload = ? {same}", (kept, *row))


def forget_messages(db: sqlite3.Connection, table_id: int) -> None:
    db.execute("DELETE FROM messages WHERE table_id = ?", (table_id,))

"""Changes to one table, gathered under its lock and stored in one transaction."""

import secrets
import sqlite3
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from data.store import rows
from data.store.database import More, Query
from data.store.table import Outage, Table


class Edit:
    """Change `table` in place, and add whatever must be stored with it."""

    def __init__(self, table: Table, now: datetime, outages: Sequence[Outage] = ()) -> None:
        self.table = table
        self.now = now
        #: Times when the bot was away since this table's last commit, oldest first.
        self.outages = outages
        self.before = replace(
            table, members=set(table.members), waiting_on=set(table.waiting_on), due=dict(table.due)
        )
        #: Whether it queues or drops a message.
        self.touches_outbox = False
        self._steps: list[tuple[Query[..., object], tuple[Any, ...], dict[str, Any]]] = []

    @property
    def changed(self) -> bool:
        return bool(self._steps) or self.table != self.before

    @property
    def steps(self) -> int:
        return len(self._steps)

    def also(self, step: Query[More, object], *args: More.args, **kwargs: More.kwargs) -> None:
        """Run more SQL in the same transaction. In a worker's edit, all of it must pickle."""
        self._steps.append((step, args, kwargs))

    def record(self, events: Sequence[rows.EventRow]) -> None:
        self.also(rows.add_events, self.table.id, events)

    def void(self, first: int) -> None:
        """Take back the events from that number on."""
        self.also(rows.void_events, self.table, first)

    def owe(
        self,
        payload: bytes,
        *,
        key: str = "",
        not_before: datetime | None = None,
        fleeting: bool = False,
        can_wait: bool = False,
    ) -> None:
        """Queue a message behind the table's others.

        The id of the message last sent under a `key` is kept, for editing. A `fleeting` one is
        dropped if still unsent when another is owed under its key, and a fleeting successor
        inherits its time, so that a stream of changes cannot put an update off for ever.
        If it is put off, it also keeps that long a distance from the last one sent.
        One that `can_wait`, such as a reminder, goes after other tables' messages.
        """
        self.touches_outbox = True
        self.also(self._queue, payload, key, not_before, fleeting, can_wait)

    def _queue(
        self,
        db: sqlite3.Connection,
        payload: bytes,
        key: str,
        not_before: datetime | None,
        fleeting: bool,
        can_wait: bool,
    ) -> None:
        at, now = (not_before or self.now).timestamp(), self.now.timestamp()
        overtaken = "FROM outbox WHERE table_id = ? AND key = ? AND fleeting"
        which = (self.table.id, key)
        spacing = max(at - now, 0) if fleeting else 0
        if spacing:
            # One that is due may be on its way, and must stay in case that fails.
            due = db.execute(f"SELECT min(id) {overtaken} AND not_before <= ?", (*which, now))
            overtaken += f" AND id != {due.fetchone()[0] or 0:d}"
        if fleeting:
            least = f"SELECT min(not_before), coalesce(min(spacing), ?) {overtaken}"
            earlier, closer = db.execute(least, (spacing, *which)).fetchone()
            at, spacing = min(at, earlier or at), min(spacing, closer)
        db.execute(f"DELETE {overtaken}", which)
        db.execute(
            "INSERT INTO outbox "
            "(table_id, key, fleeting, nonce, not_before, payload, can_wait, spacing) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (*which, fleeting, secrets.token_hex(10), at, payload, can_wait, spacing),
        )

    def drop_owed(self) -> None:
        """Forget the messages that have not been sent."""
        self.touches_outbox = True
        self.also(_drop_owed, self.table.id)

    def write(self, db: sqlite3.Connection) -> None:
        self.table.revision += 1
        if self.before.revision:
            rows.update(db, self.table, self.before)
        else:
            rows.insert(db, self.table)
        for step, args, kwargs in self._steps:
            step(db, *args, **kwargs)


def _drop_owed(db: sqlite3.Connection, table_id: int) -> None:
    db.execute("DELETE FROM outbox WHERE table_id = ?", (table_id,))

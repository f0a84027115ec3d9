"""Tables and their history, to and from SQL."""

import json
import sqlite3
from collections.abc import Sequence
from typing import Final, NamedTuple

from data.store.errors import DeniedError
from data.store.table import Kind, Outage, Table, moment

_COLUMNS: Final = (
    "id", "kind", "guild_id", "channel_id", "host_id", "language", "status", "turn", "created_at",
    "revision", "failures", "last_outage", "state", "save",
)  # fmt: skip
_SELECT: Final = f"SELECT {', '.join(_COLUMNS)} FROM tables WHERE "
IS_OPEN: Final = "status IN ('lobby', 'running', 'paused')"


class EventRow(NamedTuple):
    number: int
    turn: int
    body: bytes


def select(db: sqlite3.Connection, where: str, *values: object) -> list[Table]:
    tables = []
    for row in db.execute(_SELECT + where, values).fetchall():
        fields = dict(zip(_COLUMNS, row, strict=True))
        fields["created_at"] = moment(fields["created_at"])
        table = Table(**fields)
        key = (table.id,)
        for user_id, waiting in db.execute(
            "SELECT user_id, waiting FROM members WHERE table_id = ?", key
        ):
            table.members.add(user_id)
            if waiting:
                table.waiting_on.add(user_id)
        due = db.execute("SELECT name, at FROM due WHERE table_id = ?", key)
        table.due = {name: moment(at) for name, at in due}
        tables.append(table)
    return tables


def find(db: sqlite3.Connection, table_id: int) -> list[Table]:
    """That table, or none."""
    return select(db, "id = ?", table_id) if 0 <= table_id < 2**63 else []


def load(db: sqlite3.Connection, table_id: int) -> Table:
    for table in find(db, table_id):
        return table
    raise DeniedError("no_game")


def place(db: sqlite3.Connection, table_id: int) -> tuple[Kind, int, int]:
    query = "SELECT kind, guild_id, channel_id FROM tables WHERE id = ?"
    for kind, guild_id, channel_id in db.execute(query, (table_id,)):
        return kind, guild_id, channel_id
    raise DeniedError("no_game")


def delete(db: sqlite3.Connection, table_id: int) -> None:
    db.execute("DELETE FROM tables WHERE id = ?", (table_id,))


def insert(db: sqlite3.Connection, table: Table) -> None:
    # Not another server's outage: that may be deleted with the server, and its id used again.
    latest = "SELECT coalesce(max(id), 0) FROM outages WHERE coalesce(guild_id = ?, 1)"
    table.last_outage = db.execute(latest, (table.guild_id,)).fetchone()[0]
    values = {name: getattr(table, name) for name in _COLUMNS}
    values["created_at"] = table.created_at.timestamp()
    db.execute(f"INSERT INTO tables VALUES ({', '.join(f':{name}' for name in _COLUMNS)})", values)
    _write_members(db, table)
    _write_due(db, table)


def update(db: sqlite3.Connection, table: Table, before: Table) -> None:
    """Write only what differs: each index left alone is a page that need not reach the disk."""
    changed = [name for name in _COLUMNS if getattr(table, name) != getattr(before, name)]
    written = db.execute(
        f"UPDATE tables SET {', '.join(f'{name} = ?' for name in changed)} "
        "WHERE id = ? AND revision = ?",
        [*(getattr(table, name) for name in changed), table.id, before.revision],
    )
    if not written.rowcount:
        raise DeniedError("stale")
    if (table.members, table.waiting_on) != (before.members, before.waiting_on):
        _write_members(db, table)
    if table.due != before.due:
        _write_due(db, table)


def _write_members(db: sqlite3.Connection, table: Table) -> None:
    db.execute("DELETE FROM members WHERE table_id = ?", (table.id,))
    db.executemany(
        "INSERT INTO members VALUES (?, ?, ?)",
        [(table.id, user, user in table.waiting_on) for user in table.members | table.waiting_on],
    )


def _write_due(db: sqlite3.Connection, table: Table) -> None:
    db.execute("DELETE FROM due WHERE table_id = ?", (table.id,))
    db.executemany(
        "INSERT INTO due VALUES (?, ?, ?)",
        [(table.id, name, at.timestamp()) for name, at in table.due.items()],
    )


def outages_since(db: sqlite3.Connection, table: Table) -> list[Outage]:
    """Those that the table has not made up for, which from now on it has."""
    outages = []
    for number, began, ended in db.execute(
        "SELECT id, began, ended FROM outages "
        "WHERE id > ? AND coalesce(guild_id = ?, 1) ORDER BY id",
        (table.last_outage, table.guild_id),
    ):
        outages.append(Outage(moment(began), moment(ended)))
        table.last_outage = number
    return outages


def void_events(db: sqlite3.Connection, table: Table, first: int) -> None:
    db.execute(
        "UPDATE OR REPLACE events SET voided = ? WHERE table_id = ? AND voided = 0 AND number >= ?",
        (table.revision, table.id, first),
    )


def add_events(db: sqlite3.Connection, table_id: int, events: Sequence[EventRow]) -> None:
    db.executemany(
        "INSERT INTO events VALUES (?, 0, ?, ?, ?)", [(table_id, *event) for event in events]
    )


def events(db: sqlite3.Connection, table_id: int, first: int = 0) -> list[EventRow]:
    """The history that stands, from number `first` on."""
    return unpack_events(packed_events(db, table_id, first))


def packed_events(db: sqlite3.Connection, table_id: int, first: int) -> str:
    """In one row, since this thread must queue for the interpreter again after each."""
    [packed] = db.execute(
        "SELECT json_group_array(json_array(number, turn, hex(body))) FROM events "
        "WHERE table_id = ? AND voided = 0 AND number >= ?",
        (table_id, first),
    ).fetchone()
    return str(packed)


def unpack_events(packed: str) -> list[EventRow]:
    return sorted(EventRow(n, turn, bytes.fromhex(body)) for n, turn, body in json.loads(packed))

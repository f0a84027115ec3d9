"""Since when a table has been over or stuck, and since when a server has been without the bot."""

import sqlite3
from collections.abc import Collection
from datetime import datetime
from typing import Final, NamedTuple

from data.store.rows import IS_OPEN
from data.store.table import moment

#: Nothing will happen at it by itself: its channel takes no messages, it is paused for good, or
#: it has no deadlines and waits on somebody who is silent.
_STUCK: Final = f"""SELECT id FROM tables WHERE {IS_OPEN} AND kind NOT IN ('queue', 'season') AND (
    id IN (SELECT table_id FROM outbox WHERE not_before IS NULL)
    OR status != 'lobby'
        AND NOT EXISTS (SELECT 1 FROM due WHERE table_id = id AND name != 'reminder'))"""
_ABSENT: Final = "absent:"


class StuckTable(NamedTuple):
    id: int
    guild_id: int
    since: datetime
    channel_deleted: bool
    ends_at: datetime | None  # once its people have been warned


def note_closings(db: sqlite3.Connection, now: datetime) -> None:
    query = f"INSERT OR IGNORE INTO closings SELECT id, ? FROM tables WHERE NOT {IS_OPEN}"
    db.execute(query, (now.timestamp(),))
    # A server's queue opens again whenever somebody joins it.
    db.execute(f"DELETE FROM closings WHERE table_id IN (SELECT id FROM tables WHERE {IS_OPEN})")


def delete_closed(db: sqlite3.Connection, before: datetime, most: int) -> int:
    query = f"""DELETE FROM tables WHERE id IN (
        SELECT id FROM closings JOIN tables ON id = table_id WHERE at <= ? AND NOT {IS_OPEN} LIMIT ?
    )"""
    return db.execute(query, (before.timestamp(), most)).rowcount


def note_deleted_channel(db: sqlite3.Connection, table_id: int, now: datetime) -> None:
    query = """INSERT INTO stuck_tables SELECT id, ?, 1, NULL FROM tables WHERE id = ?
        ON CONFLICT DO UPDATE SET channel_deleted = 1"""
    db.execute(query, (now.timestamp(), table_id))


def note_stuck(db: sqlite3.Connection, now: datetime) -> None:
    db.execute(f"DELETE FROM stuck_tables WHERE NOT channel_deleted AND table_id NOT IN ({_STUCK})")
    query = f"INSERT OR IGNORE INTO stuck_tables SELECT id, ?, 0, NULL FROM ({_STUCK})"
    db.execute(query, (now.timestamp(),))


def skip_undeliverable(db: sqlite3.Connection, now: datetime) -> bool:
    """Drop the message that a closed table's deleted channel refused. The next may go elsewhere."""
    parked = f"""not_before IS NULL AND table_id IN (
        SELECT id FROM stuck_tables JOIN tables ON id = table_id WHERE NOT {IS_OPEN})"""
    first = f"SELECT min(id) FROM outbox WHERE {parked} GROUP BY table_id"
    dropped = db.execute(f"DELETE FROM outbox WHERE id IN ({first})").rowcount
    db.execute(f"UPDATE outbox SET not_before = ? WHERE {parked}", (now.timestamp(),))
    return dropped > 0


def stuck(db: sqlite3.Connection, table_id: int | None = None) -> list[StuckTable]:
    query = f"""SELECT id, guild_id, since, channel_deleted, ends_at
        FROM stuck_tables CROSS JOIN tables ON id = table_id
        WHERE {IS_OPEN} AND table_id = coalesce(?, table_id)"""
    return [
        StuckTable(number, guild_id, moment(since), bool(deleted), ends and moment(ends))
        for number, guild_id, since, deleted, ends in db.execute(query, (table_id,))
    ]


def note_warned(db: sqlite3.Connection, table_id: int, ends_at: datetime) -> None:
    query = "UPDATE stuck_tables SET ends_at = ? WHERE table_id = ?"
    db.execute(query, (ends_at.timestamp(), table_id))


def count_afresh(db: sqlite3.Connection, table_id: int) -> None:
    db.execute("DELETE FROM stuck_tables WHERE table_id = ? AND NOT channel_deleted", (table_id,))


def note_absent(
    db: sqlite3.Connection, missing: Collection[int], now: datetime
) -> dict[int, datetime]:
    """The bot is off these servers, and on any other. Returns since when."""
    found = db.execute("SELECT name, value FROM facts WHERE name GLOB ?", (_ABSENT + "*",))
    known = {int(name.removeprefix(_ABSENT)): moment(float(at)) for name, at in found}
    since = {guild_id: known.get(guild_id, now) for guild_id in missing}
    if since != known:
        db.execute("DELETE FROM facts WHERE name GLOB ?", (_ABSENT + "*",))
        rows = [(f"{_ABSENT}{guild_id}", at.timestamp()) for guild_id, at in since.items()]
        db.executemany("INSERT INTO facts VALUES (?, ?)", rows)
    return since


def oldest_messages(
    db: sqlite3.Connection, guilds: Collection[int], most: int
) -> list[tuple[int, int]]:
    """That the bot has posted on these servers: their channels' ids, and their own."""
    query = """SELECT channel_id, min(message_id) FROM messages JOIN tables ON id = table_id
        WHERE guild_id IN (SELECT value FROM json_each(?)) GROUP BY channel_id ORDER BY 2 LIMIT ?"""
    return db.execute(query, (str(list(guilds)), most)).fetchall()

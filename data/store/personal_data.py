"""Finds and deletes what is stored about a person or a server.

It goes by the columns `user_id`, `guild_id` and `name`, so a new SQL table needs no code here.
"""

import sqlite3
from collections.abc import Collection, Iterable
from datetime import datetime
from hashlib import blake2b

from data.store.errors import DeniedError
from data.store.table import Kind


def holders_of(db: sqlite3.Connection, column: str) -> list[str]:
    """The SQL tables that have this column."""
    query = """SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
        WHERE t.type = 'table' AND c.name = ? ORDER BY t.name"""
    return [name for (name,) in db.execute(query, (column,))]


def rows_about(db: sqlite3.Connection, user_id: int) -> dict[str, int]:
    """How many rows each SQL table has on a person."""
    return {
        holder: db.execute(
            f"SELECT count(*) FROM {holder} WHERE user_id = ?", (user_id,)
        ).fetchone()[0]
        for holder in holders_of(db, "user_id")
    }


def kinds_knowing(db: sqlite3.Connection, user_id: int) -> dict[Kind, int]:
    """How many tables of each kind know a person."""
    query = """SELECT kind, count(*) FROM members JOIN tables ON id = table_id
        WHERE user_id = ? GROUP BY kind"""
    return dict(db.execute(query, (user_id,)))


def names_in_rows(db: sqlite3.Connection, user_id: int) -> set[str]:
    return {
        name
        for holder in {*holders_of(db, "user_id")} & {*holders_of(db, "name")}
        for (name,) in db.execute(f"SELECT name FROM {holder} WHERE user_id = ?", (user_id,))
    }


def delete_rows_about(db: sqlite3.Connection, user_id: int) -> None:
    """A row of `members` is left to its kind, since it says that the save still knows them."""
    for holder in {*holders_of(db, "user_id")} - {"members"}:
        db.execute(f"DELETE FROM {holder} WHERE user_id = ?", (user_id,))
    db.execute("UPDATE tables SET host_id = 0 WHERE host_id = ?", (user_id,))


def bar_return(db: sqlite3.Connection, user_id: int, kinds: Collection[Kind]) -> None:
    """Mark the tables under way, at which an erased person could otherwise pass for a newcomer."""
    query = """SELECT id, kind FROM members JOIN tables ON id = table_id
        WHERE user_id = ? AND status IN ('running', 'paused')"""
    db.executemany(
        "INSERT OR IGNORE INTO erased_marks VALUES (?, ?)",
        [(t, _mark(t, user_id)) for t, kind in db.execute(query, (user_id,)) if kind in kinds],
    )


def check_newcomers(db: sqlite3.Connection, table_id: int, newcomers: Iterable[int]) -> None:
    query = "SELECT 1 FROM erased_marks WHERE table_id = ? AND mark = ?"
    for user_id in newcomers:
        if db.execute(query, (table_id, _mark(table_id, user_id))).fetchone():
            raise DeniedError("erased_here")


def note_withdrawal(db: sqlite3.Connection, guild_id: int, season: str, user_id: int) -> None:
    row = (guild_id, season, _mark(guild_id, user_id))
    db.execute("INSERT OR IGNORE INTO withdrawals VALUES (?, ?, ?)", row)


def has_withdrawn(db: sqlite3.Connection, guild_id: int, season: str, user_id: int) -> bool:
    query = "SELECT 1 FROM withdrawals WHERE (guild_id, season, mark) = (?, ?, ?)"
    return bool(db.execute(query, (guild_id, season, _mark(guild_id, user_id))).fetchone())


def forget_old_withdrawals(db: sqlite3.Connection, quarter: str, now: datetime) -> None:
    running = "SELECT CAST(id AS TEXT) FROM seasons WHERE ends IS NULL OR ends > ?"
    query = f"DELETE FROM withdrawals WHERE season != ? AND season NOT IN ({running})"
    db.execute(query, (quarter, now.timestamp()))


def _mark(place_id: int, user_id: int) -> bytes:
    """Enough to tell one person from the rest of a server, too short to give back their id."""
    return blake2b(f"{place_id}:{user_id}".encode(), digest_size=3).digest()


def people_known(db: sqlite3.Connection) -> set[int]:
    query = "".join(f" UNION SELECT user_id FROM {one}" for one in holders_of(db, "user_id"))
    return {user_id for (user_id,) in db.execute(f"SELECT host_id FROM tables{query}") if user_id}


def servers_known(db: sqlite3.Connection) -> set[int]:
    query = " UNION ".join(f"SELECT guild_id FROM {one}" for one in holders_of(db, "guild_id"))
    settings = """SELECT CAST(substr(name, instr(name, ':') + 1) AS INTEGER) FROM facts
        WHERE name GLOB '*:[0-9]*'"""
    return {guild_id for (guild_id,) in db.execute(f"{query} UNION {settings}") if guild_id}


def forget_server(db: sqlite3.Connection, guild_id: int) -> dict[str, int]:
    """Returns how many rows went from each SQL table, not counting those that hang on a table.

    The preferences and practice games of people who are known from nowhere else go too.
    """
    by_user, by_server = holders_of(db, "user_id"), holders_of(db, "guild_id")
    query = "SELECT user_id FROM members JOIN tables ON id = table_id WHERE guild_id = :server"
    for holder in {*by_user} & {*by_server}:
        query += f" UNION SELECT user_id FROM {holder} WHERE guild_id = :server"
    people = db.execute(query, {"server": guild_id}).fetchall()
    deleted = {
        holder: db.execute(f"DELETE FROM {holder} WHERE guild_id = ?", (guild_id,)).rowcount
        for holder in by_server
    }
    deleted["facts"] = db.execute(
        "DELETE FROM facts WHERE name LIKE ?", (f"%:{guild_id}",)
    ).rowcount
    personal = ("preferences", "lessons")
    unknown = "".join(
        f" AND NOT EXISTS (SELECT 1 FROM {holder} WHERE user_id = ?1)"
        for holder in by_user
        if holder not in personal
    )
    for holder in personal:
        gone = db.executemany(f"DELETE FROM {holder} WHERE user_id = ?1{unknown}", people)
        deleted[holder] = max(gone.rowcount, 0)
    return deleted

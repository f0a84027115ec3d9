"""What each seat of a finished board game scored, for `/stats`. The rows go with their game."""

import sqlite3


def save(
    db: sqlite3.Connection,
    table_id: int,
    seat: int,
    guild_id: int,
    user_id: int | None,
    body: bytes,
) -> None:
    row = (table_id, seat, guild_id, user_id, body)
    db.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?)", row)


def set_wounds(db: sqlite3.Connection, table_id: int, wounds: dict[int, int]) -> None:
    db.executemany(
        "UPDATE results SET body = CAST(json_set(CAST(body AS TEXT), '$.wounds', ?) AS BLOB) "
        "WHERE table_id = ? AND seat = ?",
        [(lp, table_id, seat) for seat, lp in wounds.items()],
    )


def of_people(
    db: sqlite3.Connection, guild_id: int | None, user_id: int | None
) -> tuple[list[tuple[int, int, bytes]], list[tuple[int, int, int | None]]]:
    """By game and person: the results, and the places of everybody who played. None means all."""
    keys = {"guild_id": guild_id, "user_id": user_id}
    where = "".join(f" AND {name} = :{name}" for name, value in keys.items() if value is not None)
    query = "SELECT table_id, user_id, {} WHERE user_id NOTNULL" + where
    return (
        db.execute(query.format("body FROM results"), keys).fetchall(),
        db.execute(query.format("place FROM placings"), keys).fetchall(),
    )


def disown(db: sqlite3.Connection, user_id: int) -> None:
    db.execute("UPDATE results SET user_id = NULL WHERE user_id = ?", (user_id,))


def any_to_rate(db: sqlite3.Connection) -> bool:
    query = "SELECT 1 FROM games_to_rate UNION SELECT 1 FROM facts WHERE name = 'rate_again'"
    return db.execute(query).fetchone() is not None


def take_unrated(db: sqlite3.Connection) -> list[int]:
    """The games that finished before there were ratings. Each is given once."""
    found = [table_id for (table_id,) in db.execute("SELECT table_id FROM games_to_rate")]
    db.executemany("DELETE FROM games_to_rate WHERE table_id = ?", zip(found))
    return found

"""The rows that go into an export beside a game's record, save and events."""

import sqlite3
import zlib
from collections.abc import Collection
from typing import Annotated, Final

from msgspec import Meta, Struct

#: Of one frame or decision, which is a hundredth of this. More could only exhaust the memory.
_MOST_UNPACKED: Final = 2**21

Id = Annotated[int, Meta(ge=0, le=2**63 - 1)]


class AttachedRows(Struct, frozen=True, kw_only=True):
    """Each row is as its SQL table has it, without the game's id."""

    replay_frames: tuple[tuple[Id, bytes], ...] = ()
    decisions: tuple[tuple[Id, Id, str, bytes], ...] = ()
    erased_marks: tuple[tuple[bytes], ...] = ()


def read(db: sqlite3.Connection, table_id: int, *, reviews: bool) -> AttachedRows:
    """The database may be an older release's backup, which lacks these tables."""
    present = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    wanted = present & {*AttachedRows.__struct_fields__} - (set() if reviews else {"decisions"})
    query = "SELECT * FROM {} WHERE table_id = ? ORDER BY 2"
    return AttachedRows(
        **{
            name: tuple(row[1:] for row in db.execute(query.format(name), (table_id,)))
            for name in wanted
        }
    )


def write(db: sqlite3.Connection, table_id: int, attached: AttachedRows) -> None:
    for name in AttachedRows.__struct_fields__:
        for row in getattr(attached, name):
            places = ", ?" * len(row)
            db.execute(f"INSERT OR IGNORE INTO {name} VALUES (?{places})", (table_id, *row))


def is_sound(attached: AttachedRows, people: Collection[int]) -> bool:
    """Whether it names only people of the game, who can erase it, and unpacks to a sane size."""
    frames = [body for _, body in sorted(attached.replay_frames)]
    try:
        first = _unpack(frames[0]) if frames else b""
        for body in frames[1:]:
            _unpack(body, first)
        for *_, body in attached.decisions:
            _unpack(body)
    except zlib.error:
        return False
    return all(user_id in people for _, user_id, *_ in attached.decisions)


def _unpack(body: bytes, dictionary: bytes = b"") -> bytes:
    unpacker = zlib.decompressobj(zdict=dictionary)
    data = unpacker.decompress(body, _MOST_UNPACKED)
    if not unpacker.eof:
        raise zlib.error("too large, or cut short")
    return data

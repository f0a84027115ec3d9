"""The rows that go into an export beside a game's record, save and events."""

import sqlite3
import zlib
from collections.abc import Collection
from typing import Annotated, Any, Final

from msgspec import Meta, Struct

from data.store.queries import archive

#: Of one frame or decision, which is a hundredth of this. More could only exhaust the memory.
_MOST_UNPACKED: Final = 2**21

Id = Annotated[int, Meta(ge=0, le=2**63 - 1)]


class AttachedRows(Struct, frozen=True, kw_only=True):
    """Each row is as its SQL table has it, without the game's id."""

    replay_frames: tuple[tuple[Id, bytes], ...] = ()
    decisions: tuple[tuple[Id, Id, str, bytes], ...] = ()
    erased_marks: tuple[tuple[bytes], ...] = ()


def read(db: sqlite3.Connection, table_id: int, *, reviews: bool) -> AttachedRows:
    wanted = {*AttachedRows.__struct_fields__} - (set() if reviews else {"decisions"})
    found: dict[str, Any] = {name: archive.attached(db, name, table_id) for name in wanted}
    return AttachedRows(**found)


def write(db: sqlite3.Connection, table_id: int, attached: AttachedRows) -> None:
    for name in AttachedRows.__struct_fields__:
        for row in getattr(attached, name):
            archive.attach(db, name, table_id, row)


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

"""Each game keeps the content it began with, which is stored once under its hash."""

import sqlite3
from functools import cached_property
from hashlib import sha256
from typing import Final, NamedTuple

import msgspec

from data.store.errors import DeniedError
from engine.content import Content

_EDITIONS_KEPT: Final = 8


class Edition(NamedTuple):
    hash: str
    body: bytes
    content: Content

    @classmethod
    def read(cls, body: bytes) -> "Edition":
        return cls(sha256(body).hexdigest(), body, msgspec.json.decode(body, type=Content))

    def store(self, db: sqlite3.Connection) -> None:
        db.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", (self.hash, self.body))


class Contents:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._older: dict[str, Edition] = {}

    @cached_property
    def current(self) -> Edition:
        """What new games begin with."""
        body = msgspec.json.encode(self._content)
        return Edition(sha256(body).hexdigest(), body, self._content)

    def get(self, db: sqlite3.Connection, digest: str) -> Edition:
        if digest == self.current.hash:
            return self.current
        edition = self._older.pop(digest) if digest in self._older else load_edition(db, digest)
        self._older[digest] = edition
        if len(self._older) > _EDITIONS_KEPT:
            del self._older[next(iter(self._older))]
        return edition


def load_edition(db: sqlite3.Connection, digest: str) -> Edition:
    row = db.execute("SELECT body FROM contents WHERE hash = ?", (digest,)).fetchone()
    try:
        return Edition.read(row[0])
    except (msgspec.DecodeError, UnicodeDecodeError, TypeError):
        raise DeniedError("unreadable") from None

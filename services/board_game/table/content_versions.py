"""Each game keeps the content it began with, which is stored once under its hash."""

import sqlite3
from functools import cached_property
from hashlib import sha256
from typing import Final, NamedTuple

import msgspec
from cachetools import LRUCache

from data.store.errors import DeniedError
from data.store.queries import archive
from engine.box.content import Content

_VERSIONS_KEPT: Final = 8


class ContentVersion(NamedTuple):
    hash: str
    body: bytes
    content: Content

    @classmethod
    def read(cls, body: bytes) -> "ContentVersion":
        return cls(sha256(body).hexdigest(), body, msgspec.json.decode(body, type=Content))

    def store(self, db: sqlite3.Connection) -> None:
        archive.save_content(db, self.hash, self.body)


class ContentVersions:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._older: LRUCache[str, ContentVersion] = LRUCache(_VERSIONS_KEPT)

    @cached_property
    def current(self) -> ContentVersion:
        """The content of new games."""
        body = msgspec.json.encode(self._content)
        return ContentVersion(sha256(body).hexdigest(), body, self._content)

    def get(self, db: sqlite3.Connection, digest: str) -> ContentVersion:
        if digest == self.current.hash:
            return self.current
        if digest not in self._older:
            self._older[digest] = load_edition(db, digest)
        return self._older[digest]


def load_edition(db: sqlite3.Connection, digest: str) -> ContentVersion:
    try:
        return ContentVersion.read(archive.content(db, digest))
    except (msgspec.DecodeError, UnicodeDecodeError, TypeError):
        raise DeniedError("unreadable") from None

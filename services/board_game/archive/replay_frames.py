"""Stores the public view as each turn begins, so that a replay never has to run the rules."""

import sqlite3
import zlib
from typing import Final

import msgspec

from data.store.queries import archive
from engine.core.views import PublicView
from services.board_game.archive.rewind import rewind
from services.board_game.table.open_game import OpenGame, read_events

#: For all of a game's frames. With SQLite's own overhead, they stay under 100 KB.
MAX_FRAME_BYTES: Final = 64_000

_decode = msgspec.json.Decoder(PublicView).decode


def keep_frame(game: OpenGame) -> None:
    """Part of `reconcile`. The final position needs no frame: it is in the save."""
    if game.played and game.table.turn > game.edit.before.turn and not game.match.over:
        # The new turn has begun by itself: the train has moved on, and income may have been paid.
        opening = read_events(row for row in game.recent if row.turn == game.table.turn)
        view = rewind(game.match.content, game.match.public_view(), opening)
        game.edit.also(write_frame, game.table.id, view)


def write_frame(db: sqlite3.Connection, table_id: int, view: PublicView) -> None:
    """Most of a view never changes, so the first frame is the others' compression dictionary."""
    stored = archive.frames(db, table_id)
    archive.drop_frames(db, table_id, (turn for turn, _ in stored if turn >= view.turn))
    frames = [frame for frame in stored if frame[0] < view.turn]
    packer = zlib.compressobj(9, zdict=zlib.decompress(frames[0][1]) if frames else b"")
    body = packer.compress(msgspec.json.encode(view)) + packer.flush()
    if len(body) + sum(len(other) for _, other in frames) > MAX_FRAME_BYTES:
        # A replay works out the turns between two frames from the events.
        archive.drop_frames(db, table_id, (turn for turn, _ in frames[1::2]))
    archive.attach(db, "replay_frames", table_id, (view.turn, body))


def read_frames(db: sqlite3.Connection, table_id: int) -> list[PublicView]:
    """Oldest first. Damaged frames count as none, and the replay makes do with the events."""
    bodies = [body for _, body in archive.frames(db, table_id)]
    try:
        first = zlib.decompress(bodies[0]) if bodies else b""
        return [_decode(zlib.decompressobj(zdict=first).decompress(body)) for body in bodies]
    except (zlib.error, msgspec.DecodeError):
        return []

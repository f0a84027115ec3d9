"""One whole game as a file, secrets included."""

import json
import sqlite3
from datetime import datetime
from hashlib import sha256
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct

from data.store import rows
from data.store.table import Status, Table
from data.text_files import decode
from engine.core.events import Event
from services.board_game.archive import attached_rows
from services.board_game.archive.attached_rows import AttachedRows, Id
from services.board_game.table.content_versions import load_edition
from services.board_game.table.open_game import read_events
from services.board_game.table.record import GameRecord, read_record, upgraded

FORMAT: Final = "anteup-game"
#: Raise it whenever an older release would drop or misread something. It then refuses the file.
VERSION: Final = 3
MAX_BYTES: Final = 16 * 2**20
MAX_DEPTH: Final = 32

#: Those that an `ExportedGame` and its `Table` have alike.
TABLE_FIELDS: Final = (
    "id", "guild_id", "channel_id", "host_id", "language", "status", "turn", "created_at", "save",
)  # fmt: skip
Moment = Annotated[datetime, Meta(tz=True)]


class ArchiveError(Exception):
    """The message completes "Cannot import FILE: …"."""


class ExportedGame(Struct, frozen=True, kw_only=True):
    id: Id
    guild_id: Id
    channel_id: Id
    host_id: Id
    language: str
    status: Status
    turn: Id
    created_at: Moment
    record: GameRecord
    events: list[tuple[Id, Event]]  # each with its turn
    save: bytes
    content: str  # JSON in a string: its hash depends on every byte
    attached: AttachedRows = AttachedRows()  # since version 2


class Archive(Struct, frozen=True, kw_only=True):
    format: Literal["anteup-game"] = FORMAT
    version: int = VERSION
    checksum: str  # of `game`, however an editor has laid it out
    game: ExportedGame


def write(db: sqlite3.Connection, table: Table, *, reviews: bool = False) -> bytes:
    """Raises `DeniedError` if the game is unreadable. `reviews` are for no player to pass on."""
    record = read_record(table.state)
    for chair in record.chairs:  # a game that is put back starts its clocks afresh
        chair.clock.wait = chair.clock.countdown = None
    history = rows.events(db, table.id)
    game = ExportedGame(
        **{name: getattr(table, name) for name in TABLE_FIELDS},
        record=record,
        events=[(row.turn, e) for row, e in zip(history, read_events(history), strict=True)],
        content=load_edition(db, record.content).body.decode() if record.content else "",
        attached=attached_rows.read(db, table.id, reviews=reviews),
    )
    archive = Archive(checksum=checksum(json.loads(msgspec.json.encode(game))), game=game)
    return msgspec.json.format(msgspec.json.encode(archive), indent=1) + b"\n"


def read(data: bytes) -> ExportedGame:
    """Raises `ArchiveError`."""
    tree = _parse(_text(data))
    if not isinstance(tree, dict) or tree.get("format") != FORMAT:
        if isinstance(tree, dict) and tree.get("format") == "anteup-history":
            raise ArchiveError("it holds only a game's public history, not the game itself")
        raise ArchiveError("it is not a game exported by Ante Up")
    version = tree.get("version")
    if isinstance(version, int) and version > VERSION:
        raise ArchiveError(f"it comes from a newer release (format {version}); upgrade first")
    try:
        game = msgspec.convert(tree, Archive).game
        record = msgspec.convert(upgraded(tree["game"]["record"]), GameRecord)
    except msgspec.ValidationError as error:
        raise ArchiveError(f"it is damaged: {str(error)[:300]}") from None
    except UnicodeError:
        raise ArchiveError("it is damaged: it holds half a character") from None
    if tree["checksum"] != checksum(tree["game"]):
        raise ArchiveError("it is damaged or has been edited: its checksum does not match")
    return msgspec.structs.replace(game, record=record)


def checksum(tree: object) -> str:
    return sha256(json.dumps(tree, sort_keys=True).encode()).hexdigest()


def _text(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise ArchiveError(f"it is too large: no game comes near {MAX_BYTES >> 20} MB")
    try:
        text = decode(data)
    except UnicodeError:
        raise ArchiveError("it is not UTF-8 text; save it as UTF-8") from None
    if not text.strip():
        raise ArchiveError("it is empty")
    return text


def _parse(text: str) -> object:
    too_deep = ArchiveError(f"it is nested too deeply: no game has more than {MAX_DEPTH} levels")
    try:
        tree = json.loads(text)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        raise ArchiveError(
            f"it is damaged or cut short: not JSON at line {error.lineno}, column {error.colno}"
        ) from None
    except ValueError:
        raise ArchiveError("it is damaged: it holds an absurdly long number") from None
    level = [tree]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for node in level
            if isinstance(node, dict | list)
            for child in (node.values() if isinstance(node, dict) else node)
        ]
    if level:
        raise too_deep
    return tree

"""A board game's rows as they are read. Decoding them is left to whichever process plays it."""

import sqlite3
from typing import Final, NamedTuple

import msgspec
from msgspec import Struct

from data.store import preferences, rows
from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.preferences import Preferences
from services.board_game.clocks import deadlines
from services.board_game.table.content_versions import ContentVersion, ContentVersions
from services.board_game.table.open_game import OpenGame
from services.board_game.table.record import read_record

#: How far back "since you last acted" goes.
RECAP_EVENTS: Final = 300


class _Panel(Struct):
    seen: int = 0


class _Chair(Struct):
    user_id: int | None = None
    panel: _Panel | None = None  # format 1 has none, and so gets the whole recap


class _Gist(Struct):
    """The part of a `GameRecord` that says what else to read."""

    chairs: list[_Chair]
    content: str = ""
    events: int = 0
    told: int = 0


_decode_gist: Final = msgspec.json.Decoder(_Gist).decode


class GameRows(NamedTuple):
    edit: Edit
    preferences: dict[int, Preferences] = {}
    edition: ContentVersion | None = None
    events: str = "[]"  # packed

    def game(self) -> OpenGame:
        """Without its match."""
        game = OpenGame(self.edit, read_record(self.edit.table.state))
        for outage in self.edit.outages:
            deadlines.make_up_for(game, outage)
        game.preferences, game.edition = dict(self.preferences), self.edition
        game.recent = rows.unpack_events(self.events)
        return game


def read_rows(
    db: sqlite3.Connection, edit: Edit, contents: ContentVersions, user_id: int | None
) -> GameRows:
    """With the events that the channel or this person has yet to see."""
    table = edit.table
    try:
        gist = _decode_gist(table.state)
    except (msgspec.DecodeError, UnicodeDecodeError, TypeError):
        raise DeniedError("unreadable") from None
    wishes = preferences.load(db, table.members | {user_id or 0})
    if not gist.content:
        return GameRows(edit, wishes)
    own = [chair.panel or _Panel() for chair in gist.chairs if user_id and chair.user_id == user_id]
    first = min(gist.told, max(own[0].seen if own else gist.events, gist.events - RECAP_EVENTS))
    events = rows.packed_events(db, table.id, first)
    return GameRows(edit, wishes, contents.get(db, gist.content), events)

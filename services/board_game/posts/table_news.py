"""Messages about a table rather than its play: the card, invitations and calls to the host."""

from datetime import timedelta
from typing import Final
from zlib import crc32

import msgspec
from msgspec import Struct

from data.store.edit import Edit
from engine.options import MIN_PLAYERS
from services.board_game.table.open_game import OpenGame
from services.board_game.table.snapshots import GameInfo
from services.board_game.table.table_setup import NewsCode

#: The outbox keys that tell these messages from a game's others.
CARD_KEY: Final = "card"
NEWS_KEY: Final = "table-news"
#: The host hears this long before an unstarted lobby closes.
CLOSING_WARNING: Final = timedelta(days=1)


class TableNews(Struct, frozen=True, omit_defaults=True):
    """The message is written when it is sent, from the game as it is then."""

    code: NewsCode
    people: tuple[int, ...] = ()  # to ping, where that is not the host


decode_news: Final = msgspec.json.Decoder(TableNews).decode


def owe_news(game: OpenGame, code: NewsCode, *people: int) -> None:
    game.edit.owe(msgspec.json.encode(TableNews(code, people)), key=NEWS_KEY)


def owe_card(edit: Edit) -> None:
    edit.owe(b"", key=CARD_KEY, fleeting=True)


def guests_awaited(game: GameInfo) -> list[int]:
    """Invited people who have not taken a seat."""
    return [user for user in game.invited or () if game.seat_of(user) is None]


def is_complete(game: GameInfo) -> bool:
    """Whether a lobby has nobody left to wait for, and could start."""
    all_came = game.invited is not None and not guests_awaited(game)
    return len(game.seats) >= (MIN_PLAYERS if all_came else game.setup.size)


def keep_up(game: OpenGame) -> None:
    """Part of `reconcile`, after the other due times are set."""
    _warn_of_closing(game)
    if game.record.setup.parent_id is not None:
        if game.table.turn != game.edit.before.turn:
            game.record.announced.round = game.match.public_view().round
        shown = crc32(msgspec.json.encode(_on_card(game)))
        if shown != game.record.announced.card:
            game.record.announced.card = shown
            owe_card(game.edit)


def _warn_of_closing(game: OpenGame) -> None:
    record = game.record
    if game.table.status != "lobby" or record.closes_at is None or record.announced.closing:
        return
    at = record.closes_at - CLOSING_WARNING
    if at > game.now:
        game.table.due["closing"] = at
    else:
        record.announced.closing = True
        owe_news(game, "closing")


def _on_card(game: OpenGame) -> object:
    """The round and not the turn, since Discord rations edits to old messages."""
    table, record = game.table, game.record
    return (
        (table.status, table.host_id, table.language, record.announced.round),
        (record.setup, record.options.target, record.pace, record.invited is None),
        [chair.name for chair in game.chairs],
    )

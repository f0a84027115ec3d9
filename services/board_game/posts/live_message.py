"""At live pace, the turn message follows the active player's moves as they become final."""

from datetime import timedelta
from typing import Final

from msgspec.structs import replace

from engine.core.events import Revealing
from services.board_game.posts.messages import TURN_KEY, Progress, encode_post
from services.board_game.table.open_game import OpenGame

#: Between two edits. Discord allows a channel five in five seconds.
SPACING: Final = timedelta(seconds=2)


def follow(game: OpenGame) -> None:
    """A move is final once it has uncovered something, since undo stops there.

    Only what the whole table saw counts, or the time of an edit could betray a hand.
    """
    record = game.record
    if (shown := record.progress) is None:
        return
    news = game.events_from(max(shown.final, record.told))
    if any(isinstance(event, Revealing) for event in news):
        record.progress = replace(shown, final=record.events)
        payload, at = encode_post(record.progress), game.now + SPACING
        game.edit.owe(payload, key=TURN_KEY, not_before=at, fleeting=True)


def make_way(game: OpenGame, *, new_turn: bool) -> None:
    """Before a report, whose ping must not queue behind an edit that is put off.

    A new turn message tells in full what the old one has followed, so that comes off again.
    """
    record, shown = game.record, game.record.progress
    if shown and shown.final > shown.end:
        last = replace(shown, final=shown.end) if new_turn else shown
        game.edit.owe(encode_post(last), key=TURN_KEY)
    if new_turn:
        watched = record.pace == "live" and game.match.active is not None
        record.progress = Progress(record.told, record.events, record.events) if watched else None

"""A game turn by turn, from its stored frames and public events. The rules are never run."""

import sqlite3
from bisect import bisect_left
from typing import NamedTuple

from msgspec.structs import replace

from data.store import rows
from engine.box.content import Content
from engine.core import events as ev
from engine.core.views import PublicView
from services.board_game.archive.replay_frames import read_frames
from services.board_game.archive.rewind import rewind, without_unknowns
from services.board_game.table.open_game import read_events
from services.board_game.table.snapshots import GameInfo


class ReplayTurn(NamedTuple):
    """One turn, or with turn 0 the setting up."""

    turn: int
    view: PublicView  # as the turn left the board; `active` is whoever played it
    events: list[ev.PublicEvent]
    exact: bool  # False if the view was worked out from events, which leave some things out


class Replay(NamedTuple):
    game: GameInfo
    content: Content
    steps: list[ReplayTurn]  # never empty


def read_steps(
    db: sqlite3.Connection, table_id: int, content: Content, now: PublicView
) -> list[ReplayTurn]:
    """`now` is the game's present position, and stands for the last step."""
    turns: dict[int, list[ev.PublicEvent]] = {0: []}
    history = rows.events(db, table_id)
    for row, event in zip(history, read_events(history), strict=True):
        if not isinstance(event, ev.Secret) and row.turn <= now.turn:
            turns.setdefault(row.turn, []).append(event)
    frames = {frame.turn: frame for frame in read_frames(db, table_id)}
    numbers = sorted(turns)
    steps, view, exact = [], now, True
    for turn in reversed(numbers):
        steps.append(ReplayTurn(turn, _as_left_by(view, turn, turns[turn]), turns[turn], exact))
        exact = turn in frames
        view = frames.get(turn) or without_unknowns(rewind(content, view, turns[turn]))
    return steps[::-1]


def step_at(steps: list[ReplayTurn], turn: int) -> int:
    """The index of that turn, or of the nearest one."""
    return min(bisect_left(steps, turn, key=lambda step: step.turn), len(steps) - 1)


def _as_left_by(view: PublicView, turn: int, events: list[ev.PublicEvent]) -> PublicView:
    began = next((event for event in events if isinstance(event, ev.TurnBegan)), None)
    return replace(
        view,
        turn=turn,
        round=began.round if began else 0,
        active=began.seat if began and began.seat >= 0 and not view.scores else None,
        moves=tuple(event for event in events if isinstance(event, ev.Moved)),
        waiting=(),
    )

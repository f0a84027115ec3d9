"""Decides when somebody is pinged or reminded, and when the channel gets a report."""

from datetime import datetime, timedelta
from typing import Final, Literal

from data.store.preferences import MAX_REMINDER_HOURS
from engine.events import public_events
from engine.questions import Seat
from services.board_game.messages import Call, Nudge, Report
from services.board_game.open_game import OpenGame
from services.board_game.record import Chair, Wait, new_token

STEADY_REMINDERS: Final = 3  # after which each gap is twice the last
MAX_REMINDERS: Final = 10


def report(game: OpenGame) -> None:
    """Queue a report if there is news. Computer players finish first, so their turns share one."""
    record, match = game.record, game.match
    if game.computer_to_move() is not None:
        return
    waits = [(seat, chair.wait) for seat, chair in enumerate(game.chairs) if chair.wait]
    kind: Literal["draft", "turn", "result", "final"]
    if match.over:
        kind = "final"
    elif record.told_turn != match.turn:
        kind = "turn" if match.turn else "draft"
    elif not all(wait.announced for _, wait in waits) or (
        record.last_result >= record.told and not game.planned
    ):
        kind = "result"
    else:
        return
    calls, by_dm = [], []
    for seat, wait in waits:
        chair = game.chairs[seat]
        news, wait.announced = not wait.announced, True
        ping = wait.ping_owed and is_awake(game, chair)
        dm = game.preferences_of(chair).dm
        if ping:
            _pinged(game, wait)
        calls.append(_call(seat, chair, wait, ping=ping and not dm, news=news or ping))
        if ping and dm:
            by_dm.append(Nudge(call=_call(seat, chair, wait, ping=True), reminder=0, dm=True))
    events = public_events(game.events_from(record.told))
    game.post(Report(kind=kind, view=match.public_view(), events=events, calls=calls))
    for direct in by_dm:
        game.post(direct)
    record.told, record.told_turn = record.events, match.turn


def next_nudge(game: OpenGame, chair: Chair) -> datetime | None:
    """When this person's held-back ping, or their next reminder, is due."""
    wait, preferences = chair.wait, game.preferences_of(chair)
    if wait is None or not wait.announced:
        return None
    at = wait.nudged_at
    if not wait.ping_owed:
        if not preferences.reminder_hours or wait.reminders >= MAX_REMINDERS:
            return None
        hours = preferences.reminder_hours << max(0, wait.reminders - STEADY_REMINDERS + 1)
        at += timedelta(hours=min(hours, MAX_REMINDER_HOURS))
        at = max(at, preferences.snoozed_until or at)
    return game.day_of(chair).awake_from(max(at, wait.not_before or at, game.now))


def nudge(game: OpenGame) -> None:
    """Queue the pings and reminders that are due."""
    for seat, chair in enumerate(game.chairs):
        at = next_nudge(game, chair)
        if (wait := chair.wait) and at and at <= game.now:
            wait.reminders += not wait.ping_owed
            _pinged(game, wait)
            call, dm = _call(seat, chair, wait, ping=True), game.preferences_of(chair).dm
            game.post(Nudge(call=call, reminder=wait.reminders, dm=dm))


def is_awake(game: OpenGame, chair: Chair) -> bool:
    return game.day_of(chair).awake_from(game.now) == game.now


def _pinged(game: OpenGame, wait: Wait) -> None:
    wait.ping_owed, wait.nudged_at, wait.token = False, game.now, new_token()


def _call(seat: Seat, chair: Chair, wait: Wait, *, ping: bool, news: bool = True) -> Call:
    return Call(
        seat=seat,
        user_id=chair.user_id or 0,
        topic=wait.visit.topic,
        deadline=chair.deadline,
        ping=ping,
        news=news,
        token=wait.token,
    )

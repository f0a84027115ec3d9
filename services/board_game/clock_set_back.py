"""Moves a game's times back with the wall clock, so that everybody keeps the time they had."""

from datetime import datetime

from data.store.table import Outage
from services.board_game.countdown import Countdown
from services.board_game.record import GameRecord


def set_back(record: GameRecord, leap: Outage) -> None:
    def moved(at: datetime | None) -> datetime | None:
        return at and at + (leap.ended - leap.began)

    step = leap.ended - leap.began
    for chair in record.chairs:
        waits, clocks = [chair.wait], [chair.countdown]
        if withdrawn := chair.withdrawn:
            withdrawn.at += step
            waits.append(withdrawn.wait)
            clocks.append(withdrawn.countdown)
        for wait in filter(None, waits):
            wait.since, wait.nudged_at = wait.since + step, wait.nudged_at + step
            wait.not_before = moved(wait.not_before)
        for clock in filter(None, clocks):
            stood_at = clock.stopped_at or record.paused_at or leap.began
            _restart(clock, stood_at, stood_at + step)
            clock.stopped_at = moved(clock.stopped_at)
    record.closes_at, record.paused_at = moved(record.closes_at), moved(record.paused_at)
    record.turn_began = moved(record.turn_began)


def _restart(clock: Countdown, old: datetime, new: datetime) -> None:
    """Quiet hours do not move, so the deadline is counted again from what was left."""
    clock.since, clock.allowed = new, clock.left(old)
    clock.deadline = clock.day.after(new, clock.allowed)

"""Whom a slow table reminds to bet, and when."""

from collections.abc import Sequence
from datetime import datetime
from typing import Final

from data.store.preferences import Preferences
from engine.faro_night.views import NightView
from services.board_game.clocks.quiet_hours import Day
from services.faro_night import pace

#: Of the time to answer, what is left at each chance. A person gets the first that finds them up.
_LEFT: Final = (1 / 2, 1 / 4, 1 / 10)


def times(view: NightView, until: datetime) -> list[datetime]:
    if not pace.is_slow(view.options) or view.phase not in ("betting", "choice"):
        return []
    return [until - pace.full_time(view) * left for left in _LEFT]


def yet_to_answer(view: NightView) -> list[int]:
    """With those who let only the round before pass, since it is easily slept through."""
    return [
        each.id
        for each in view.standings
        if each.id > 0
        and not each.answered
        and (each.awaited or (view.phase == "betting" and each.last_played >= view.round - 2 > 0))
    ]


def is_their_time(preferences: Preferences, chances: Sequence[datetime]) -> bool:
    """Whether the last of the chances so far is the first outside quiet hours and a snooze."""
    day, snooze = Day.of(preferences), preferences.snoozed_until
    awake = [at for at in chances if day.awake_from(at) == at and not (snooze and at < snooze)]
    return bool(preferences.reminder_hours) and awake == [chances[-1]]

"""A person's days away, in which their clocks stand or a stand-in plays for them."""

from datetime import datetime, timedelta
from typing import Final

from msgspec.structs import replace

from data.store.preferences import Holiday, Preferences
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.open_game import OpenGame
from services.server.season import quarter_of

DAYS_A_QUARTER: Final = 14


def away_until(
    chosen: Preferences, now: datetime, until: datetime | None, *, stand_in: bool = False
) -> Preferences:
    """With None they are back, and keep the days that they did not use."""
    recent = [one for one in chosen.holidays if one.ends > quarter_of(now).began]
    taken = [replace(one, ends=min(one.ends, now)) for one in recent]
    if until is None:
        return replace(chosen, holidays=tuple(taken))
    wanted = replace(chosen, holidays=(*taken, Holiday(now, until, stand_in)))
    # One that spans two quarters draws on both, but is no longer for it.
    if until - now > timedelta(DAYS_A_QUARTER) or time_left(wanted, now) < timedelta():
        left = time_left(replace(chosen, holidays=tuple(taken)), now)
        raise GameDeniedError("holiday_too_long", left.days)
    return wanted


def time_left(chosen: Preferences, now: datetime) -> timedelta:
    """In this calendar quarter."""
    _, _, began, ends = quarter_of(now)
    spans = (min(one.ends, ends or one.ends) - max(one.began, began) for one in chosen.holidays)
    return timedelta(DAYS_A_QUARTER) - sum((max(s, timedelta()) for s in spans), timedelta())


def keep_up(game: OpenGame) -> None:
    """Tell the table who has gone or come back. Whoever is back and awaited is pinged."""
    for seat, chair in enumerate(game.chairs):
        holiday = game.preferences_of(chair).holiday_at(game.now) if chair.present else None
        if holiday == chair.attendance.holiday:
            continue
        chair.attendance.holiday = holiday
        if holiday:
            game.notify(
                "holiday_stand_in" if holiday.stand_in else "holiday", seat, when=holiday.ends
            )
        elif chair.present:
            game.notify("back", seat)
            if wait := chair.clock.wait:
                wait.since, wait.reminders = game.now, 0
                wait.owe_ping()

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data.store.preferences import Preferences, QuietHours
from services.board_game.clocks.quiet_hours import Day
from tests.service.saloon import ANN, START, denied, hours

NIGHT = QuietHours(time(22), time(7))
BERLIN = Day("Europe/Berlin", NIGHT)


def utc(*parts):
    return datetime(*parts, tzinfo=UTC)


@pytest.mark.parametrize(
    ("moment", "awake"),
    [
        (utc(2027, 1, 4, 20, 59), utc(2027, 1, 4, 20, 59)),
        (utc(2027, 1, 4, 21), utc(2027, 1, 5, 6)),
        (utc(2027, 1, 5, 6), utc(2027, 1, 5, 6)),
        (utc(2027, 3, 27, 21), utc(2027, 3, 28, 5)),  # the clocks go forward that night
        (utc(2027, 10, 30, 20), utc(2027, 10, 31, 6)),  # and back
    ],
)
def test_quiet_hours_end_by_the_wall_clock(moment, awake):
    assert BERLIN.awake_from(moment) == awake


def test_an_hour_that_comes_twice_is_quiet_both_times():
    day = Day("Europe/Berlin", QuietHours(time(20), time(2, 30)))
    assert day.awake_from(utc(2027, 10, 31, 0, 45)) == utc(2027, 10, 31, 1, 30)


def test_a_fixed_offset_is_a_time_zone():
    assert Day("UTC+05:30", NIGHT).awake_from(utc(2027, 1, 4, 17)) == utc(2027, 1, 5, 1, 30)


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(
    zone=st.sampled_from(["Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "UTC"]),
    day=st.sampled_from([(3, 27), (4, 2), (9, 3), (10, 2), (10, 30)]),
    begins=st.integers(5, 22),
    length=st.integers(1, 12),
    quarters=st.integers(1, 200),
)
def test_waking_time_agrees_with_watching_the_wall_clock(zone, day, begins, length, quarters):
    ends = (begins + length) % 24
    ends = ends if 5 <= ends <= 22 else (begins + 1) % 24 if begins < 22 else 5
    person = Day(zone, QuietHours(time(begins), time(ends)))
    start = moment = utc(2027, *day)
    left = quarters
    while left:
        hour = moment.astimezone(ZoneInfo(zone)).hour
        left -= (hour - begins) % 24 >= (ends - begins) % 24
        moment += timedelta(minutes=15)
    assert person.after(start, timedelta(minutes=15 * quarters)) == moment
    assert person.between(start, moment) == timedelta(minutes=15 * quarters)


@pytest.mark.parametrize(
    ("code", "chosen"),
    [
        ("quiet_too_long", {"quiet": QuietHours(time(19), time(7, 1))}),
        ("quiet_too_long", {"quiet": QuietHours(time(7), time(7))}),
        ("bad_time_zone", {"time_zone": "Mars/Olympus"}),
        ("bad_time_zone", {"time_zone": "../etc"}),
        ("bad_time_zone", {"time_zone": "UTC+99:00"}),
        ("bad_interval", {"reminder_hours": -1}),
        ("snooze_too_long", {"snoozed_until": START + hours(24 * 31)}),
    ],
)
async def test_preferences_that_make_no_sense_are_refused(saloon, tables, code, chosen):
    with denied(code):
        await tables.people.set_preferences(ANN.id, Preferences(**chosen))
    assert await saloon.store.preferences(ANN.id) == Preferences()

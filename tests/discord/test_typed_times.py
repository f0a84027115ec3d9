from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.parsing.durations import means_off, parse_length, parse_quiet_hours
from cogs.parsing.readings import TypedTimeError
from cogs.parsing.until import read_until
from cogs.parsing.zones import parse_zone, suggest_zones, zone_choices
from data.store.errors import DeniedError

NOW = datetime(2026, 1, 1, 12, tzinfo=UTC)

ZONES = {
    "Europe/Berlin": [
        "berlin", " BERLIN ", "europe/berlin", "Europe / Berlin", "Germany", "deutschland",
        "München", "muenchen", "Berlin, Germany", "Europe/Berlin (13:00)", "berlin time",
    ],
    "CET": ["CET", "cest", "MEZ", "Central European Time", "central european summer time"],
    "Europe/Vienna": ["Wien", "Österreich", "oesterreich", "Graz", "Linz"],
    "Europe/Amsterdam": ["Holland", "Niederlande"],
    "Europe/Madrid": ["Spain", "Spanien"],
    "America/Chicago": ["Texas", "CT"],
    "America/New_York": ["new york", "NewYork", "EST", "Eastern Standard Time", "ET"],
    "America/Sao_Paulo": ["São Paulo"],
    "Asia/Kolkata": ["india", "Kalkutta", "mumbai"],
    "US/Pacific": ["us/pacific"],
    "UTC": ["utc", "GMT", "UTC+0", "+00:00"],
    "UTC+02:00": ["UTC+2", "utc + 2", "GMT+02:00", "+2", "+0200", "(UTC+2)", "ＵＴＣ＋２"],
    "UTC-05:00": ["UTC-5", "UTC−5", "gmt –5"],
    "UTC+05:30": ["UTC+5:30", "+530", "utc+5.5", "UTC+5,5"],
}  # fmt: skip
QUIET = {
    "22:00-07:00": [
        "22-7", "10pm-7am", "10 PM – 7 AM", "10 p.m. to 7 a.m.", "22:00 - 07:00", "2200-0700",
        "von 22 bis 7 Uhr", "22h-7h", "10pm-7", "10-7am", "22 7", "10p-7a", "`22-7`",
        "between 10pm and 7am", "10-7", "10 Uhr abends bis 7 Uhr morgens",
    ],
    "22:30-06:15": ["22.30-6.15", "10:30pm until 6:15am", "22h30-6h15", "2230-615"],
    "00:00-08:00": ["midnight-8", "24-8", "0-8", "12-8", "12am-8am", "Mitternacht bis 8"],
    "21:00-07:00": ["9-7", "9 bis 7", "9to7"],
    "21:30-06:30": ["21:30-6:30", "9:30pm-6:30"],
    "09:00-17:00": ["9-17", "9am-5pm"],
    "01:00-09:00": ["1-9"],
    "13:00-15:00": ["1-3pm", "13-15"],
    "09:00-12:00": ["9 to noon"],
}  # fmt: skip
HOURS = {
    12: [
        "12",
        "12h",
        "12 hours",
        "every 12 hrs",
        "alle 12 Std.",
        "twice a day",
        "0.5 days",
        "zweimal täglich",
        "2x am Tag",
        "twice daily",
        "2 times a day",
        "half a day",
        "2 mal pro Tag",
    ],
    6: ["six hours", "viermal am Tag"],
    8: ["three times a day", "dreimal am Tag", "3x täglich"],
    48: ["every other day", "jeden zweiten Tag", "alle zwei Tage"],
    24: [
        "1d",
        "a day",
        "daily",
        "täglich",
        "every day",
        "once a day",
        "einen Tag",
        "einmal am Tag",
        "einmal täglich",
        "once per day",
    ],
    30: ["1d 6h", "1 day and 6 hours", "1d6h"],
    1.5: ["90 min", "1,5", "1.5h", "1h 30m"],
    168: ["1 week", "eine Woche", "einmal die Woche", "einmal in der Woche"],
}


def spellings(table):
    return [(typed, meant) for meant, all_typed in table.items() for typed in all_typed]


@pytest.mark.parametrize(("typed", "zone"), spellings(ZONES))
def test_a_time_zone_is_read_as_people_type_it(typed, zone):
    assert parse_zone(typed, NOW) == zone


@pytest.mark.parametrize(
    "typed", ["", "Atlantis", "UTC+15", "2", "IST", "Australia", "Etc/GMT+2", "../../etc", "berln"]
)
def test_an_unknown_or_ambiguous_time_zone_is_not_guessed(typed):
    with pytest.raises(DeniedError):
        parse_zone(typed, NOW)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("berl", "Europe/Berlin"), ("berln", "Europe/Berlin"), ("york", "America/New_York")],
)
def test_part_of_a_name_or_a_slip_suggests_the_zone(typed, zone):
    assert suggest_zones(typed, NOW)[0] == zone


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("usa", "America/New_York"), ("australia", "Australia/Sydney"), ("canada", "America/Toronto")],
)
def test_a_large_country_first_suggests_where_most_of_its_people_live(typed, zone):
    assert suggest_zones(typed, NOW)[0] == zone


def test_an_offset_also_suggests_places_that_follow_daylight_saving():
    names = [choice.name for choice in zone_choices("utc+1", NOW)]
    assert names[0] == "UTC+01:00 (13:00)"
    assert "Europe/Berlin (13:00)" in names


@pytest.mark.parametrize(("typed", "hours"), spellings(QUIET))
def test_quiet_hours_are_read_as_people_type_them(typed, hours):
    (quiet,) = parse_quiet_hours(typed)
    assert f"{quiet.start:%H:%M}-{quiet.end:%H:%M}" == hours


@pytest.mark.parametrize("typed", ["", "22", "night", "25-7", "22:75-7", "14am-7", "1-2-3"])
def test_unreadable_quiet_hours_are_not_guessed(typed):
    assert parse_quiet_hours(typed) == []


@pytest.mark.parametrize(
    ("typed", "starts"),
    [("9-5", [9, 21]), ("halb 10 bis halb 7", [9, 21]), ("von 10 bis 6 Uhr", [10, 22])],
)
def test_quiet_hours_that_may_be_by_day_or_by_night_are_both(typed, starts):
    assert [quiet.start.hour for quiet in parse_quiet_hours(typed)] == starts


@pytest.mark.parametrize(
    ("typed", "end"),
    [
        ("3 days", "Sun 04 13:00"), ("tomorrow", "Fri 02 08:00"), ("until monday", "Mon 05 08:00"),
        ("bis Montag", "Mon 05 08:00"), ("bis zum 5.1.", "Mon 05 08:00"),
        ("morgen", "Fri 02 08:00"),
        ("till thursday", "Thu 08 08:00"), ("until friday 6pm", "Fri 02 18:00"),
        ("until 18:00", "Thu 01 18:00"), ("eine Woche", "Thu 08 13:00"),
    ],
)  # fmt: skip
def test_the_end_of_a_pause_is_a_length_a_day_or_a_time(typed, end):
    at = read_until(typed, "Europe/Berlin", NOW).astimezone(ZoneInfo("Europe/Berlin"))
    assert f"{at:%a %d %H:%M}" == end


@pytest.mark.parametrize("typed", ["today", "until", "soon", "bis 1.1.2020", "until monday at 8"])
def test_an_end_that_is_past_or_in_doubt_is_refused(typed):
    with pytest.raises(TypedTimeError):
        read_until(typed, "Europe/Berlin", NOW)


@pytest.mark.parametrize(("typed", "hours"), spellings(HOURS))
def test_a_length_of_time_is_read_as_people_type_it(typed, hours):
    assert parse_length(typed) == timedelta(hours=hours)


@pytest.mark.parametrize(
    "typed", ["", "soon", "-3h", "3 months", "1h30", "1,000", "0x a day", "9" * 40]
)
def test_an_unreadable_length_is_not_guessed(typed):
    assert parse_length(typed) is None


def test_the_longest_length_can_still_be_added_to_a_date():
    assert NOW + parse_length("99999w" * 16) > NOW + timedelta(days=3650)


@pytest.mark.parametrize("typed", ["Gotha", "Bari", "Pisa"])
def test_an_unknown_town_suggests_no_faraway_lookalike(typed):
    assert suggest_zones(typed, NOW) == []


def test_off_is_understood_in_both_languages():
    assert [means_off(typed) for typed in (" Off", "AUS", "0", "10")] == [True, True, True, False]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text("0123456789٣²:.,-+ apmhdutcé/(", max_size=14) | st.text(max_size=100))
def test_any_text_is_read_or_refused_and_every_suggestion_is_accepted(typed):
    parse_quiet_hours(typed)
    parse_length(typed)
    choices = zone_choices(typed, NOW)
    assert len(choices) <= 25
    assert all(parse_zone(choice.value, NOW) == choice.value for choice in choices)

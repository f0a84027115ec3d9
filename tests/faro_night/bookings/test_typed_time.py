from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.parsing.booking_times import read_time
from cogs.parsing.readings import TypedTimeError

# A Wednesday, 13:00 in Berlin. The clocks there go forward on the 29th.
NOW = datetime(2026, 3, 11, 12, tzinfo=UTC)

SPELLINGS = {
    "Fri 13 Mar 2026 20:00": [
        "friday 20:00", "Fr 20 Uhr", "fri 8pm", "Friday at 8 PM", "8pm friday", "FRI. 8 p.m.",
        "this friday, 20:00", "next friday 8pm", "on friday at 20", "friday night at 8",
        "friday evening 8:00", "Freitag um 20 Uhr", "Fr. 20h", "am Freitag 20.00 Uhr", "fr 20.00",
        "nächsten Freitag 20Uhr", "Freitagabend 8 Uhr", "freitag abends um 8", "übermorgen 20 Uhr",
        "13.3. 20:00", "13.03.2026 20 Uhr", "13.3.26, 20:00", "Fr, 13.3. 20 Uhr", "13. März 20 Uhr",
        "march 13 8pm", "March 13th at 8pm", "13 mar 20:00", "friday the 13th of march 8pm",
        "2026-03-13 20:00", "2026-03-13T20:00:00", "3/13 8pm", "13/3 20:00", "in 2 days at 8pm",
        "  „Freitag\u00a020:00“ ", "ｆｒｉｄａｙ ２０：００", "20 Uhr Fr", "friday @ 8pm",
        "<t:1773428400:F>", "<t:1773428400>", "20 Uhr am Freitag", "friday 8p", "friday night 8",
        "Freitag ab 20", "friday 8 in the evening", "friday eight pm", "fri 8pm my time",
        "Freitagabend um acht", "Freitag gegen 20 Uhr",
    ],
    "Thu 12 Mar 2026 20:00": [
        "tomorrow 8pm", "tmrw 8pm", "tomorrow night at 8", "morgen 20:00", "morgen Abend um 8",
        "Do 20 Uhr", "thurs 8pm", "12.3. 20 Uhr",
    ],
    "Wed 11 Mar 2026 20:00": [
        "20:00", "8pm", "20 Uhr", "today 8pm", "tonight at 8", "heute 20 Uhr", "heute abend 8 Uhr",
        "wednesday 20:00", "Mi 20 Uhr", "11.3. 20:00", "march 11 8pm", "in 7 hours", "in 7 Stunden",
        "7h", "today at 8", "heute 8 Uhr", "7 hours from now",
    ],
    "Sat 14 Mar 2026 19:30": [
        "sat 7:30 pm", "saturday 7.30pm", "sat 730pm", "Sa 19.30", "Sa 19h30", "Samstag 19 Uhr 30",
        "Sonnabend 19:30 Uhr", "Samstagabend halb 8", "saturday half past 7 pm",
    ],
    "Sun 15 Mar 2026 12:00": ["sunday noon", "So 12 Uhr", "sun 12pm"],
    "Mon 16 Mar 2026 09:00": ["monday 9am", "Mo 9 Uhr morgens", "09:00 Mo", "monday morning 9:00"],
    "Tue 17 Mar 2026 18:00": ["tues 6pm", "Di 18 Uhr", "18 Uhr Dienstag", "Di nachmittags um 6"],
    "Wed 18 Mar 2026 10:00": ["wednesday 10am", "Mittwoch 10 Uhr vormittags"],
    "Wed 18 Mar 2026 20:00": ["next wednesday 8pm"],
    "Fri 20 Mar 2026 20:00": [
        "friday next week 8pm", "next week on friday at 8pm", "nächste Woche Freitag 20 Uhr",
        "Freitag nächster Woche um 20 Uhr",
    ],
    "Thu 12 Mar 2026 09:00": ["9am", "09:00"],
    "Sat 14 Mar 2026 00:00": ["friday midnight", "Fr 24 Uhr", "sat 12am"],
    "Sat 14 Mar 2026 00:30": ["friday night 12:30", "Freitagnacht 0:30", "friday night 12:30am"],
    "Sat 14 Mar 2026 01:00": ["friday night at 1am", "friday night at 1", "Freitag Nacht um 1 Uhr"],
    "Sat 14 Mar 2026 02:00": ["Freitag 2 Uhr nachts", "Samstag 02:00"],
    "Sun 05 Apr 2026 20:00": ["the 5th 8pm", "am 5. um 20 Uhr", "sunday the 5th at 8pm"],
    "Wed 11 Mar 2026 13:30": ["in 30 minutes", "in 30 Minuten", "in 30 min", "in 30m", "30m",
        "in half an hour", "in einer halben Stunde"],
    "Wed 11 Mar 2026 14:30": ["in 1h30m", "in 1h30", "1h 30m", "in 1,5 Stunden", "in 90 min"],
    "Wed 11 Mar 2026 15:00": ["2h", "+2h", "in two hours", "in zwei Stunden"],
    "Wed 11 Mar 2026 19:30": ["19h30"],
    "Thu 12 Mar 2026 18:00": ["tomorrow at 6p", "morgen 18 Uhr"],
    "Fri 03 Apr 2026 20:00": ["3.4. 20 Uhr", "3.4 20:00", "april 3 8pm", "3 April 20:00"],
    "Sun 03 Jan 2027 20:00": ["3.1. 20 Uhr", "jan 3 8pm", "3. Jan 20:00"],
}  # fmt: skip

REFUSED = {
    "unreadable": [
        "soon", "🤠", "31.2. 20:00", "fryday 8pm", "march 8pm", "next week 8pm",
        "friday 8pm or 9pm", "friday 20:00 mars", "9" * 90, "in 99999999999 hours",
    ],
    "no_clock": [
        "friday", "morgen", "friday 8", "friday at 8", "13.3.", "25:00", "fri 20:75",
        "Fr 20-22 Uhr", "Fr 20 bis 22 Uhr", "friday 8-10pm", "sat 20:00 - 22:00",
    ],
    "ambiguous": ["3/4 8pm", "04/03/2026 20:00"],
    "wrong_weekday": ["Sa 13.3. 20 Uhr", "monday march 13 8pm"],
    "skipped": ["29.3. 02:30"],
    "past": ["today 9am", "heute 12 Uhr", "1.1.2026 20:00"],
    "too_far": ["1.1.2028 20:00", "31.12.9999 24:00", "in 99999 hours", "<t:99999999999:R>"],
    "repeat": [
        "jeden Abend um 8", "every day 8pm", "daily at 20:00", "every night at 8", "täglich 20 Uhr",
        "every 3 weeks 8pm", "alle drei Wochen Fr 20 Uhr", "jeden 2. Freitag im Monat 20 Uhr",
        "every first friday 8pm", "jeden 3. Freitag 20 Uhr", "monthly friday 8pm", "weekdays 8pm",
        "every other day 8pm", "mondays and fridays 8pm", "jeden Montag und Freitag 20 Uhr",
        "second friday of the month 8pm",
    ],
}  # fmt: skip


def read(typed, zone="Europe/Berlin", now=NOW):
    return read_time(typed, zone, now)


@pytest.mark.parametrize(
    ("typed", "meant"), [(typed, meant) for meant, ways in SPELLINGS.items() for typed in ways]
)
def test_a_time_is_read_as_people_type_it(typed, meant):
    reading = read(typed)
    assert f"{reading.wall_time:%a %d %b %Y %H:%M}" == meant
    assert (reading.zone, reading.weekly) == ("Europe/Berlin", False)


@pytest.mark.parametrize(
    ("typed", "trouble"), [(typed, trouble) for trouble, ways in REFUSED.items() for typed in ways]
)
def test_what_cannot_be_read_for_certain_is_refused_with_its_cause(typed, trouble):
    with pytest.raises(TypedTimeError, match=trouble):
        read(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "every friday 8pm",
        "Fridays 20:00",
        "jeden Freitag 20 Uhr",
        "freitags um 20 Uhr",
        "every friday night at 8",
        "jede Woche Freitag 20 Uhr",
        "freitagsabends um 8",
        "every <t:1773428400:F>",
    ],
)
def test_every_friday_means_weekly(typed):
    assert read(typed) == read("friday 20:00")._replace(weekly=True)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("fri 8pm EST", "America/New_York"),
        ("Fr 20 Uhr (UTC+2)", "UTC+02:00"),
        ("friday 8pm ET", "America/New_York"),
        ("PT friday 8pm", "America/Los_Angeles"),
        ("8pm UK friday", "Europe/London"),
        ("8pm uk time on friday", "Europe/London"),
        ("friday 8pm in New York", "America/New_York"),
        ("Fr 20 Uhr Graz", "Europe/Vienna"),
        ("GMT-05:00 fri 20:00", "UTC-05:00"),
        ("2026-03-13T20:00:00Z", "UTC"),
        ("2026-03-13T20:00+02:00", "UTC+02:00"),
        ("Fr 20 Uhr deutscher Zeit", "Europe/Berlin"),
        ("friday 8pm Eastern Standard Time", "America/New_York"),
    ],
)  # fmt: skip
def test_a_zone_typed_anywhere_in_the_text_beats_the_organisers_own(typed, zone):
    assert read(typed) == read("friday 20:00")._replace(zone=zone)


def test_tomorrow_is_the_organisers_tomorrow():
    assert read("tomorrow 8pm", "Pacific/Auckland").wall_time.day == 13


def test_hours_from_now_are_real_hours_when_the_clocks_change():
    night_of_the_change = datetime(2026, 3, 29, 0, tzinfo=UTC)
    assert read("in 2 hours", now=night_of_the_change).wall_time.hour == 4


def test_just_after_midnight_tonight_is_still_the_night_that_has_begun():
    saturday = datetime(2026, 3, 14, 0, 20, tzinfo=UTC)
    assert f"{read('tonight 1am', 'UTC', saturday).wall_time:%a %H}" == "Sat 01"
    assert f"{read('tonight 8pm', 'UTC', saturday).wall_time:%a %H}" == "Sat 20"


@pytest.mark.parametrize(
    "typed",
    [
        "every other friday 8pm", "jeden 2. Freitag 20 Uhr", "jeden zweiten Freitag um 20 Uhr",
        "every 2 weeks on friday at 8pm", "fortnightly fri 20:00", "alle 14 Tage freitags 20 Uhr",
        "alle zwei Wochen Fr 20 Uhr", "biweekly friday 8pm", "14-tägig Freitag 20 Uhr",
    ],
)  # fmt: skip
def test_every_other_friday_means_fortnightly(typed):
    assert read(typed) == read("friday 20:00")._replace(weekly=True, fortnightly=True)


def test_a_repeat_goes_with_a_zone_or_with_no_day():
    assert read("fridays 8pm ET")[1:] == ("America/New_York", True, False)
    assert read("every 2 weeks 8pm") == read("8pm")._replace(weekly=True, fortnightly=True)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("every friday at 7:30", ["Fri 13.03. 19:30", "Fri 13.03. 07:30"]),
        ("jeden Freitag 8 Uhr", ["Fri 13.03. 20:00", "Fri 13.03. 08:00"]),
        ("Freitag halb 8", ["Fri 13.03. 19:30", "Fri 13.03. 07:30"]),
        ("friday quarter to 9", ["Fri 13.03. 20:45", "Fri 13.03. 08:45"]),
        ("Fr viertel nach 8", ["Fri 13.03. 20:15", "Fri 13.03. 08:15"]),
        ("friday 8", ["Fri 13.03. 20:00", "Fri 13.03. 08:00"]),
        ("friday 20", ["Fri 13.03. 20:00"]),
        ("9:00", ["Wed 11.03. 21:00", "Thu 12.03. 09:00"]),
        ("20h", ["Wed 11.03. 20:00", "Thu 12.03. 09:00"]),
        ("5/4 8pm", ["Sun 05.04. 20:00", "Mon 04.05. 20:00"]),
    ],
)
def test_a_time_in_doubt_comes_with_what_it_may_mean(typed, offered):
    with pytest.raises(TypedTimeError) as doubt:
        read(typed)
    assert [f"{each.wall_time:%a %d.%m. %H:%M}" for each in doubt.value.choices] == offered


def test_a_zone_in_doubt_comes_with_the_zones_that_it_may_mean():
    with pytest.raises(TypedTimeError, match="which_zone") as doubt:
        read("friday 8pm Tennessee")
    assert [each.zone for each in doubt.value.choices] == ["America/Chicago", "America/New_York"]


WORDS = (
    "every other friday in at am um 0 8 12 24 99 3/4 13.3. 7:30 h pm halb night ET +2 - 1.1.0001 "
    "tomorrow <t:0> 2h weeks 9999 UK ٣"
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=5))
def test_any_jumble_is_refused_or_read_as_a_time_to_come(words):
    try:
        readings = [read(" ".join(words))]
    except TypedTimeError as error:
        readings = error.choices
    assert all(reading.at > NOW for reading in readings)

"""A change to a booking sets the parts that it names, lists them, and leaves the rest."""

import random
from datetime import UTC, date, datetime, time, timedelta

import pytest
from msgspec import structs

from cogs.parsing.booking_changes import read_changes
from cogs.parsing.readings import TypedTimeError
from engine.faro_night.house import FORMATS, HouseRuleError, NightOptions
from render.faro_night.booking_text import differences
from render.words import words_for
from services.faro_night import saves
from services.faro_night.booking_parts import Change, changed

THURSDAY = datetime(2026, 1, 1, 12, tzinfo=UTC)
BERLIN, NEW_YORK = "Europe/Berlin", "America/New_York"
NINE = 21 * 60


def fridays():
    at = datetime(2026, 1, 2, 20)  # noqa: DTZ001
    return saves.ScheduleSave(options=NightOptions(), wall_time=at, zone=BERLIN, weekly=True)


def read(typed):
    return read_changes(typed, Change(), BERLIN, "Asia/Tokyo", THURSDAY)


PHRASES = [
    (Change(minute=NINE), [
        "9pm", "21:00", "at 9pm", "9 p.m.", "nine pm", "9 in the evening", "9 at night", "21",
        "21h", "21.00", "2100", "@ 21", "21 Uhr", "um 21 Uhr", "9 Uhr abends", "abends um neun",
        "ab 21", "gegen 21 Uhr", "around 9pm", "9 o'clock in the evening", "starting at 9pm",
        "9pm instead", "move to 9pm", "same day 9pm", "auf 21 Uhr", "erst um 21 Uhr",
        "einundzwanzig Uhr",
    ]),
    (Change(minute=NINE, zone=BERLIN), ["9pm CET", "21 Uhr MEZ"]),
    (Change(shift=timedelta(hours=1)), [
        "an hour later", "1 hour later", "1h later", "eine Stunde später", "um eine Stunde später",
    ]),
    (Change(shift=timedelta(minutes=-30)), ["half an hour earlier", "30 Minuten früher"]),
    (Change(shift=timedelta(weeks=1)), ["a week later", "eine Woche später"]),
    (Change(minute=NINE + 30), ["halb 10 abends", "half past 9 pm", "21h30", "21 Uhr 30"]),
    (Change(minute=NINE, zone=NEW_YORK), [
        "9pm ET", "ET 9pm", "9pm in New York", "21 Uhr New York", "9pm (Eastern Time)",
    ]),
    (Change(minute=NINE, zone="Asia/Tokyo"), ["9pm my time", "21 Uhr meiner Zeit"]),
    (Change(zone=NEW_YORK), ["ET", "New York"]),
    (Change(weekday=5), ["saturday", "on sat", "Samstag", "am Samstag", "Samstagabend"]),
    (Change(day=date(2026, 1, 2)), ["tomorrow", "morgen", "2.1.", "2026-01-02", "jan 2"]),
    (Change(weeks=2), ["every other week", "alle zwei Wochen", "fortnightly"]),
    (Change(weeks=0), ["just once", "einmalig"]),
    (Change(weekday=5, weeks=1), ["saturdays", "jeden Samstag"]),
    (Change(weekday=5, minute=NINE), ["saturday 9pm", "Sa 21 Uhr"]),
    (Change(day=date(2026, 1, 1), minute=15 * 60), ["in 2 hours", "2h"]),
]  # fmt: skip


@pytest.mark.parametrize(("typed", "meant"), [(t, one) for one, ways in PHRASES for t in ways])
def test_a_phrase_names_only_its_own_parts(typed, meant):
    assert read(typed) == [meant]


def test_a_phrase_in_doubt_gives_each_thing_that_it_may_mean():
    assert [each.minute for each in read("at 9")] == [NINE, 9 * 60]
    assert [each.day for each in read("3/4")] == [date(2026, 4, 3), date(2026, 3, 4)]


@pytest.mark.parametrize(
    "typed", ["soon", "at", "25:00", "daily", "1.1.2030", "1.1.2020", "8-10pm", "999 weeks later"]
)
def test_a_phrase_that_names_nothing_possible_is_refused(typed):
    with pytest.raises(TypedTimeError):
        read(typed)


def test_midnight_ends_the_nights_own_day_however_often_it_is_said():
    parts = fridays().parts
    for _ in range(2):
        parts = changed(parts, *read("midnight"), THURSDAY)
        assert f"{parts.usual.wall_time:%a %d %H:%M}" == "Sat 03 00:00"


def test_a_weekday_is_the_one_nearest_to_the_night_so_a_skipped_week_stays_skipped():
    save = fridays()
    save.move_on(THURSDAY)
    days = [changed(save.parts, Change(weekday=day), THURSDAY).usual.day.day for day in (3, 4, 5)]
    assert days == [8, 9, 10]


def test_an_hour_that_the_clocks_skip_is_refused():
    with pytest.raises(HouseRuleError, match="no_such_hour"):
        changed(fridays().parts, Change(day=date(2026, 3, 29), minute=150), THURSDAY)


def any_change(rng):
    named = {
        "weekday": rng.randrange(7),
        "minute": rng.randrange(6 * 60, 24 * 60, 30),
        "zone": rng.choice([BERLIN, NEW_YORK, "Asia/Tokyo", "UTC+05:30"]),
        "weeks": rng.choice([0, 1, 1, 2]),
        "options": rng.choice([{"rounds": rng.randint(2, 9)}, {"format": rng.choice(FORMATS)}]),
        "rotate": rng.random() < 0.5,
        "role_id": rng.randrange(3),
    }
    return Change(**dict(rng.sample(sorted(named.items()), rng.randint(1, 2))))


def night_parts(night):
    return {"day": night.day, "hour": night.hour, "zone": night.zone} | structs.asdict(
        night.options
    )


def named_by(change, usual_zone):
    named = dict(change.options)
    if change.minute is not None:
        named |= {"hour": time(*divmod(change.minute, 60)), "zone": usual_zone}
    return named | ({"zone": change.zone} if change.zone else {})


@pytest.mark.parametrize("seed", range(20))
def test_over_any_run_of_nights_and_edits_only_what_is_named_changes_and_is_listed(seed):
    rng, save, now, words = random.Random(seed), fridays(), THURSDAY, words_for("en")
    for _ in range(60):
        if save.weekly and rng.random() < 0.15:
            now = save.at + timedelta(hours=1)
            save.move_on(now, played=True)
        was, change = save.parts, any_change(rng)
        once = bool(was.weeks) and change.suits_one_night and rng.random() < 0.5
        try:
            wanted = changed(was, change, now, once=once)
        except HouseRuleError:
            continue
        save.set_parts(wanted)
        save = saves.load(saves.dump(save), saves.ScheduleSave)
        assert (save.parts, save.at) == (wanted, wanted.coming.at)

        nights = [(was.coming, wanted.coming)]
        if once:
            assert structs.replace(wanted, coming=was.coming) == was
        elif wanted.weeks:
            nights.append((was.usual, wanted.usual))
        for before, after in nights:
            expected = night_parts(before) | named_by(change, was.usual.zone)
            if change.weekday is not None:
                assert after.day.weekday() == change.weekday
                expected["day"] = after.day
            assert night_parts(after) == expected
        if not once:
            assert wanted.weeks == (was.weeks if change.weeks is None else change.weeks)
            assert wanted.role_id == (was.role_id if change.role_id is None else change.role_id)
            assert wanted.rotate == bool(
                wanted.weeks and (was.rotate if change.rotate is None else change.rotate)
            )

        differing = {
            part
            for before, after in nights
            for part, value in night_parts(before).items()
            if night_parts(after)[part] != value
        }
        series = {"weeks": "repeat", "rotate": "rotation", "role_id": "role"}
        differing |= {series[f] for f in series if getattr(was, f) != getattr(wanted, f)}
        listed = {line[2:].split(":")[0] for line in differences(words, was, wanted)}
        assert {each.removesuffix(" of this night") for each in listed} == {
            words(f"faro-night-part-{part}") for part in differing
        }

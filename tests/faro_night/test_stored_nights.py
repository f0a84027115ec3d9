"""What each release stored. Every later one must open these files, so never write them anew."""

from datetime import UTC, datetime
from pathlib import Path

import msgspec
import pytest

from data.store.errors import DeniedError
from engine.faro_night import build_views, dealer
from render.faro_night import public_text
from render.words import words_for
from services.faro_night import messages, saves

WITH_FORMATS = pytest.mark.parametrize("release", ["1_1", "1_2"])


def stored(name, release="1_0"):
    return (Path(__file__).parent / f"release_{release}" / f"{name}.msgpack").read_bytes()


def holds(now, then):
    """Whether every field that was stored is still there, with its value."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize(
    ("name", "results"),
    [
        ("ante_up", [("Cy", 290, 2), ("Ann", 250, 4), ("Dee", 140, 3), ("Bob", 100, 1)]),
        ("classic", [("Ann", 300, 5), ("Cy", 230, 6), ("Bob", 195, 4), ("Dee", 0, 2)]),
    ],
)
def test_a_night_stored_with_bets_open_is_dealt_to_the_same_podium(name, results):
    night = saves.load(stored(name), saves.NightSave).night
    while night.phase != "over":
        dealer.advance(night)
    standings = build_views.public_view(night).standings
    assert [(each.name, each.result, each.gp) for each in standings] == results


def test_a_stored_booking_keeps_its_time_and_its_guests():
    save = saves.load(stored("schedule"), saves.ScheduleSave)
    assert (save.at, save.guests) == (datetime(2026, 1, 2, 19, tzinfo=UTC), [1, 2])


def test_messages_that_were_still_owed_can_be_read_and_told():
    owed = [messages.decode(payload) for payload in msgspec.msgpack.decode(stored("notices"))]
    assert len({type(notice) for notice in owed}) == 8
    assert "Round 10 of 10" in public_text.round_text(words_for("en"), owed[1].view, "soon")


def test_a_save_cut_short_anywhere_is_refused_as_unreadable():
    whole = stored("classic")
    for size in range(len(whole)):
        with pytest.raises(DeniedError, match="unreadable"):
            saves.load(whole[:size], saves.NightSave)


@pytest.mark.parametrize(
    ("name", "podium"),
    [
        ("knockout", "1 Dutch 1030, 2 Cy 60, 3 Dee 20, 4 Bob 0, 5 Ann 750, 6 Professor 510"),
        ("pool", "1 Professor 793, 2 Ann 218, 3 Dee 203, 4 Cy 163, 5 Dutch 53, 6 Bob -90"),
        ("posses", "1 Dutch 405, 1 Ann 335, 1 Bob 155, 2 Dee 215, 2 Cy 155, 2 Professor -95"),
    ],
)
@WITH_FORMATS
def test_a_stored_night_of_each_format_loses_nothing_and_ends_as_it_did(name, podium, release):
    blob = stored(name, release)
    save = saves.load(blob, saves.NightSave)
    assert holds(*map(msgspec.msgpack.decode, (saves.dump(save), blob)))
    while save.night.phase != "over":
        dealer.advance(save.night)
    standings = build_views.public_view(save.night).standings
    assert ", ".join(f"{each.place} {each.name} {each.result}" for each in standings) == podium


@WITH_FORMATS
def test_a_stored_series_keeps_its_exception_and_then_carries_on_as_usual(release):
    blob = stored("schedule", release)
    save = saves.load(blob, saves.ScheduleSave)
    assert holds(*map(msgspec.msgpack.decode, (saves.dump(save), blob)))
    coming = save.at, save.next_options.format, save.coming
    assert coming == (datetime(2026, 1, 3, 19, tzinfo=UTC), "knockout", [1, 3])
    save.move_on(save.at, played=True)
    following = save.at, save.next_options.format, save.coming
    assert following == (datetime(2026, 1, 16, 19, tzinfo=UTC), "posses", [1, 2, 3])


@WITH_FORMATS
def test_messages_owed_for_a_format_or_a_series_lose_nothing_and_can_be_told(release):
    payloads = msgspec.msgpack.decode(stored("notices", release))
    owed = [messages.decode(payload) for payload in payloads]
    for notice, payload in zip(owed, payloads, strict=True):
        assert holds(*map(msgspec.msgpack.decode, (messages.encode(notice), payload)))
    assert "Wanted: 🔵 Outlaws" in public_text.round_text(words_for("en"), owed[1].view, "soon")

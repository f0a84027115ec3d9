"""What release 1.0 stored. Every later release must open these files, so never write them anew."""

from datetime import UTC, datetime
from pathlib import Path

import msgspec
import pytest

from data.store.errors import DeniedError
from engine.faro_night import build_views, dealer
from render.faro_night import public_text
from render.words import words_for
from services.faro_night import messages, saves


def stored(name):
    return (Path(__file__).parent / "release_1_0" / f"{name}.msgpack").read_bytes()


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

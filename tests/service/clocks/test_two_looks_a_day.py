"""Deadlines and reminders that suit somebody who looks at Discord twice a day."""

from datetime import time, timedelta

import pytest

from data.store.preferences import Preferences, QuietHours
from engine.computer import Mind
from tests.service.saloon import ANN, BOB, MOD, START, denied, hours


@pytest.mark.parametrize(("pace", "turn", "question"), [("daily", 48, 12), ("relaxed", 96, 24)])
async def test_the_draft_gets_a_turns_time_and_a_question_less(saloon, pace, turn, question):
    draft = await saloon.draft(ANN, BOB, pace=pace)
    assert await draft.deadline(BOB) == START + hours(turn)
    game = await saloon.saloon_scene(ANN, BOB, pace=pace)
    assert await game.deadline(ANN) == START + hours(turn)
    await game.attack(ANN)
    assert await game.deadline(BOB) == START + hours(question)


@pytest.mark.parametrize(
    ("pace", "preferences", "reminded_after"),
    [
        ("daily", Preferences(), hours(6)),
        ("daily", Preferences(reminder_hours=168), hours(6)),
        ("relaxed", Preferences(reminder_hours=48), hours(12)),
        ("live", Preferences(), timedelta(seconds=90)),
        # It is noon, and the six quiet hours count for neither the deadline nor the reminder.
        ("daily", Preferences(quiet=QuietHours(time(14), time(20))), hours(12)),
        ("daily", Preferences(reminder_hours=0), None),
    ],
)
async def test_one_reminder_comes_with_half_the_time_left(
    saloon, tables, pace, preferences, reminded_after
):
    await tables.people.set_preferences(BOB.id, preferences)
    game = await saloon.saloon_scene(ANN, BOB, pace=pace)
    await game.attack(ANN)
    await saloon.wait(await game.deadline(BOB) - START)
    assert saloon.pings(BOB) == [START, *([START + reminded_after] if reminded_after else [])]
    assert saloon.notices() == ["stand_in"]


async def test_a_turn_is_reminded_of_before_it_expires_whatever_the_interval(saloon, tables):
    await tables.people.set_preferences(ANN.id, Preferences(reminder_hours=72))
    await saloon.saloon_scene(ANN, BOB)
    await saloon.wait(hours(47))
    assert saloon.pings(ANN) == [START + hours(24)]


async def test_a_relaxed_turn_may_take_its_four_days_without_costing_the_seat(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB, pace="relaxed")
    await saloon.wait(hours(95))
    with denied("owner_active"):
        await tables.seats.replace(game.id, MOD, 0, Mind())
    assert (await game.info()).host_id == ANN.id

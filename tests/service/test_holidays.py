"""Being away, with the clocks standing or a stand-in playing."""

from datetime import UTC, datetime, timedelta

import pytest

from data.store.preferences import Preferences
from engine.computer import Mind
from services.board_game.clocks import holidays
from tests.service.saloon import ANN, BOB, START, denied, hours
from tests.service.test_ratings import placed, short_game


async def go_away(saloon, who, days, *, stand_in=False):
    until = saloon.now + timedelta(days) if days else None
    chosen = await saloon.store.preferences(who.id)
    chosen = holidays.away_until(chosen, saloon.now, until, stand_in=stand_in)
    await saloon.games.people.set_preferences(who.id, chosen)


@pytest.mark.parametrize("pace", ["daily", "none"])
async def test_their_clocks_stand_in_every_game_and_nothing_pings_them(saloon, tables, pace):
    theirs = await saloon.saloon_scene(BOB, ANN, pace=pace)
    later = await saloon.saloon_scene(ANN, BOB, pace=pace)
    await saloon.wait(hours(8))
    await go_away(saloon, BOB, days=10)
    await later.end_turn(ANN)
    await saloon.wait(hours(100))
    await saloon.restart(down=hours(20))
    await saloon.wait(hours(119))
    with denied("owner_active"):
        await saloon.games.seats.replace(later.id, ANN, 1, Mind())
    assert (saloon.notices(), saloon.pings(BOB)) == (["holiday"] * 2, [])
    await saloon.wait(hours(1))
    assert saloon.pings(BOB) == [saloon.now] * 2
    assert saloon.notices_to(BOB) == []
    if pace == "daily":
        assert await theirs.deadline(BOB) == saloon.now + hours(40)
        assert await later.deadline(BOB) == saloon.now + hours(48)


async def test_a_stand_ins_turns_on_holiday_are_no_absence(saloon):
    game = await short_game(saloon, ANN, BOB, rounds=4)
    await go_away(saloon, ANN, days=3, stand_in=True)
    own = (await placed(game))[ANN.id]
    assert (own.place, own.deadlines_missed, own.change > 0) == (1, 0, True)


async def test_a_game_is_not_played_out_with_nobody_there(saloon):
    game = await saloon.saloon_scene(ANN, computers=["easy"])
    turn = (await game.info()).turn
    await go_away(saloon, ANN, days=3, stand_in=True)
    await saloon.wait(hours(71))
    assert (await game.info()).turn == turn


def test_fourteen_days_a_quarter_and_unused_ones_come_back():
    def day(number):
        return START + timedelta(number)

    chosen = holidays.away_until(Preferences(), day(0), day(14))
    chosen = holidays.away_until(chosen, day(10), None)
    with denied("holiday_too_long"):
        holidays.away_until(chosen, day(20), day(25))
    chosen = holidays.away_until(chosen, day(20), day(24))
    april = datetime(2027, 4, 1, tzinfo=UTC)
    assert (holidays.time_left(chosen, day(30)), holidays.time_left(chosen, april).days) == (
        timedelta(),
        14,
    )


def test_a_holiday_over_the_end_of_a_quarter_draws_on_both():
    began = datetime(2027, 3, 28, tzinfo=UTC)
    with denied("holiday_too_long"):
        holidays.away_until(Preferences(), began, began + timedelta(15))
    chosen = holidays.away_until(Preferences(), began, began + timedelta(14))
    assert holidays.time_left(chosen, began + timedelta(20)) == timedelta(4)

"""The saloon opens at noon, UTC."""

from datetime import time, timedelta

import pytest

from data.store.preferences import Preferences, QuietHours
from engine.core.events import FightEnded, Joined
from tests.service.saloon import ANN, BOB, CAT, MOD, START, denied, hours

NIGHT = Preferences(quiet=QuietHours(time(22), time(7)))


async def test_a_turn_has_48_hours_however_many_actions_it_takes(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await saloon.wait(hours(5))
    assert (await game.answer(ANN, "work")).deadline == START + hours(48)
    await saloon.wait(hours(5))
    assert (await tables.play.undo(game.id, ANN)).deadline == START + hours(48)


async def test_only_the_clock_of_whoever_is_awaited_runs(saloon):
    game = await saloon.saloon_scene(ANN, BOB)
    await saloon.wait(hours(47))
    assert (await game.attack(ANN)).deadline is None
    assert await game.deadline(BOB) == saloon.now + hours(12)
    await saloon.wait(hours(11))
    await game.see_out(BOB)
    assert (await game.deadline(ANN), saloon.notices()) == (saloon.now + hours(1), [])


async def test_attacking_and_taking_it_back_wins_no_time(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.attack(ANN)
    await saloon.wait(hours(11))
    assert (await tables.play.undo(game.id, ANN)).deadline == START + hours(48)


@pytest.mark.parametrize(
    ("later", "left", "pings"), [(timedelta(minutes=1), 1, 1), (hours(3), 12, 2)]
)
async def test_an_attack_undone_and_soon_repeated_keeps_the_defenders_clock_and_ping(
    saloon, tables, later, left, pings
):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.attack(ANN)
    await saloon.wait(hours(11))
    reminded = len(saloon.pings(BOB)) - 1
    await tables.play.undo(game.id, ANN)
    await saloon.wait(later)
    await game.answer(ANN)
    await saloon.wait()
    assert await game.deadline(BOB) == saloon.now + hours(left)
    assert len(saloon.pings(BOB)) - reminded == pings


async def test_a_ping_that_an_undo_overtook_is_sent_when_the_attack_comes_again(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.attack(ANN)
    await tables.play.undo(game.id, ANN)
    await saloon.deliver()
    assert saloon.pings(BOB) == []
    await game.answer(ANN)
    await saloon.wait()
    assert saloon.pings(BOB) == [saloon.now]


async def test_a_deadline_does_not_run_in_quiet_hours(saloon, tables):
    await tables.people.set_preferences(BOB.id, NIGHT)
    game = await saloon.saloon_scene(ANN, BOB)
    await game.attack(ANN)
    assert await game.deadline(BOB) == START + hours(12 + 9)


async def test_no_change_of_settings_moves_a_running_deadline(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await tables.people.set_preferences(ANN.id, NIGHT)
    for pace in ("none", "daily", "live"):
        await tables.host.set_pace(game.id, MOD, pace)
        assert await game.deadline(ANN) == START + hours(48)
    await game.end_turn(ANN)
    await saloon.deliver()
    assert await game.deadline(BOB) == START + timedelta(minutes=10)
    assert saloon.notices() == ["pace_none", "pace_daily", "pace_live"]


async def test_a_game_without_deadlines_gets_one_when_the_host_sets_a_pace(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB, pace="none")
    await saloon.wait(hours(500))
    assert await game.deadline(ANN) is None
    await tables.host.set_pace(game.id, MOD, "daily")
    assert await game.deadline(ANN) == saloon.now + hours(48)


async def test_a_pause_stops_answers_reminders_and_the_clock(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    seen = await game.look(ANN)
    await saloon.wait(hours(8))
    with denied("host_only"):
        await tables.host.pause(game.id, CAT)
    await tables.host.pause(game.id, MOD)
    with denied("paused"):
        await game.answer(ANN, "work")
    await saloon.wait(hours(100))
    await saloon.restart(down=hours(30))
    assert saloon.pings(ANN) == []
    await saloon.games.host.resume(game.id, MOD)
    await saloon.deliver()
    assert await game.deadline(ANN) == saloon.now + hours(40)
    assert (saloon.notices(), saloon.pings(ANN)) == (["paused_host", "resumed"], [saloon.now])
    await saloon.games.play.answer(game.id, ANN, seen.question_id, ("work",))


async def test_deadlines_move_back_by_each_outage_once(saloon):
    game = await saloon.saloon_scene(ANN, BOB)
    await saloon.wait(hours(47))
    await saloon.restart(down=hours(72))
    assert await game.deadline(ANN) == START + hours(48 + 72)
    await saloon.keeper.suspend()
    saloon.now += hours(5)
    await saloon.keeper.tick()
    await saloon.keeper.resume()
    await saloon.wait(timedelta(minutes=59))
    assert (await game.deadline(ANN), saloon.notices()) == (START + hours(48 + 77), [])


async def test_an_outage_in_quiet_hours_costs_nobody_anything(saloon, tables):
    await tables.people.set_preferences(BOB.id, NIGHT)
    game = await saloon.saloon_scene(ANN, BOB)
    await game.attack(ANN)
    await saloon.wait(hours(9))
    await saloon.restart(down=hours(5))
    assert await game.deadline(BOB) == START + hours(12 + 9 + 1)


async def test_an_outage_before_a_question_was_asked_does_not_count_for_it(saloon):
    game = await saloon.saloon_scene(ANN, BOB)
    await saloon.keeper.suspend()
    saloon.now += hours(10)
    await game.attack(ANN)
    await saloon.keeper.resume()
    assert await game.deadline(BOB) == saloon.now + hours(12)


async def test_an_invitation_that_runs_out_is_declined(saloon):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.answer(ANN, "poker")
    await saloon.wait(hours(12))
    assert (saloon.notices(), await game.awaited()) == (["invitation_lapsed"], [ANN])
    assert not any(isinstance(event, Joined) for event in await game.events())


async def test_only_a_missed_turn_counts_toward_being_away(saloon):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.attack(ANN)
    await saloon.wait(hours(12))
    assert [seat.missed_turns for seat in (await game.info()).seats] == [0, 0]
    await saloon.wait(await game.deadline(ANN) - saloon.now)
    assert [seat.missed_turns for seat in (await game.info()).seats] == [1, 0]


async def test_a_stand_in_defends_whoever_is_absent_and_only_this_once(saloon):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.attack(ANN)
    await saloon.wait(hours(12))
    fight = next(event for event in await game.events() if isinstance(event, FightEnded))
    assert (saloon.notices(), bool(fight.fighters[1].card)) == (["stand_in"], True)
    await game.end_turn(ANN)
    assert await game.awaited() == [BOB]


async def miss(saloon, game, absent, until):
    """Everyone else passes, until that many notices have been posted."""
    while len(saloon.notices()) < until:
        others = [who for who in await game.awaited() if who not in absent]
        if others:
            await game.end_turn(others[0])
        await saloon.wait(hours(0 if others else 12))


async def quiet_game(saloon, *people):
    """Nobody is ever asked anything out of turn."""
    game = await saloon.saloon_scene(*people)
    for who in people:
        for topic in ("defend", "reward", "discard", "event"):
            await saloon.games.plans.set_order(game.id, who, topic, "stand_in")
        for topic in ("poker", "faro"):
            await saloon.games.plans.set_order(game.id, who, topic, "decline")
    return game


async def test_after_three_missed_turns_the_stand_in_keeps_the_seat_until_play(saloon, tables):
    game = await quiet_game(saloon, ANN, BOB, CAT)
    await miss(saloon, game, [ANN], until=4)
    assert saloon.notices() == ["stand_in", "stand_in", "away", "host_passed"]
    pinged = len(saloon.pings(ANN))
    for _ in range(3):
        await game.end_turn((await game.awaited())[0])
        await saloon.wait()
    assert ((await game.look(ANN)).stand_in, len(saloon.pings(ANN))) == (True, pinged)
    with denied("stand_in_playing"):
        await tables.play.undo(game.id, ANN)

    assert (await tables.play.open(game.id, ANN)).came_back
    while (people := await game.awaited()) != [ANN]:
        await game.end_turn(people[0])
    await saloon.deliver()
    assert saloon.notices()[4:] == ["back"]


async def test_a_turn_played_starts_the_count_of_missed_ones_again(saloon):
    game = await quiet_game(saloon, ANN, BOB)
    await miss(saloon, game, [ANN], until=2)
    await game.end_turn(BOB)
    await game.end_turn(ANN)
    await miss(saloon, game, [ANN], until=4)
    assert saloon.notices() == ["stand_in"] * 4


async def test_when_everyone_is_away_the_game_pauses_and_goes_quiet_until_play(saloon, tables):
    game = await quiet_game(saloon, ANN, BOB)
    await saloon.wait(hours(48 * 6))
    assert ((await game.info()).pause, saloon.notices()[-1]) == ("away", "paused_away")
    assert await saloon.wait(timedelta(days=90)) == []
    seen = await tables.play.open(game.id, BOB)
    assert (seen.game.status, seen.deadline) == ("running", saloon.now + hours(48))
    assert seen.view.question


async def test_lending_a_seat_and_taking_it_back_wins_no_time(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await saloon.wait(hours(45))
    for left in (3, 2):
        await game.hand_over(ANN, 0, CAT)
        assert await game.deadline(CAT) == saloon.now + hours(48)
        await tables.seats.take_back(game.id, ANN)
        assert await game.deadline(ANN) == saloon.now + hours(left)
        await saloon.wait(hours(1))


async def test_attacking_before_an_outage_is_on_record_costs_no_time(saloon):
    game = await saloon.saloon_scene(ANN, BOB)
    await saloon.wait(hours(40))
    await saloon.keeper.suspend()
    saloon.now += hours(72)
    await game.attack(ANN)
    await saloon.keeper.resume()
    await game.see_out(BOB)
    assert await game.deadline(ANN) == saloon.now + hours(8)

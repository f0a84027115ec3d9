"""What the people of a rated game decide together."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from tests.service.saloon import ANN, BOB, CAT, DAN, MOD, denied, hours
from tests.service.test_holidays import go_away
from tests.service.test_ratings import placed, play_until, under_way


async def vote(game, who, *, agree=True):
    await game.saloon.deliver()
    token = next(told for told in game.saloon.notices_to(who)[::-1] if told.buttons).buttons[0]
    return await game.saloon.games.host.vote(game.id, who, token.detail, agree=agree)


async def test_ending_takes_everybody_and_is_asked_in_one_message(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB, CAT)
    for _ in range(2):
        assert not await tables.host.end(game.id, ANN)
    assert not await vote(game, BOB)
    assert [sent.post.to for sent in saloon.sent] == [(BOB.id, CAT.id)]
    with denied("not_seated"):
        await tables.host.vote(game.id, DAN, saloon.sent[0].post.buttons[0].detail, agree=True)
    assert await vote(game, CAT)
    assert (await game.info()).status == "ended"


async def test_one_no_settles_it_for_a_round(saloon, tables):
    game = await under_way(saloon, ANN, BOB, CAT, rounds=4)
    await tables.host.end(game.id, ANN)
    await vote(game, BOB, agree=False)
    with denied("nothing_to_agree"):
        await vote(game, CAT)
    with denied("just_declined"):
        await tables.host.end(game.id, ANN)
    await play_until(game, 8)
    assert not await tables.host.end(game.id, ANN)


async def test_an_agree_cannot_be_kept_for_later(saloon, tables):
    game = await under_way(saloon, ANN, BOB, rounds=4)
    await tables.host.end(game.id, ANN)
    await play_until(game, 6)
    with denied("nothing_to_agree"):
        await vote(game, BOB)


async def test_whoever_is_away_blocks_nothing(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB, CAT, DAN)
    await tables.seats.left_server(game.id, CAT.id)
    await go_away(saloon, DAN, days=3)
    await tables.host.end(game.id, ANN)
    assert await vote(game, BOB)


async def test_ending_it_during_the_rivals_holiday_is_resigning(saloon, tables):
    game = await under_way(saloon, ANN, BOB)
    await go_away(saloon, BOB, days=3)
    assert await tables.host.check_end(game.id, ANN) == "resigns"
    assert await tables.host.end(game.id, ANN)
    found = await placed(game)
    assert found[BOB.id].change > 0 > found[ANN.id].change


async def test_only_a_moderator_who_has_never_played_acts_alone(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB, CAT)
    playing = replace(CAT, moderator=True)
    assert not await tables.host.end(game.id, playing)
    await tables.seats.leave(game.id, playing)
    assert not await tables.host.end(game.id, playing)
    assert await tables.host.end(game.id, MOD)


@pytest.mark.parametrize("alone", [False, True])
async def test_the_host_decides_where_no_rating_is_at_stake(saloon, tables, alone):
    game = await (saloon.lobby(ANN, computers=["easy"]) if alone else saloon.lobby(ANN, BOB))
    await tables.lobby.set_up(game.id, ANN, rated=alone)
    await tables.lobby.start(game.id, ANN)
    assert (await tables.host.set_pace(game.id, ANN, "live")).pace == "live"
    assert (await tables.host.pause(game.id, ANN)).pause_until is None
    with denied("host_only"):
        await tables.host.end(game.id, BOB)
    assert await tables.host.end(game.id, ANN)


async def test_a_quicker_pace_is_asked_and_a_slower_one_is_not(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    assert (await tables.host.set_pace(game.id, ANN, "relaxed")).pace == "relaxed"
    assert (await tables.host.set_pace(game.id, ANN, "live")).pace == "relaxed"
    await vote(game, BOB)
    await game.end_turn(ANN)
    assert await game.deadline(BOB) == saloon.now + timedelta(minutes=10)


async def test_whoever_was_not_asked_comes_back_to_the_old_pace(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await go_away(saloon, BOB, days=1)
    assert (await tables.host.set_pace(game.id, ANN, "live")).pace == "live"
    await game.end_turn(ANN)
    await saloon.wait(hours(24))
    assert await game.deadline(BOB) == saloon.now + hours(48)


async def test_a_host_has_two_days_of_pause_in_all(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await tables.host.pause(game.id, ANN)
    await saloon.wait(hours(40))
    await tables.host.resume(game.id, ANN)
    assert (await tables.host.pause(game.id, ANN)).pause_until == saloon.now + hours(8)
    await saloon.wait(hours(8))
    assert await game.deadline(ANN) == saloon.now + hours(48)
    assert (await tables.host.pause(game.id, ANN)).status == "running"


async def test_a_clock_set_back_adds_nothing_to_a_hosts_pause(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await tables.host.pause(game.id, ANN)
    await saloon.wait(hours(40))
    await saloon.restart(down=-hours(5))
    assert (await game.info()).pause_until == saloon.now + hours(8)


async def test_an_agreed_pause_lasts_until_any_player_resumes(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    for _ in range(2):
        await tables.host.pause(game.id, ANN)
    await vote(game, BOB)
    await saloon.wait(hours(200))
    assert (await game.info()).status == "paused"
    assert (await tables.host.resume(game.id, BOB)).status == "running"


async def test_a_substitute_is_asked_and_may_say_no(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    assert (await tables.seats.replace(game.id, ANN, 0, CAT)).names == ("Ann", "Bob")
    with denied("no_offer"):
        await tables.seats.answer_offer(game.id, DAN, accept=True)
    await tables.seats.answer_offer(game.id, CAT, accept=False)
    await saloon.deliver()
    assert [told.code for told in saloon.notices_to(ANN)] == ["offer_declined"]
    with denied("no_offer"):
        await tables.seats.answer_offer(game.id, CAT, accept=True)


async def test_the_hosts_offer_is_void_once_the_owner_plays_again(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.answer(ANN, "poker")
    await saloon.wait(hours(12))
    await tables.seats.replace(game.id, ANN, 1, CAT)
    await game.end_turn(ANN)
    await game.answer(BOB)
    with denied("owner_active"):
        await tables.seats.answer_offer(game.id, CAT, accept=True)


async def test_a_live_game_cannot_be_resumed_to_catch_a_sleeper(saloon, tables):
    game = await saloon.saloon_scene(BOB, ANN, pace="live")
    await tables.host.pause(game.id, BOB)
    await saloon.wait(hours(6))
    await tables.host.resume(game.id, BOB)
    await game.end_turn(BOB)
    assert await game.deadline(ANN) == saloon.now + hours(48)
    await game.end_turn(ANN)
    await game.end_turn(BOB)
    assert await game.deadline(ANN) == saloon.now + timedelta(minutes=10)


async def test_a_rivals_later_holiday_does_not_turn_a_request_into_a_resignation(saloon, tables):
    game = await under_way(saloon, ANN, BOB)
    await tables.host.end(game.id, ANN)
    await go_away(saloon, BOB, days=3)
    await tables.wake(game.id)
    assert (await game.info()).status == "running"

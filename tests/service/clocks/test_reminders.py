"""The saloon opens at noon, UTC."""

from datetime import time, timedelta

from msgspec.structs import replace

from data.store.preferences import Preferences, QuietHours
from services.board_game.clocks.deadlines import CATCH_UP
from services.board_game.posts.messages import Nudge
from tests.service.saloon import ANN, BOB, CAT, NO_STRANGER, START, hours

AFTERNOON = QuietHours(time(11), time(18))


async def prefer(saloon, who, **chosen):
    await saloon.games.people.set_preferences(who.id, Preferences(**chosen))


async def bobs_turn(saloon, **settings):
    game = await saloon.saloon_scene(ANN, BOB, **settings)
    await game.end_turn(ANN)
    return game


def after_start(moments):
    return [(at - START) / hours(1) for at in moments]


async def test_a_turn_of_three_actions_ends_in_one_message_with_one_ping(saloon):
    game = await saloon.saloon_scene(ANN, BOB)
    for _ in range(2):
        await game.answer(ANN, "work")
        assert await saloon.wait() == []
    await game.answer(ANN, "work")
    await game.see_out(ANN)
    (sent,) = await saloon.wait()
    assert (sent.post.kind, sent.pinged) == ("turn", [BOB.id])


async def test_a_fight_pings_the_defender_and_then_the_attacker(saloon):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.attack(ANN)
    await saloon.wait(hours(1))
    await game.see_out(BOB)
    await saloon.wait()
    assert [(s.post.kind, s.pinged) for s in saloon.sent] == [
        ("result", [BOB.id]),
        ("result", [ANN.id]),
    ]


async def test_people_asked_together_are_pinged_together_and_once(saloon):
    game = await saloon.saloon_scene(ANN, BOB, CAT)
    await game.answer(ANN, "poker")
    await saloon.wait()
    await game.answer(BOB, "join")
    await game.see_out(BOB)
    await saloon.wait()
    assert [sent.pinged for sent in saloon.sent] == [[BOB.id, CAT.id]]


async def test_reminders_come_every_twelve_hours_then_back_off_and_stop(saloon):
    await bobs_turn(saloon, pace="none")
    await saloon.wait(timedelta(days=365))
    assert after_start(saloon.pings(BOB)) == [0, 12, 24, 36, 60, 108, 204, 372, 540, 708, 876]
    assert saloon.pings(ANN) == []
    assert saloon.sent[-1].post.call.topic == "turn"


async def test_a_new_interval_applies_at_once_and_zero_means_none(saloon):
    await bobs_turn(saloon)
    await saloon.wait(hours(1))
    await prefer(saloon, BOB, reminder_hours=2)
    await saloon.wait(hours(4))
    await prefer(saloon, BOB, reminder_hours=0)
    await saloon.wait(hours(40))
    assert after_start(saloon.pings(BOB)) == [0, 2, 4]


async def test_a_snooze_puts_off_reminders_and_not_the_deadline(saloon):
    game = await bobs_turn(saloon)
    await saloon.wait()
    await prefer(saloon, BOB, snoozed_until=START + hours(30))
    await saloon.wait(hours(41))
    assert after_start(saloon.pings(BOB)) == [0, 30]
    assert await game.deadline(BOB) == START + hours(48)


async def test_in_quiet_hours_a_hand_over_is_silent_and_its_ping_comes_afterwards_once(saloon):
    await prefer(saloon, BOB, quiet=AFTERNOON, reminder_hours=20)
    await bobs_turn(saloon)
    (sent,) = await saloon.wait()
    assert [(call.user_id, call.ping) for call in sent.post.calls] == [(BOB.id, False)]
    await saloon.wait(hours(40))
    assert after_start(saloon.pings(BOB)) == [6, 30]


async def test_whoever_plays_in_their_quiet_hours_is_not_pinged_for_it_later(saloon):
    await prefer(saloon, BOB, quiet=AFTERNOON)
    game = await bobs_turn(saloon)
    await saloon.wait(hours(1))
    await game.answer(BOB)
    await saloon.wait(hours(11))
    assert saloon.pings(BOB) == []


async def test_quiet_hours_do_not_apply_at_live_pace(saloon):
    await prefer(saloon, BOB, quiet=AFTERNOON)
    game = await bobs_turn(saloon, pace="live")
    await saloon.wait()
    assert saloon.pings(BOB) == [START]
    assert await game.deadline(BOB) == START + timedelta(minutes=10)


async def test_a_ping_that_discord_delays_into_quiet_hours_is_held_back(saloon):
    await prefer(saloon, BOB, quiet=QuietHours(time(13), time(20)))
    await bobs_turn(saloon)
    saloon.now += hours(2)
    await saloon.wait(hours(10))
    assert after_start(saloon.pings(BOB)) == [8]


async def test_a_ping_that_has_been_overtaken_is_dropped(saloon):
    game = await bobs_turn(saloon)
    await game.end_turn(BOB)
    assert [sent.pinged for sent in await saloon.wait()] == [[], [ANN.id]]


async def test_reminders_that_pile_up_unsent_become_one(saloon):
    game = await bobs_turn(saloon)
    for _ in range(3):
        saloon.now += hours(12)
        await saloon.games.wake(game.id)
    await saloon.deliver()
    assert len(saloon.pings(BOB)) == 1


async def test_with_dms_on_the_channel_is_silent_and_the_ping_goes_by_dm(saloon):
    await prefer(saloon, BOB, dm=True)
    await bobs_turn(saloon)
    report, *nudges = await saloon.wait(hours(12))
    assert report.pinged == []
    assert [(type(n.post), n.post.dm, n.post.reminder) for n in nudges] == [
        (Nudge, True, 0),
        (Nudge, True, 1),
    ]


async def test_after_an_outage_the_reminders_of_many_games_are_spread_out(saloon):
    for _ in range(8):
        await saloon.draft(ANN, computers=["easy"], pace="none")
    await saloon.wait()
    await saloon.restart(down=hours(72))
    back = saloon.now
    times = [sent.at for sent in await saloon.wait(hours(11))]
    assert len(times) == 8
    assert len(set(times)) > 3
    assert back <= min(times) < max(times) <= back + CATCH_UP


async def test_a_persons_games_come_most_urgent_first(saloon, tables):
    lobby = await saloon.lobby(ANN)
    others = await bobs_turn(saloon)
    turn = await saloon.saloon_scene(ANN, BOB)
    await saloon.wait(hours(1))
    draft = await saloon.draft(ANN, BOB, pace="live")  # begun last, but due first
    await saloon.lobby(BOB, invited=[ANN.id])
    await tables.host.end((await saloon.lobby(ANN)).id, ANN)
    listed = [game.id for game in await tables.people.games(ANN.id)]
    assert listed == [draft.id, turn.id, others.id, lobby.id]


async def test_a_guest_at_a_stand_ins_poker_table_is_pinged_once_for_the_whole_hand(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB, options=replace(NO_STRANGER, high_stakes=True))
    await game.answer(ANN, "high_stakes")
    await tables.seats.leave(game.id, ANN)
    await saloon.wait()
    await game.answer(BOB, "join")
    await game.answer(BOB, "stay")
    await game.see_out(BOB)
    await saloon.wait()
    calls = [call for sent in saloon.sent if sent.pinged for call in sent.post.calls]
    assert [call.topic for call in calls].count("poker") == 1

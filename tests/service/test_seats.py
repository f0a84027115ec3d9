from datetime import timedelta

from data.store.preferences import Preferences
from engine.assist.orders import orders_in
from engine.computer import Mind
from tests.service.saloon import ANN, BOB, CAT, DAN, MOD, denied, hours


async def test_an_owner_gives_a_seat_away_at_any_time_and_it_is_announced(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await tables.plans.set_order(game.id, ANN, "poker", "decline")
    anns = await game.look(ANN)
    await saloon.wait(hours(5))
    info = await game.hand_over(ANN, 0, CAT)
    _, notice, host, call = await saloon.deliver()
    assert (notice.post.code, notice.post.name, notice.post.other) == ("replaced", "Ann", "Cat")
    assert (host.post.code, info.host_id, call.pinged) == ("host_passed", CAT.id, [CAT.id])
    cats = await game.look(CAT)
    assert (cats.view.hand, orders_in(cats.standing)) == (anns.view.hand, {})
    assert cats.deadline == saloon.now + hours(48)
    with denied("seat_given_away"):
        await tables.play.answer(game.id, ANN, anns.question_id, ("work",))


async def test_nobody_takes_the_seat_of_someone_who_is_playing(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB, CAT)
    with denied("not_your_seat"):
        await tables.seats.replace(game.id, CAT, 1, DAN)
    for who in (ANN, MOD):
        with denied("owner_active"):
            await tables.seats.replace(game.id, who, 1, DAN)
    with denied("no_such_seat"):
        await tables.seats.replace(game.id, ANN, -1, DAN)


async def test_the_host_may_give_a_seat_away_once_its_owner_has_missed_a_deadline(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.answer(ANN, "poker")
    await saloon.wait(hours(12))
    assert (await game.hand_over(ANN, 1, CAT)).names == ("Ann", "Cat")


async def test_three_days_of_silence_count_from_being_asked_and_skip_an_outage(saloon):
    game = await saloon.saloon_scene(ANN, BOB, pace="none")
    await saloon.wait(hours(60))
    await game.end_turn(ANN)
    await saloon.restart(down=hours(100))
    await saloon.wait(hours(72) - timedelta(seconds=1))
    with denied("owner_active"):
        await saloon.games.seats.replace(game.id, ANN, 1, Mind())
    await saloon.wait(timedelta(seconds=1))
    assert (await saloon.games.seats.replace(game.id, ANN, 1, Mind())).seats[1].mind == Mind()


async def test_a_stand_in_keeps_the_seat_of_whoever_left_the_server(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.attack(ANN)
    await tables.seats.left_server(game.id, BOB.id)
    await tables.seats.left_server(game.id, BOB.id)
    await saloon.wait()
    assert (saloon.notices(), await game.awaited()) == (["left_server"], [ANN])
    assert saloon.pings(BOB) == []
    assert (await game.hand_over(ANN, 1, CAT)).seats[1].away is False


async def test_nobody_ever_holds_two_seats_not_even_one_after_the_other(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB, CAT, computers=["easy"])
    with denied("two_seats"):
        await tables.seats.replace(game.id, ANN, 3, ANN)
    await tables.seats.leave(game.id, BOB)
    with denied("two_seats"):
        await tables.seats.replace(game.id, CAT, 2, BOB)


async def test_an_owner_takes_a_seat_back_and_the_guest_cannot_take_it_again(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.hand_over(BOB, 1, CAT)
    assert (await tables.seats.take_back(game.id, BOB)).names == ("Ann", "Bob")
    for who in (CAT, DAN):
        with denied("no_seat_to_take"):
            await tables.seats.take_back(game.id, who)
    await tables.seats.leave(game.id, BOB)
    assert (await tables.seats.replace(game.id, BOB, 1, BOB)).names == ("Ann", "Bob")


async def test_when_the_last_person_leaves_the_game_waits_for_one_to_return(saloon, tables):
    game = await saloon.saloon_scene(ANN, computers=["easy"])
    assert (await tables.seats.leave(game.id, ANN)).pause == "away"
    with denied("nobody_playing"):
        await tables.host.resume(game.id, MOD)
    await tables.seats.take_back(game.id, ANN)
    assert await game.awaited() == [ANN]


async def test_the_host_role_goes_only_to_a_player(saloon, tables):
    game = await saloon.game(ANN, BOB)
    with denied("host_must_play"):
        await tables.seats.pass_host(game.id, ANN, CAT.id)
    assert (await tables.seats.pass_host(game.id, ANN, BOB.id)).host_id == BOB.id


async def test_a_game_that_was_ended_stays_ended_and_says_no_more(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    seen = await game.look(ANN)
    await tables.host.end(game.id, MOD)
    with denied("over"):
        await tables.play.answer(game.id, ANN, seen.question_id, ("work",))
    with denied("over"):
        await tables.host.resume(game.id, ANN)
    assert [sent.post.code for sent in await saloon.wait(hours(500))] == ["ended"]
    assert (await game.look(ANN)).view.question is None


async def test_a_silent_host_cannot_stall_a_game_without_deadlines(saloon, tables):
    await tables.people.set_preferences(ANN.id, Preferences(reminder_hours=0))
    game = await saloon.saloon_scene(ANN, BOB, pace="none")
    await game.answer(ANN, "work")
    await saloon.wait(hours(71))
    assert (await game.info()).host_id == ANN.id
    await saloon.wait(hours(1))
    assert ((await game.info()).host_id, saloon.notices()) == (BOB.id, ["host_passed"])
    assert [told.code for told in saloon.notices_to(BOB)] == ["may_replace"]
    with denied("host_must_play"):
        await tables.seats.pass_host(game.id, BOB, ANN.id)
    await tables.seats.replace(game.id, BOB, 0, Mind())

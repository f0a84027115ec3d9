"""`/game find`."""

import discord
import pytest

from services.server.queue import Queue
from tests.discord.board_game.staging import Panel
from tests.discord.harness import DAY, HOUR, MINUTE, labels, privately, reply_to
from tests.discord.server.tables import card_of, said, sql


async def find(server, member, **options):
    return Panel(member, reply_to(await server.slash(member, "game find", **options)))


async def games(server):
    return await server.bot.games.directory.open_on(server.guild.id)


async def test_four_people_get_a_thread_a_seat_and_one_ping_each(server, ann, bob, cat):
    people = [ann, bob, cat, server.member("Dan")]
    for member in people[:3]:
        waiting = await find(server, member)
    assert "Ann, Bob, Cat. One more is needed" in waiting.text
    assert "in the queue" in await said(server.slash(ann, "games"))
    seated = await find(server, people[3])
    (game,), (thread,) = await games(server), server.channel.threads
    assert f"has begun in <#{thread.id}>" in seated.text
    assert (game.status, game.pace, game.channel_id) == ("running", "daily", thread.id)
    assert game.names == ("Ann", "Bob", "Cat", "Dan")
    assert [[ping.channel_id for ping in server.pings(one)] for one in people] == [[thread.id]] * 4
    assert "Ann, Bob, Cat, Dan" in card_of(server, thread).content
    assert "in the queue" not in await said(server.slash(ann, "games"))


@pytest.mark.parametrize("other", [{"players": 3}, {"pace": "live"}, {"language": "de"}])
async def test_different_wishes_do_not_meet_until_one_switches(server, ann, bob, other):
    await find(server, ann, players=2)
    waiting = await find(server, bob, **{"players": 2} | other)
    assert "2 players, daily, English: Ann" in waiting.text
    assert await games(server) == []
    await waiting.pick("Wait for one of these", "2 players")
    assert len(await games(server)) == 1


async def test_asking_again_keeps_the_place_and_leaving_gives_it_up(server, ann, bob):
    await find(server, ann, players=2)
    assert "2 players" in (await find(server, ann)).text
    waiting = await find(server, ann, players=2)
    await waiting.press("Leave the queue")
    assert "You have left" in waiting.text
    await find(server, bob, players=2)
    assert await games(server) == []


async def test_people_from_two_channels_meet_where_the_first_asked(server, ann, bob):
    await find(server, ann, players=2)
    await bob.slash(server.guild.create_text_channel("corral"), "game find", players=2)
    assert len(server.channel.threads) == 1


async def test_nobody_is_seated_in_a_channel_they_cannot_see(server, ann, bob, cat):
    hidden = {bob: discord.PermissionOverwrite(view_channel=False)}
    back_room = server.guild.create_text_channel("back-room", overwrites=hidden)
    await ann.slash(back_room, "game find", players=2)
    await find(server, bob, players=2)
    assert await games(server) == []
    await find(server, cat, players=2)
    assert [game.names for game in await games(server)] == [("Ann", "Cat")]


@pytest.mark.parametrize(("button", "seats"), [("Start with 2", 2), ("Fill up with computers", 4)])
async def test_after_a_day_it_offers_to_start_early(server, ann, bob, cat, button, seats):
    await find(server, ann)
    await server.jump(HOUR)
    assert (await find(server, bob)).labels == ["Leave the queue"]
    await server.jump(DAY - HOUR + 1)
    assert "2 of the 4" in server.pings(ann)[0].text
    assert "not in the queue" in privately(await server.press(cat, button))
    assert "waited long enough" in privately(await server.press(bob, button))
    await server.press(ann, button)
    (game,) = await games(server)
    assert (game.names[:2], len(game.seats)) == (("Ann", "Bob"), seats)


@pytest.mark.parametrize(
    ("pace", "offer", "end"), [("daily", DAY, 7 * DAY), ("live", 10 * MINUTE, HOUR)]
)
async def test_a_place_expires_with_a_word(server, ann, pace, offer, end):
    await find(server, ann, pace=pace)
    await server.jump(offer + 1)
    assert labels(server.latest()) == ["Fill up with computers", "Leave the queue"]
    await server.restart()
    await server.jump(end - offer)
    assert ["has lapsed" in ping.text for ping in server.pings(ann)] == [False, True]
    assert (await Queue(server.bot.store).state(server.guild.id)).tickets == []


async def test_three_at_once_for_a_table_of_two_make_one_table(server, ann, bob, cat):
    await server.at_once(*(server.slash(one, "game find", players=2) for one in (ann, bob, cat)))
    assert len(await games(server)) == 1
    assert len((await Queue(server.bot.store).state(server.guild.id)).tickets) == 1


@pytest.mark.parametrize("step", ["/channels/*/messages", "/channels/*/messages/*/threads"])
async def test_a_queue_that_fills_during_a_restart_makes_one_table(server, ann, bob, step):
    await find(server, ann, players=2)
    server.lose_reply("POST", step)
    await find(server, bob, players=2)
    assert await games(server) == []
    await server.restart(down_for=MINUTE)
    assert len(await games(server)) == len(server.channel.threads) == 1
    assert len([post for post in server.posts if post.channel_id == server.channel.id]) == 1


async def test_a_table_that_cannot_be_opened_is_explained_and_blocks_no_other(server, ann, bob):
    corral = server.guild.create_text_channel("corral")
    await find(server, ann, players=2)
    await server.deny(create_public_threads=True)
    assert "Create Public Threads" in (await find(server, bob, players=2)).text
    await bob.slash(corral, "game find", players=2)
    assert all("Create Public Threads" in server.pings(one)[0].text for one in (ann, bob))
    for member in (ann, bob):
        await member.slash(corral, "game find", players=2)
    assert len(corral.threads) == 1


async def test_where_nothing_can_be_posted_the_last_to_join_hears_of_it(server, ann, bob):
    await find(server, ann, players=2)
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=9)
    assert "couldn't open its thread" in (await find(server, bob, players=2)).text
    assert await games(server) == []


async def test_a_server_with_too_many_threads_is_told_so(server, ann, bob):
    await find(server, ann, players=2)
    server.env.inject_error("POST", "/channels/*/messages/*/threads", status=400, code=160006)
    await find(server, bob, players=2)
    assert "as many open threads" in server.pings(ann)[0].text


async def test_erasing_takes_a_person_out_of_the_queue(server, ann):
    await find(server, ann)
    assert "Ann" in await said(server.slash(ann, "privacy"))
    for kind in server.bot.kinds.values():
        await kind.erase(ann.id)
    assert await sql(server, "SELECT 1 FROM tables WHERE instr(CAST(state AS TEXT), 'Ann')") == []
    assert await sql(server, "SELECT * FROM members") == []

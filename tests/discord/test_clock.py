"""Time counts against a player only while the bot could have heard them."""

import time
from datetime import timedelta
from unittest import mock

import pytest

from data.store.errors import StorageError
from tests.discord.harness import DAY, HOUR, MINUTE
from tests.discord.playing import Game


@pytest.fixture
async def game(server, ann, bob, cat):
    return await Game.drafted(server, ann, bob, cat, pace="live")


async def gateway(server, event, shard=0):
    with server.env._bot_scope():
        server.bot.dispatch(event, shard)
    await server.env.settle()


async def minutes_left(server, game):
    return round((await game.deadline() - server.now) / timedelta(minutes=1))


async def test_a_deadline_falls_at_its_very_second(server, game):
    before = len(server.posts) + 1  # with the reminder at half time
    await server.wait(10 * MINUTE - 1)
    assert len(server.posts) == before
    await server.wait(1.01)
    assert "ran out of time" in server.posts[before].text


async def test_time_that_the_bot_was_down_is_given_back(server, game):
    await server.wait(4 * MINUTE)
    await server.restart(down_for=3 * DAY)
    assert await minutes_left(server, game) == 6


async def test_time_cut_off_from_discord_is_given_back(server, game):
    await server.wait(4 * MINUTE)
    before = len(server.posts)
    await gateway(server, "shard_disconnect")
    await server.jump(HOUR)
    await gateway(server, "shard_resumed")
    assert len(server.posts) == before
    assert await minutes_left(server, game) == 6


async def test_the_clock_stands_until_every_shard_is_back(server, game):
    await gateway(server, "shard_disconnect", 0)
    await gateway(server, "shard_disconnect", 1)
    await gateway(server, "shard_resumed", 0)
    await server.jump(HOUR)
    await gateway(server, "shard_ready", 1)
    assert await minutes_left(server, game) == 10


async def test_time_that_the_machine_slept_is_given_back(server, game):
    awake = time.monotonic
    with mock.patch("cogs.clock.time") as clocks:
        clocks.monotonic = lambda: awake() - 8 * HOUR
        await server.jump(8 * HOUR)
    assert await minutes_left(server, game) == 10


async def test_the_clock_goes_on_after_the_database_failed(server, game):
    before = len(server.posts)
    with mock.patch.object(server.bot.timekeeper, "tick", side_effect=StorageError("disk_full")):
        await server.wait(2 * MINUTE)
    await server.wait(9 * MINUTE)
    assert "ran out of time" in server.posts[before + 1].text  # after the reminder


async def test_a_game_that_keeps_failing_pauses_and_tells_its_table(server, game):
    with mock.patch.object(server.bot.games, "wake", side_effect=KeyError):
        await server.wait(15 * MINUTE)
    assert "failed three times" in server.latest().content
    assert (await game.info()).status == "paused"
    assert len(server.take_errors()) == 3


async def test_nobody_runs_out_of_time_while_discord_will_not_take_their_ping(server, game):
    server.env.inject_error("POST", "/channels/*/messages", status=500, times=10)
    active, before = await game.pass_turn(), len(server.posts)
    await server.wait(32 * MINUTE + 10)
    assert [post.notified for post in server.posts[before:]] == [{active.id}]
    assert await minutes_left(server, game) == 10

"""Discord fails, or a picture does, and the table still hears everything once and in order."""

import asyncio
import threading
from unittest import mock

import discord
import pytest

from cogs.common.drawing import TIME_LIMIT
from cogs.courier.courier import Courier
from data.store.errors import StorageError
from data.store.table import Table
from render.message.reply import Reply
from tests.discord.harness import HOUR, MINUTE, labels
from tests.discord.playing import Game


class Crier:
    """The smallest kind of table: it owes plain text, and edits whatever has a key."""

    def __init__(self, server):
        self.server = server
        Courier.of(server.bot).presenters["faro-night"] = self.present

    async def present(self, delivery):
        text = delivery.owed.payload.decode()
        if text == "crash":
            raise KeyError
        await (delivery.update if delivery.owed.key else delivery.post)(Reply(text))

    async def open(self, channel):
        table = Table(
            kind="faro-night",
            guild_id=self.server.guild.id,
            channel_id=channel.id,
            host_id=1,
            language="en",
            created_at=self.server.now,
        )
        async with self.server.bot.store.create(table):
            return table.id

    async def owe(self, table_id, *texts, key=""):
        async with self.server.bot.store.edit(table_id) as edit:
            for text in texts:
                edit.owe(text.encode(), key=key)


@pytest.fixture
async def owe(server):
    crier = Crier(server)
    table_id = await crier.open(server.channel)

    async def owe_here(*texts, key=""):
        await crier.owe(table_id, *texts, key=key)
        await server.env.settle()

    return owe_here


def posting(server):
    return f"/channels/{server.channel.id}/messages"


def tries(server):
    return sum(r.method == "POST" and r.path == posting(server) for r in server.env.http_requests)


def texts(server):
    return [message.content for message in server.messages()]


@pytest.mark.parametrize("status", [500, 503, 429])
async def test_a_failing_discord_is_retried_ever_later_and_in_order(server, owe, status):
    start = server.now
    server.env.inject_error("POST", posting(server), status=status, times=4)
    await owe("one", "two", "three")
    await server.wait(MINUTE)
    assert texts(server) == ["one", "two", "three"]
    assert tries(server) == 4 + 3
    assert round((server.posts[0].at - start).total_seconds()) == 2 + 4 + 8 + 16


async def test_a_long_rate_limit_is_waited_out(server, owe):
    with mock.patch.object(server.bot.http, "send_message", side_effect=discord.RateLimited(90)):
        await owe("one")
    await server.wait(89)
    assert texts(server) == []
    await server.wait(2)
    assert texts(server) == ["one"]


async def test_a_message_whose_reply_was_lost_is_not_posted_twice(server, owe):
    server.lose_reply("POST", posting(server))
    await owe("one", "two")
    assert texts(server) == ["one"]
    await server.wait(5)
    assert texts(server) == ["one", "two"]


async def test_the_nonce_outlives_a_restart(server, ann, bob):
    server.lose_reply("POST", posting(server))
    await Game.start(server, ann, bob)
    await server.restart(down_for=30)
    assert len(server.messages()) == 1
    assert (await server.bot.store.outbox.look())[1] is None


async def test_what_was_owed_at_a_stop_is_posted_after_it(server, ann, bob):
    server.env.inject_error("POST", posting(server))
    await Game.start(server, ann, bob)
    assert server.posts == []
    await server.restart(down_for=HOUR)
    assert [post.notified for post in server.posts] == [{ann.id, bob.id}]


async def test_a_ping_that_was_overtaken_while_discord_failed_is_dropped(server, ann, bob, cat):
    game = await Game.drafted(server, ann, bob, cat)
    before = len(server.posts)
    server.env.inject_error("POST", posting(server))
    await game.pass_turn()
    third = await game.pass_turn()
    await server.wait(5)
    assert [post.notified for post in server.posts[before:]] == [set(), {third.id}]


async def test_a_failing_channel_delays_no_other(server, owe):
    server.env.inject_error("POST", posting(server), times=None)
    await owe("stuck")
    crier, other = Crier(server), server.guild.create_text_channel("other")
    await crier.owe(await crier.open(other), "fine")
    await server.env.settle()
    assert [post.text for post in server.posts] == ["fine"]


async def test_a_channel_that_hangs_delays_no_other(server, owe):
    send = server.bot.http.send_message

    async def hang_in_the_saloon(channel_id, **message):
        if channel_id == server.channel.id:
            await asyncio.sleep(MINUTE)
        return await send(channel_id, **message)

    with mock.patch.object(server.bot.http, "send_message", hang_in_the_saloon):
        await owe("slow")
        crier, other = Crier(server), server.guild.create_text_channel("other")
        await crier.owe(await crier.open(other), "quick")
        await server.wait(2 * MINUTE)
    assert [post.text for post in server.posts] == ["quick", "slow"]


async def test_a_refused_channel_is_tried_again_as_soon_as_somebody_clicks_there(server, owe, ann):
    server.env.inject_error("POST", posting(server), status=403, code=50013)
    await owe("one")
    await owe("two")
    await server.wait(29)
    assert tries(server) == 1
    await server.slash(ann, "games")
    assert texts(server) == ["one", "two"]


async def test_a_refused_channel_is_tried_after_half_a_minute_and_ever_more_slowly(server, owe):
    server.env.inject_error("POST", posting(server), status=403, code=50001, times=12)
    await owe("one", "two")
    for gap in (30, 60, 120, 240, 480, 960, 1920, 3840, 7680, 15360, 6 * HOUR, 6 * HOUR):
        before = tries(server)
        await server.wait(gap - 1)
        assert (tries(server), texts(server)) == (before, [])
        await server.wait(1)
        assert tries(server) > before
    assert texts(server) == ["one", "two"]


async def test_many_refused_channels_are_tried_one_at_a_time(server):
    crier = Crier(server)
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=None)
    for number in range(40):
        await crier.owe(await crier.open(server.guild.create_text_channel(f"c{number}")), "one")
    await server.env.settle()
    before = len(server.env.http_requests)
    await server.wait(49)
    assert len(server.env.http_requests) - before == 10


async def test_a_message_that_discord_rejects_is_skipped(server, owe):
    server.env.inject_error("POST", posting(server), status=400, code=50035)
    await owe("bad", "good")
    assert texts(server) == ["good"]
    assert len(server.take_errors()) == 1


async def test_a_message_that_cannot_be_worded_holds_up_no_other(server, owe):
    await owe("crash", "good")
    assert texts(server) == ["good"]
    assert len(server.take_errors()) == 1


async def test_a_message_is_not_repeated_while_the_disk_is_too_full_to_note_it(server, owe):
    with mock.patch.object(server.bot.store.outbox, "done", side_effect=StorageError("disk_full")):
        await owe("one", "two")
        await server.wait(5 * MINUTE)
    await server.wait(MINUTE)
    assert texts(server) == ["one", "two"]
    assert tries(server) == 2


async def test_a_message_with_a_key_is_edited_in_place(server, owe):
    await owe("one", "two", key="round")
    assert texts(server) == ["two"]


async def test_an_edit_to_a_deleted_message_is_posted_afresh_and_then_edited(server, owe):
    await owe("one", key="round")
    server.env.backend.delete_message(server.channel.id, server.latest().id)
    await owe("two", "three", key="round")
    assert texts(server) == ["three"]


@pytest.mark.parametrize("code", [30046, 50083])
async def test_an_edit_too_old_or_in_an_archived_thread_is_posted_afresh(server, owe, code):
    await owe("one", key="round")
    server.env.inject_error("PATCH", "/channels/*", status=400, code=code)
    await owe("two", key="round")
    assert texts(server) == ["one", "two"]


@pytest.mark.parametrize(("status", "code"), [(413, 40005), (400, 20009), (403, 50013)])
async def test_a_picture_that_discord_refuses_is_left_out(server, ann, bob, status, code):
    server.env.inject_error("POST", posting(server), status=status, code=code)
    await Game.start(server, ann, bob)
    assert_told_in_words(server, ann, bob)


async def test_a_picture_that_fails_is_left_out(server, ann, bob):
    with mock.patch("cogs.board_game.messages.turn_message.turn_picture", side_effect=OSError):
        await Game.start(server, ann, bob)
    assert_told_in_words(server, ann, bob)
    assert len(server.take_errors()) == 1


async def test_a_picture_that_takes_five_seconds_is_not_waited_for(server, ann, bob):
    loop, posted = asyncio.get_running_loop(), threading.Event()
    send = server.bot.http.send_message

    def draw_until_the_text_is_out(*_):
        loop.call_soon_threadsafe(server.env.backend.advance_clock, 5)
        assert posted.wait(60)

    def note_the_post(*where, **message):
        posted.set()
        return send(*where, **message)

    assert TIME_LIMIT < 5
    with (
        mock.patch(
            "cogs.board_game.messages.turn_message.turn_picture", draw_until_the_text_is_out
        ),
        mock.patch.object(server.bot.http, "send_message", note_the_post),
    ):
        await Game.start(server, ann, bob)
    assert_told_in_words(server, ann, bob)


def assert_told_in_words(server, *awaited):
    *board, post = server.posts
    assert post.notified == {member.id for member in awaited}
    assert "couldn't be shown" in post.text
    assert all(place in "".join(page.text for page in board) for place in ("Sheriff", "Bank"))
    assert not any(page.notified for page in board)
    assert server.latest().attachments == []
    assert "Play" in labels(server.latest())

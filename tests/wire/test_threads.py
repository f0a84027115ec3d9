"""Threads, forum posts and scheduled events, whose rate limits last minutes."""

import asyncio
import re

from aiohttp import web

from tests.wire.conftest import slow
from tests.wire.loopback import until
from tests.wire.rate_limits import too_many
from tests.wire.world import FORUM, PUBLIC_THREAD, TEXT_CHANNEL, buttons

ANN, BOB, CAT, DAN = (7 * 10**17 + number for number in range(1, 5))


def threads(discord):
    return [number for number, kind in discord.world.channels.items() if kind == PUBLIC_THREAD]


async def test_the_queue_seats_table_after_table_and_threads_of_every_kind_open(discord, host):
    world = discord.world
    world.channels[forum := world.new_id()] = FORUM
    world.channels[hall := world.new_id()] = TEXT_CHANNEL
    await host.run()
    for count, pair in enumerate(((ANN, BOB), (CAT, DAN)), 1):
        for user in pair:
            await discord.slash(user, "game find", players=2)
        await until(lambda: len(threads(discord)) == count, 25)  # noqa: B023
    thread = threads(discord)[0]
    call = await until(lambda: next((m for m in world.public(thread) if buttons(m)), None))
    assert (await discord.press(ANN, call, "Play"))["components"]

    for name in ("One", "Two"):
        reply = await discord.slash(ANN, "game new", where=forum, name=name)
        assert f"<#{threads(discord)[-1]}>" in reply["content"]
    for channel in (world.CHANNEL, hall):
        await discord.slash(ANN, "faro-night schedule", channel, when="tomorrow 20:00 UTC")
    await until(lambda: len(world.events) == 2)
    assert 429 not in {request.status for request in discord.requests if "/threads" in request.path}

    # A post is made, but a proxy answers 502, which discord.py would try again.
    discord.spoil = lambda r: web.Response(status=502) if r.path.endswith("/threads") else None
    reply = await discord.slash(BOB, "game new", where=forum, name="Three")
    assert len(threads(discord)) == 5
    assert f"<#{threads(discord)[-1]}>" in reply["content"]

    discord.refuse = lambda r: too_many(200, "user") if r.path.endswith("/threads") else None
    discord.spoil = lambda _: None
    assert "in 200 seconds" in (await discord.slash(BOB, "game new", where=forum))["content"]


@slow
async def test_a_game_of_the_queue_is_played_to_its_rated_end(discord, host, record_property):
    await host.run()
    for user in (ANN, BOB):
        await discord.slash(user, "game find", players=2)
    (thread,), taps = await until(lambda: threads(discord)), 0

    def newest(label):
        return next((m for m in discord.world.public(thread)[::-1] if label in buttons(m)), None)

    await until(lambda: newest("Play"))
    for _ in range(200):
        if host.sql("SELECT 1 FROM placings"):
            break
        for user in (ANN, BOB):
            panel = await discord.slash(user, "play", thread)
            while "Hint" in buttons(panel):
                for label in ("Hint", "Follow the hint"):
                    panel, taps = await discord.press(user, panel, label), taps + 1
    score = await until(lambda: newest("Rematch"))
    assert all(re.search(rf"<@{user}> \d+ \(", score["content"]) for user in (ANN, BOB))
    await until(lambda: not host.sql("SELECT 1 FROM outbox"))
    assert "🏆" in str(discord.world.messages[str(thread)])  # the card in the parent channel
    refused = [request.status for request in discord.requests if request.status >= 400]
    record_property("taps and refusals", (taps, refused))
    assert (refused, "ERROR" in host.log) == ([], False)


async def test_a_command_that_arrives_during_a_freeze_changes_nothing(discord, host):
    await host.run()
    host.set_clock(-3600)  # which must not hide it
    await discord.slash(ANN, "game new")
    before = host.sql("SELECT revision FROM tables")
    discord.patience = 3
    freeze = asyncio.create_task(host.freeze(3.5))
    await asyncio.sleep(0.1)
    await discord.slash(ANN, "game add-bot")
    await freeze
    assert host.sql("SELECT revision FROM tables") == before
    discord.patience = None
    assert "sits down" in (await discord.slash(ANN, "game add-bot"))["content"]

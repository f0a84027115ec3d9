"""A command that Discord showed as failed is typed again, and must count once."""

from datetime import timedelta
from unittest import mock

import discord
import pytest

from tests.discord.harness import Server, privately

MESSAGE, THINKING = 4, 5


@pytest.fixture
async def server(tmp_path):
    """It does not insist that every interaction is answered."""
    async with Server(tmp_path / "anteup.db", pictures=False) as running:
        yield running
        assert running.take_errors() == []


@pytest.fixture(autouse=True)
async def lobby(server, ann):
    await server.slash(ann, "game new")


async def seats(server):
    games = server.bot.games
    return len((await games.info(await games.find(server.channel.id))).seats)


def clock_ahead(seconds):
    true_time, error = discord.utils.utcnow, timedelta(seconds=seconds)
    return mock.patch.object(discord.utils, "utcnow", side_effect=lambda: true_time() + error)


def expire(server):
    """Discord has given up on the next interaction, and on no other."""
    backend, new = server.env.backend, server.env.backend.new_interaction

    def doomed(*facts):
        record = new(*facts)
        path = f"/interactions/{record.id}/*"
        server.env.inject_error("POST", path, status=404, code=10062, times=20)
        return record

    return mock.patch.object(backend, "new_interaction", doomed)


async def test_a_command_that_comes_too_late_changes_nothing(server, ann):
    with clock_ahead(3.5), expire(server):
        await server.slash(ann, "game add-bot")
    assert await seats(server) == 1
    await server.slash(ann, "game add-bot")
    assert await seats(server) == 2


async def test_if_only_its_reply_comes_too_late_the_repeat_changes_nothing_and_says_why(
    server, ann
):
    with expire(server):
        await server.slash(ann, "game add-bot")
    assert "it did count" in privately(await server.slash(ann, "game add-bot"))
    assert await seats(server) == 2
    await server.slash(ann, "game add-bot")
    assert await seats(server) == 3


async def test_the_same_command_twice_in_time_counts_twice(server, ann):
    await server.at_once(*(server.slash(ann, "game add-bot") for _ in range(2)))
    assert await seats(server) == 3


@pytest.mark.parametrize("error", [0, 3600, -3600])
async def test_a_wrong_clock_loses_no_command_and_costs_one_deferral_at_most(server, ann, error):
    with clock_ahead(error):
        for _ in range(4):
            await server.slash(ann, "game add-bot")
    assert await seats(server) == 5
    first = [r.json["type"] for r in server.env.http_requests if r.path.endswith("/callback")]
    assert first[-4:] == [THINKING if error > 0 else MESSAGE, MESSAGE, MESSAGE, MESSAGE]

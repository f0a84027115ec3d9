"""The clock is set, the process is frozen or a server is down, and people keep their time."""

from datetime import timedelta
from unittest import mock

import discord
import pytest
from simcord.backend import serializers

from data.store import outages
from data.store.personal_data import forget_server
from services.runtime.steady_clock import FreezeWatch
from tests.discord.harness import DAY, HOUR, MINUTE, Server, labels
from tests.discord.playing import Game
from tests.faro_night import saloon as faro


class Machine:
    """The bot's own idea of the time, which may be wrong."""

    def __init__(self):
        self.wrong_by = self.frozen = 0
        self._true_time = discord.utils.utcnow

    def utcnow(self):
        return self._true_time() + timedelta(seconds=self.wrong_by)


@pytest.fixture
def machine():
    made = Machine()
    with (
        mock.patch("discord.utils.utcnow", made.utcnow),
        mock.patch.object(FreezeWatch, "seconds", side_effect=lambda: made.frozen),
    ):
        yield made


@pytest.fixture
async def server(tmp_path, machine):
    async with Server(tmp_path / "anteup.db", pictures=False) as running:
        yield running
        running.check()


async def stir(server):
    await server.slash(server.member("Passer-by"), "games")


def set_by(seconds, then_back_after=None):
    async def mishap(server, machine):
        machine.wrong_by = seconds
        await stir(server)
        if then_back_after:
            await server.wait(then_back_after)
            machine.wrong_by = 0
            await stir(server)

    return mishap


async def frozen(server, machine):
    machine.frozen = 200
    await server.jump(200)


async def set_back_while_down(server, machine):
    await server.bot.close()
    machine.wrong_by = -HOUR
    await server.restart()


async def server_goes(server):
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id), "unavailable": True})
    await server.env.settle()


async def server_returns(server):
    backend = server.env.backend
    guild = serializers.guild_create_payload(backend, backend.get_guild(server.guild.id))
    backend.emit("GUILD_CREATE", {**guild, "unavailable": False})
    await server.env.settle()


async def server_outage(server, _):
    await server_goes(server)
    await server.wait(20 * MINUTE)
    await server_returns(server)


async def restart_in_a_server_outage(server, _):
    await server_goes(server)
    await server.wait(20 * MINUTE)
    await server.restart(down_for=HOUR)


each_mishap = pytest.mark.parametrize(
    "mishap",
    [
        pytest.param(set_by(-HOUR), id="an hour back"),
        pytest.param(set_by(HOUR), id="an hour ahead"),
        pytest.param(set_by(-30 * DAY), id="a month back"),
        pytest.param(set_by(30 * DAY, then_back_after=1), id="a month ahead for a second"),
        pytest.param(set_by(2 * HOUR, then_back_after=1), id="two hours ahead for a second"),
        frozen,
        set_back_while_down,
        server_outage,
        restart_in_a_server_outage,
    ],
)


@each_mishap
async def test_a_live_turn_keeps_its_time(server, machine, ann, bob, mishap):
    game = await Game.drafted(server, ann, bob, pace="live")
    await server.wait(4 * MINUTE)
    await mishap(server, machine)
    await server.wait(6 * MINUTE - 3)
    assert 1 <= (await game.deadline() - machine.utcnow()).total_seconds() <= 3
    assert not any("ran out of time" in post.text for post in server.posts)
    await server.wait(4)
    assert any("ran out of time" in post.text for post in server.posts)


@each_mishap
async def test_a_faro_round_keeps_its_time(server, machine, ann, mishap):
    await faro.open_night(server, ann, seconds=20)
    await server.wait(8)
    await mishap(server, machine)
    await server.wait(10)
    assert (faro.round_number(server), "Bet" in labels(faro.round_message(server))) == (1, True)
    await server.wait(3)
    assert faro.round_number(server) > 1 or "Bet" not in labels(faro.round_message(server))


async def test_a_pause_that_spans_a_clock_set_back_gives_back_no_more(server, machine, ann, bob):
    game = await Game.drafted(server, ann, bob, pace="live")
    await server.wait(4 * MINUTE)
    await server.slash(ann, "game pause")
    await server.wait(10 * MINUTE)
    await set_by(-HOUR)(server, machine)
    await server.slash(ann, "game resume")
    assert await game.deadline() - machine.utcnow() == timedelta(minutes=6)


async def test_a_month_ahead_for_a_second_misses_no_booking(server, machine):
    await server.slash(
        server.member("Org", manage_events=True),
        "faro-night schedule",
        when="friday 20:00",
        timezone="UTC",
    )
    posts = len(server.posts)
    await set_by(30 * DAY, then_back_after=1)(server, machine)
    await server.wait(HOUR)
    assert 0 < len(server.posts) == posts


async def test_one_servers_outage_stops_no_other_servers_clock(server, ann, bob):
    await Game.drafted(server, ann, bob, pace="live")
    other = server.env.create_guild("Red Falls")
    await server.env.settle()
    server.env.backend.emit("GUILD_DELETE", {"id": str(other.id), "unavailable": True})
    await server.wait(10 * MINUTE + 1)
    assert any("ran out of time" in post.text for post in server.posts)


async def test_forgetting_a_server_that_had_an_outage_costs_no_other_its_time(server, ann, bob):
    database, now = server.bot.store.database, server.now
    await database.write(lambda db: outages.hold_servers(db, [5], now - timedelta(hours=1)))
    await database.write(lambda db: outages.hold_servers(db, [], now))
    game = await Game.drafted(server, ann, bob, pace="live")
    await database.write(lambda db: forget_server(db, 5))
    await server.restart(down_for=HOUR)
    assert not any("ran out of time" in post.text for post in server.posts)
    assert await game.deadline() - server.now > timedelta(minutes=9)


async def test_a_booked_night_waits_for_its_server_and_then_has_its_whole_round(server):
    eve = server.member("Eve", manage_events=True)
    await server.slash(eve, "faro-night schedule", when="in 30 minutes", seconds=60)
    await server.wait(29 * MINUTE)
    await server_goes(server)
    await server.wait(10 * MINUTE)
    assert faro.sql(server, "SELECT kind FROM tables") == [("faro-schedule",)]
    await server_returns(server)
    await server.wait(58)
    assert (faro.round_number(server), "Bet" in labels(faro.round_message(server))) == (1, True)

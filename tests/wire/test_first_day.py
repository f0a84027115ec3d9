"""The real process over real sockets: logging in, posting, being refused and stopping."""

import asyncio
import io
import socket
import sys

import pytest
from PIL import Image

from tests.wire.conftest import slow
from tests.wire.loopback import refusal, until
from tests.wire.process import fenced
from tests.wire.rate_limits import too_many
from tests.wire.world import PRIVATE_THREAD, buttons

ANN = 7 * 10**17 + 1


async def test_the_fence_lets_a_process_reach_its_own_discord_and_no_other_server(discord):
    async def reaches(port):
        code = f"import socket; socket.socket().connect(('127.0.0.1', {port}))"
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-c", code, env=fenced(discord.port), stderr=asyncio.subprocess.PIPE
        )
        return b"FENCE" not in (await process.communicate())[1] and process.returncode == 0

    with socket.create_server(("127.0.0.1", 0)) as other:
        other.setblocking(False)
        assert await reaches(discord.port)
        assert not await reaches(other.getsockname()[1])
        with pytest.raises(BlockingIOError):
            other.accept()


async def test_a_first_evening_from_the_login_to_a_clean_stop(discord, host):
    world, discord.latency = discord.world, (0.02, 0.05)
    await host.run()
    assert discord.gateway.intents == 1
    assert {tuple(command["integration_types"]) for command in world.commands} == {(0,)}

    # A private thread that the bot has not been let into
    thread = world.new_id()
    world.channels[thread] = PRIVATE_THREAD
    for command in ("game new", "faro-night start"):
        assert "Mention me" in (await discord.slash(ANN, command, thread))["content"]
    assert host.sql("SELECT * FROM tables") == []

    assert "Everything works" in (await discord.slash(ANN, "checkup"))["content"]
    assert world.public() == []

    # A lobby, and a turn message that meets a 429 halfway through its upload
    await discord.slash(ANN, "game new")
    await discord.slash(ANN, "game add-bot")
    limits = [too_many(0.5, "shared")]
    discord.refuse = lambda r: limits.pop() if r.is_post and r.files and limits else None
    await discord.slash(ANN, "game start")
    turn = await until(lambda: next((m for m in world.public() if "Play" in buttons(m)), None))
    first, second = [r for r in discord.requests if r.is_post and r.files][:2]
    assert (first.status, second.status, first.files) == (429, 200, second.files)
    assert second.at - first.at >= 0.5
    assert Image.open(io.BytesIO(second.files[0][1])).width > 400
    assert second.body["allowed_mentions"]["users"] == [ANN]

    # A click that is made while the socket is down is answered after the RESUME
    await discord.gateway.drop()
    assert buttons(await discord.press(ANN, turn, "Play"))
    assert (discord.gateway.identified, discord.gateway.resumed) == (1, 1)

    # A stop lets the reply that is on its way arrive
    discord.latency = (0.6, 0.6)
    posted = len(world.public())
    last_click = asyncio.create_task(discord.slash(ANN, "faro-night leaderboard"))
    await until(lambda: len(world.public()) > posted)
    assert await host.stop() == 0
    await last_click
    assert not host.database.with_name("anteup.db-wal").exists()
    assert "ERROR" not in host.log


async def test_it_outlasts_a_failing_gateway_and_exits_with_2_when_the_token_is_reset(
    discord, host
):
    errors = {
        "0": {"description": {"_errors": [{"code": "BASE_TYPE_BAD_LENGTH", "message": "Too long"}]}}
    }
    discord.refuse = lambda r: refusal(400, 50035, errors=errors) if r.method == "PUT" else None
    await host.run()
    assert "description: Too long" in host.log

    discord.gateway.mishaps = [503, "hang up"]
    await discord.gateway.drop()
    await host.logs("Ready", times=2)
    assert discord.gateway.mishaps == []
    assert "privacy" in (await discord.slash(ANN, "privacy"))["content"].lower()

    discord.token = "reset"
    await discord.gateway.drop(4004)
    assert await host.exit_status() == 2
    assert "refused the token" in host.log
    assert not host.database.with_name("anteup.db-wal").exists()


@slow
async def test_it_exits_with_2_when_only_its_requests_show_that_the_token_was_reset(discord, host):
    await host.run()
    await discord.slash(ANN, "faro-night start", seconds=15)
    discord.token = "reset"
    assert await host.exit_status() == 2
    assert host.sql("SELECT status FROM tables") == [("running",)]

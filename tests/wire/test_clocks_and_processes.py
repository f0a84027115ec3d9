"""The real process under a clock that is set, and under signals."""

import asyncio
import os
import signal
import time

import pytest

from tests.wire.conftest import slow
from tests.wire.loopback import until
from tests.wire.world import buttons

ANN = 7 * 10**17 + 1
HOUR, DAY = 3600, 86400


async def faro_round(discord, host, seconds):
    """When a round that has just opened will close."""
    await host.run()
    await discord.slash(ANN, "faro-night start", seconds=seconds)
    await until(lambda: any("Bet" in buttons(message) for message in discord.world.public()))
    return closes_at(host)


def closes_at(host):
    return host.sql("SELECT min(at) FROM due")[0][0]


async def test_a_frozen_process_gives_the_time_back(discord, host):
    began = time.monotonic()
    before = await faro_round(discord, host, 300)
    await asyncio.sleep(1)
    await host.freeze(4)
    await discord.press(ANN, discord.world.public()[-1], "Bet")
    await until(lambda: host.sql("SELECT 1 FROM outages WHERE ended - began > 3.5"))
    assert host.sql("SELECT max(ended - began) FROM outages")[0][0] <= time.monotonic() - began
    await discord.press(ANN + 1, discord.world.public()[-1], "Bet")
    assert closes_at(host) >= before + 3.5


@slow
@pytest.mark.parametrize("mishap", ["set back", "set ahead for a second", "frozen"])
async def test_a_round_of_20_seconds_lasts_20_seconds(discord, host, mishap, record_property):
    closes = await faro_round(discord, host, 20)
    await asyncio.sleep(3)
    if mishap == "frozen":
        await host.freeze(200)
        closes += 200
    else:
        host.set_clock(-HOUR if mishap == "set back" else 30 * DAY)
        await discord.slash(ANN, "games")
    if mishap == "set ahead for a second":
        await asyncio.sleep(1)
        host.set_clock(0)
    await until(lambda: not any("Bet" in buttons(m) for m in discord.world.public()[:2]))
    record_property("closed late by", round(time.time() - closes, 1))
    assert -1 < time.time() - closes < 5


async def hard_is_thinking(discord, host):
    await host.run()
    drawing = host.workers()
    await discord.slash(ANN, "game new")
    for _ in range(2):
        await discord.slash(ANN, "game add-bot", level="hard")
    await discord.slash(ANN, "game start")
    await discord.slash(ANN, "game replace", level="hard")
    return await until(lambda: [pid for pid in host.workers() if pid not in drawing])


@pytest.mark.skipif(not os.path.exists("/proc/thread-self/children"), reason="needs Linux")  # noqa: PTH110
@pytest.mark.parametrize("frozen", [True, pytest.param(False, marks=slow)])
async def test_sigterm_stops_it_while_hard_thinks_and_leaves_no_worker(discord, host, frozen):
    thinkers = await hard_is_thinking(discord, host)
    workers = host.workers()
    if frozen:
        os.kill(thinkers[0], signal.SIGSTOP)
    else:
        await asyncio.sleep(time.time() % 2)
    assert await host.stop() == 0
    await until(lambda: not any(os.path.exists(f"/proc/{pid}") for pid in workers))  # noqa: PTH110
    assert not host.database.with_name("anteup.db-wal").exists()

import os
import sys

import pytest

from tests.wire.loopback import Loopback
from tests.wire.process import Host

collect_ignore_glob = [] if os.name == "posix" else ["*"]

slow = pytest.mark.skipif("ANTEUP_SLOW" not in os.environ, reason="set ANTEUP_SLOW=1 to run it")


@pytest.fixture
async def discord():
    async with Loopback() as running:
        yield running
    faults = [r for r in running.requests if r.status in (405, 500)]
    assert [(r.method, r.path) for r in faults] == []


@pytest.fixture
async def host(discord, tmp_path):
    """Fails the test if the bot has tried another address, or has let an exception through."""
    machine = Host(discord, tmp_path)
    yield machine
    await machine.kill()
    sys.stdout.write(machine.log)
    for sign in ("FENCE", "Traceback", '  File "', machine.settings["DISCORD_TOKEN"]):
        assert sign not in machine.log

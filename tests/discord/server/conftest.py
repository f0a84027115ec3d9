import pytest

from tests.discord.harness import Server


@pytest.fixture
async def server(tmp_path):
    async with Server(tmp_path / "anteup.db", pictures=False) as running:
        yield running
        running.check()

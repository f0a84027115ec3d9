"""A `server` fixture for long tests."""

import pytest

from tests.discord.harness import Server


@pytest.fixture
async def server(tmp_path):
    """With blank pictures, which are much quicker."""
    async with Server(tmp_path / "anteup.db", pictures=False) as running:
        yield running
        running.check()

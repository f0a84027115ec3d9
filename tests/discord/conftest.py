import pytest

from tests.discord.harness import Server


@pytest.fixture
async def server(tmp_path):
    """Fails the test on any error logged, and on any interaction left unanswered."""
    async with Server(tmp_path / "anteup.db") as running:
        yield running
        running.check()


@pytest.fixture
def ann(server):
    return server.member("Ann")


@pytest.fixture
def bob(server):
    return server.member("Bob")


@pytest.fixture
def cat(server):
    return server.member("Cat")

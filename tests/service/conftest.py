import pytest

from tests.service.saloon import Saloon


@pytest.fixture
async def saloon(tmp_path):
    saloon = await Saloon(tmp_path / "anteup.db").open()
    yield saloon
    await saloon.close()


@pytest.fixture
def tables(saloon):
    """As of the test's start: after a restart, use `saloon.games`."""
    return saloon.games

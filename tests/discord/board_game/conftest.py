import pytest

from tests.engine.scene import Scene


@pytest.fixture
def scene():
    return Scene()

import pytest

from services.faro_night import scoring
from tests.discord.conftest import ann, bob, cat, server

__all__ = ["ann", "bob", "cat", "server"]


@pytest.fixture
def short_nights_count(monkeypatch):
    """For tests of the leaderboard that need not sit through five rounds."""
    monkeypatch.setattr(scoring, "FEWEST_ROUNDS", 1)

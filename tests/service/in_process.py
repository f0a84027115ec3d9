"""A patched rule and loaded dice exist only in the test's own process."""

from unittest import mock

from services.board_game.table import repository
from services.runtime.workers import WorkerLostError


def without_workers():
    """A patch under which people's answers are played in this process."""
    lost = mock.Mock(run=mock.Mock(side_effect=WorkerLostError))
    return mock.patch.object(repository, "foreground", lost)

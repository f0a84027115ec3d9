"""Computer players think in other processes, so that no click waits for them."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from engine.computer import Mind, decide
from engine.computer.mind import Decision
from engine.core.views import SeatView
from services.board_game.table.content_versions import ContentVersion
from services.runtime.workers import CORES, JobFailedError, WorkerPool, foreground

T = TypeVar("T")

log = logging.getLogger(__name__)


def is_quick(view: SeatView, mind: Mind) -> bool:
    return mind.level != "hard" or view.public.active not in (None, view.seat)


class ComputerPool:
    def __init__(self) -> None:
        self.thorough = WorkerPool(max(1, min(4, CORES - 1)), niceness=15, time_limit=60)

    async def decide(
        self, edition: ContentVersion, view: SeatView, mind: Mind, seed: str
    ) -> Decision:
        job = partial(decide, edition.content, view, mind, seed)
        return await self.run(job, quick=is_quick(view, mind))

    async def run(self, job: Callable[[], T], *, quick: bool = False) -> T:
        """`job` is a `functools.partial` of a module's function."""
        try:
            return await (foreground if quick else self.thorough).run(job)
        except JobFailedError as error:
            log.warning("A computer player failed: %s", error)
            raise

    async def close(self) -> None:
        self.thorough.close()
        foreground.kill(busy=True)

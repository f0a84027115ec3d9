"""Computer players think in other processes, so that no click waits for them."""

import asyncio
import logging
import os
from collections.abc import Callable
from functools import partial
from typing import Final, TypeVar

from engine.computer import Decision, Mind, decide
from engine.views import SeatView
from services.board_game.content_versions import ContentVersion
from services.workers import JobFailedError, WorkerLostError, WorkerPool

T = TypeVar("T")

log = logging.getLogger(__name__)

#: For answers that take a moment, and that a person may be waiting for.
_quick: Final = WorkerPool(1, niceness=2, time_limit=20)


class ComputerPool:
    def __init__(self) -> None:
        size = max(1, min(4, (os.cpu_count() or 1) - 1))
        self.thorough = WorkerPool(size, niceness=10, time_limit=60)
        self._closed = False

    async def decide(
        self, edition: ContentVersion, view: SeatView, mind: Mind, seed: str
    ) -> Decision:
        job = partial(decide, edition.content, view, mind, seed)
        in_turn = view.public.active in (None, view.seat)
        return await self.run(job, quick=mind.level != "hard" or not in_turn)

    async def run(self, job: Callable[[], T], *, quick: bool = False) -> T:
        """`job` is a `functools.partial` of a module's function. A lost worker costs one retry."""
        pool = _quick if quick else self.thorough
        try:
            return await asyncio.wrap_future(pool.submit(job))
        except WorkerLostError:
            if self._closed:
                raise
            log.warning("A computer player's process died or hung, and is replaced")
            return await asyncio.wrap_future(pool.submit(job))
        except JobFailedError as error:
            log.warning("A computer player failed: %s", error)
            raise

    async def close(self) -> None:
        self._closed = True
        self.thorough.close()
        _quick.kill(busy=True)

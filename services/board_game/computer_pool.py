"""Computer players think off the event loop: briefly in a thread, at length in a process."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import lru_cache

from engine.computer import Decision, Mind, decide
from engine.views import SeatView
from services.board_game.content_versions import ContentVersion


class ComputerPool:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def decide(
        self, edition: ContentVersion, view: SeatView, mind: Mind, seed: str
    ) -> Decision:
        if mind.level != "hard":
            return await asyncio.to_thread(decide, edition.content, view, mind, seed)
        pool = self._pool = self._pool or ProcessPoolExecutor(
            max_workers=max(1, min(4, (os.cpu_count() or 1) - 1)),
            mp_context=multiprocessing.get_context("spawn"),
            initializer=_prepare_worker,
        )
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(pool, _think, edition.body, view, mind, seed)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise

    async def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)


_edition = lru_cache(maxsize=4)(ContentVersion.read)


def _think(content: bytes, view: SeatView, mind: Mind, seed: str) -> Decision:
    return decide(_edition(content).content, view, mind, seed)


def _prepare_worker() -> None:
    """Give way to clicks, leave Ctrl-C to the bot, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

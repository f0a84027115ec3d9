"""Runs a background job on demand, and again at the time that the job returns."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import Final

import discord

from data.store.errors import StorageError
from data.store.safe_logging import describe

_AFTER_A_FAILURE: Final = timedelta(seconds=20)

log = logging.getLogger(__name__)


class Alarm:
    def __init__(self, chore: Callable[[], Awaitable[datetime | None]]) -> None:
        """`chore` returns when to run it next, if nobody rings first."""
        self._chore = chore
        self._context: contextvars.Context | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None
        self._rung = False

    def start(self) -> None:
        # The chore belongs to the bot, not to whichever click happens to ring for it.
        self._context = contextvars.copy_context()
        self.ring()

    def ring(self) -> None:
        """However often it rings during a run, there is one more run."""
        self._rung = True
        if self._context is not None and (self._task is None or self._task.done()):
            self._task = self._context.copy().run(lambda: asyncio.create_task(self._run()))

    async def stop(self) -> None:
        self._context = None
        if self._task is not None:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)
        if self._timer is not None:
            self._timer.cancel()

    async def _run(self) -> None:
        again = None
        while self._rung:
            self._rung = False
            again = await self._attempt()
        if self._timer is not None:
            self._timer.cancel()
        if again is not None:
            delay = (again - discord.utils.utcnow()).total_seconds()
            self._timer = asyncio.get_running_loop().call_later(max(delay, 0), self.ring)

    async def _attempt(self) -> datetime | None:
        try:
            return await self._chore()
        except StorageError:
            pass  # the store has logged why
        except Exception as error:
            log.error("Background work failed: %s", describe(error))
        return discord.utils.utcnow() + _AFTER_A_FAILURE

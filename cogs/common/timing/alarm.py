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
    def __init__(
        self,
        chore: Callable[[], Awaitable[datetime | None]],
        now: Callable[[], datetime] | None = None,
    ) -> None:
        """`chore` returns when to run it next, if nobody rings first."""
        self._chore = chore
        self._now = now or discord.utils.utcnow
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

    def ring_by(self, at: datetime) -> None:
        """Run no later than this. It costs nothing if the next run is that soon anyway."""
        delay = (at - self._now()).total_seconds()
        if delay <= 0 or self._task is None or not self._task.done():
            self.ring()
        elif not self._timer or asyncio.get_running_loop().time() + delay < self._timer.when():
            self._set_timer(delay)

    async def stop(self) -> None:
        self._context = None
        if self._task is not None:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)
        self._set_timer(None)

    async def _run(self) -> None:
        again = None
        while self._rung:
            self._rung = False
            again = await self._attempt()
        self._set_timer(None if again is None else max((again - self._now()).total_seconds(), 0))

    def _set_timer(self, delay: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None
        if delay is not None and self._context is not None:
            loop = asyncio.get_running_loop()
            self._timer = self._context.copy().run(loop.call_later, delay, self.ring)

    async def _attempt(self) -> datetime | None:
        try:
            return await self._chore()
        except StorageError:
            pass  # the store has logged why
        except Exception as error:
            log.error("Background work failed: %s", describe(error))
        return self._now() + _AFTER_A_FAILURE

"""The time of day, without the leaps of a clock that is set or a machine that sleeps."""

import threading
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Final

#: Less than this is drift, or a busy machine.
LEAP_SECONDS: Final = 3
_PULSE_SECONDS: Final = 0.5


class SteadyClock:
    """Follows the wall clock. After a leap it goes on as if there had been none, until `accept`."""

    def __init__(
        self,
        wall: Callable[[], datetime],
        monotonic: Callable[[], float],
        frozen: Callable[[], float] = float,
    ) -> None:
        """`frozen` counts the seconds for which the process has not been running."""
        self._wall = wall
        self._monotonic = monotonic
        self._frozen = frozen
        self._skew: float | None = None  # of the wall clock against the running time
        #: Called by the first reading that finds a leap. Must not block.
        self.on_leap: Callable[[], object] = lambda: None
        self._leaping = False

    def now(self) -> datetime:
        wall, leap = self._read()
        return wall - leap

    @property
    def leap(self) -> timedelta:
        """How far the wall clock is ahead of `now`."""
        return self._read()[1]

    def accept(self, leap: timedelta) -> None:
        if self._skew is not None:
            self._skew += leap.total_seconds()

    def _read(self) -> tuple[datetime, timedelta]:
        wall = self._wall()
        skew = wall.timestamp() - (self._monotonic() - self._frozen())
        if self._skew is None or abs(skew - self._skew) < LEAP_SECONDS:
            self._skew, self._leaping = skew, False
        elif not self._leaping:
            self._leaping = True
            self.on_leap()
        return wall, timedelta(seconds=skew - self._skew)


class FreezeWatch:
    """Notices a suspended process. On Windows, or under SIGSTOP, no clock stops with it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._stopped = threading.Event()
        self._last: float | None = None
        self._frozen = 0.0

    def start(self) -> None:
        self._last = time.perf_counter()
        threading.Thread(target=self._pulse, name="freeze-watch", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        with self._lock:
            self._last = None

    def seconds(self) -> float:
        """In all, up to this moment: after a freeze, other code may run before the thread does."""
        with self._lock:
            if self._last is not None:
                before, self._last = self._last, time.perf_counter()
                if self._last - before >= LEAP_SECONDS + _PULSE_SECONDS:
                    self._frozen += self._last - before
            return self._frozen

    def _pulse(self) -> None:
        while not self._stopped.wait(_PULSE_SECONDS):
            self.seconds()

"""When to try a channel again that has refused a message."""

import asyncio
from typing import Final

from cogs.courier.failures import FIRST_REST_SECONDS

LONGEST_REST_SECONDS: Final = 6 * 3600
#: Between any two tries, which keeps them far below Discord's 10,000 refusals in ten minutes.
SPACING_SECONDS: Final = 2


class Retries:
    """Half a minute after a table's first refusal, and then twice as long each time."""

    def __init__(self) -> None:
        self._due: dict[int, tuple[float, float]] = {}  # by table: when, and the rest before that
        self._not_before = 0.0

    def add(self, table_id: int) -> None:
        self._due.setdefault(table_id, (_now() + FIRST_REST_SECONDS, FIRST_REST_SECONDS))

    def remove(self, table_id: int) -> None:
        self._due.pop(table_id, None)

    def seconds_to_next(self) -> float | None:
        if not self._due:
            return None
        return max(min(self._due.values())[0], self._not_before) - _now()

    def take(self) -> int | None:
        """A table whose time has come. Its next try is set at once, in case this one fails."""
        wait = self.seconds_to_next()
        if wait is None or wait > 0.001:
            return None
        table_id = min(self._due, key=self._due.__getitem__)
        rest = min(self._due[table_id][1] * 2, LONGEST_REST_SECONDS)
        self._due[table_id], self._not_before = (_now() + rest, rest), _now() + SPACING_SECONDS
        return table_id


def _now() -> float:
    return asyncio.get_running_loop().time()

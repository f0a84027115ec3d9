"""Limits that no real table meets, so that one server or one script cannot swamp the rest."""

from datetime import datetime
from math import ceil
from typing import Final

from cachetools import LRUCache
from msgspec import Struct

from data.store.errors import DeniedError

_PEOPLE_REMEMBERED: Final = 20_000


class Limits(Struct, frozen=True, kw_only=True):
    open_tables_per_server: int = 1_000
    #: That one person hosts on one server.
    tables_per_person: int = 10
    tables_per_moderator: int = 100
    clicks_per_hour: int = 3_600


class Throttle:
    """A token bucket for each person, which holds an hour's clicks."""

    def __init__(self) -> None:
        self._spent: LRUCache[int, tuple[float, datetime]] = LRUCache(_PEOPLE_REMEMBERED)

    def count(self, user_id: int, now: datetime, per_hour: int) -> None:
        spent, then = self._spent.get(user_id, (0.0, now))
        spent = max(0.0, spent - max(0.0, (now - then).total_seconds()) * per_hour / 3600) + 1
        if spent > per_hour:
            raise DeniedError("too_many_clicks", ceil((spent - per_hour) * 3600 / per_hour))
        self._spent[user_id] = (spent, now)

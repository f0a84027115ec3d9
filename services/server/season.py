"""A season and a line of its leaderboard, apart from the store so that `render/` may read them."""

import re
from datetime import UTC, datetime
from typing import Final, NamedTuple

#: In place of a season's key.
ALL_TIME: Final = "all"


class Season(NamedTuple):
    """A stretch of time. A game or a Faro night counts for every season in which it finishes."""

    key: str  # "2027-Q1" for a calendar quarter, or else the id of the season's table
    name: str  # as typed, so escape it; empty for a quarter
    began: datetime
    ends: datetime | None  # the first moment after it; None until somebody ends it

    def is_over(self, now: datetime) -> bool:
        return self.ends is not None and self.ends <= now


class RatingRow(NamedTuple):
    place: int  # shared by people who are level
    user_id: int
    name: str  # as at their latest game
    rating: int
    games: int
    wins: int


def quarter_of(moment: datetime) -> Season:
    utc = moment.astimezone(UTC)
    return _quarter(utc.year, (utc.month + 2) // 3)


def quarter_named(key: str) -> Season | None:
    found = re.fullmatch(r"(2[0-9]{3})-Q([1-4])", key)
    return _quarter(int(found[1]), int(found[2])) if found else None


def _quarter(year: int, number: int) -> Season:
    began = datetime(year, 3 * number - 2, 1, tzinfo=UTC)
    ends = datetime(year + number // 4, 3 * number % 12 + 1, 1, tzinfo=UTC)
    return Season(f"{year}-Q{number}", "", began, ends)

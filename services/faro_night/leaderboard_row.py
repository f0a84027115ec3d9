"""Leaderboard lines and past winners, apart from the store so that `render/` may read them."""

from typing import Final, NamedTuple

#: For first place, second and so on. The last is for every place after it too.
POINTS: Final = (10, 7, 5, 3, 2, 1)


class LeaderboardRow(NamedTuple):
    place: int
    user_id: int
    name: str
    points: int
    wins: int
    nights: int


class Champion(NamedTuple):
    user_id: int  # negative for a regular
    name: str
    streak: int  # nights won in a row


class PastNights(NamedTuple):
    champions: tuple[Champion, ...] = ()  # of the latest night, the longest streak first
    record_holder: str = ""
    record: int | None = None  # the best winning result at this table, format and length

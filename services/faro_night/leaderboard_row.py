"""A line of the leaderboard, apart from the store so that `render/` may read it."""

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

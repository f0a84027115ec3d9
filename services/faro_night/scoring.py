"""Which nights count, what they score, and who leads. `render/` may read this."""

from typing import Final, NamedTuple

from engine.faro_night.house import NightOptions
from engine.faro_night.views import NightView

#: For first place, second and so on. The last is for every place after it too.
POINTS: Final = (10, 7, 5, 3, 2, 1)
QUORUM: Final = 3
FEWEST_ROUNDS: Final = 5
#: In which one person can score, in any 24 hours on one server.
NIGHTS_A_DAY: Final = 2


def may_count(options: NightOptions) -> bool:
    return options.rounds >= FEWEST_ROUNDS


def at_stake(view: NightView) -> bool:
    """Whether to end it now could cost somebody their points."""
    people = [each for each in view.standings if not each.habit and each.rounds_played]
    return may_count(view.options) and len(people) >= QUORUM


def counts(view: NightView) -> bool:
    """It was played out, by enough people who stayed and did not all ride together."""
    people = (each for each in view.standings if not each.habit)
    stayers = [each for each in people if 2 * each.rounds_played >= view.options.rounds]
    rivals = not view.posses or len({each.posse for each in stayers}) > 1
    return may_count(view.options) and view.ending == "played" and len(stayers) >= QUORUM and rivals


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

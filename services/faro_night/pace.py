"""How long each part of a round lasts."""

from datetime import timedelta
from typing import Final

from engine.faro_night.house import NightOptions
from engine.faro_night.views import NightView, Phase

#: With longer rounds, chatter will have buried a round's message by the time that it closes.
LIVE_SECONDS: Final = 600
#: While Discord takes none of a night's messages. After the longest hold it runs out unplayed.
LOOK_AGAIN: Final = timedelta(seconds=15)
LONGEST_HOLD: Final = timedelta(hours=1)

# Discord takes about five edits in five seconds in a channel. These stay well inside that.
_BEAT_SECONDS: Final[dict[Phase, int]] = {
    "closed": 3, "loser": 4, "winner": 4, "jackpot": 6, "hock": 6, "quiet": 4,
}  # fmt: skip
_CLASSIC_LOSER_SECONDS: Final = 2
_LEAST_CHOICE_SECONDS: Final = 15


def is_slow(options: NightOptions) -> bool:
    return options.seconds > LIVE_SECONDS


def full_time(view: NightView) -> timedelta:
    seconds = view.options.seconds
    if view.phase == "choice":
        seconds = max(_LEAST_CHOICE_SECONDS, seconds // 3)
    elif view.phase == "loser" and view.options.table == "classic":
        seconds = _CLASSIC_LOSER_SECONDS
    elif view.phase != "betting":
        seconds = _BEAT_SECONDS[view.phase]
    return timedelta(seconds=seconds)


def last_call(view: NightView) -> timedelta:
    """Once everyone has answered: time for the last of them to add a bet or change their mind."""
    if view.phase == "choice":
        return timedelta(seconds=3)
    return timedelta(seconds=60 if is_slow(view.options) else 5)


def tally_delay(options: NightOptions) -> timedelta:
    """However many people bet, the count of them is edited no more often than this."""
    return timedelta(seconds=60 if is_slow(options) else 3)

"""Why the queue or a season refuses a request."""

from typing import Literal, TypeAlias

from data.store.errors import DeniedError

ServerDenialCode: TypeAlias = Literal[
    "not_queued",
    "being_seated",
    "too_soon",
    "nobody_fits",
    "in_a_live_game",
    "season_running",
    "no_season",
    "last_day_passed",
]


class ServerDeniedError(DeniedError):
    def __init__(self, code: ServerDenialCode) -> None:
        Exception.__init__(self, code, 0)
        self.code, self.amount = code, 0

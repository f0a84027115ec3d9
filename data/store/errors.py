"""Why a request came to nothing. In every case the stored table is as it was."""

from typing import Literal, TypeAlias

DenialCode: TypeAlias = Literal[
    # Any table
    "no_game",
    "channel_taken",
    "too_many_games",  # amount: the limit
    "too_many_clicks",  # amount: seconds to wait
    "disk_full",
    "database_locked",
    "database_failed",
    "unreadable",
    "rule_failed",
    "host_only",
    "stale",
    "erased_here",
    "too_late",
    "already_done",
    # Preferences
    "bad_time_zone",
    "quiet_too_long",  # amount: hours at most
    "bad_interval",  # amount: hours at most
    "snooze_too_long",  # amount: days at most
]


class DeniedError(Exception):
    """A refusal for a player, as a code to put into words."""

    def __init__(self, code: DenialCode, amount: int = 0) -> None:
        super().__init__(code, amount)
        self.code: str = code
        self.amount = amount


class StorageError(DeniedError):
    """The database, not the request, is at fault."""


class CannotOpenError(Exception):
    """The database cannot be used at all. The message is a sentence for the operator."""

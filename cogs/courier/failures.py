"""Sorts Discord's errors by what to do with the message: retry, wait or give up."""

from enum import Enum, auto
from typing import Final

import discord

UNKNOWN_MESSAGE: Final = 10008
TOO_MANY_OLD_EDITS: Final = 30046
MISSING_PERMISSIONS: Final = 50013
THREAD_ARCHIVED: Final = 50083
THREAD_LOCKED: Final = 160005

#: The message cannot be edited, though a new one may well go through.
CANNOT_EDIT: Final = (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED)


class Failure(Enum):
    PASSING = auto()  # try again later
    BLOCKED = auto()  # the channel takes nothing until somebody changes something
    REJECTED = auto()  # the channel is fine, but will never take this message


def failure_of(error: Exception) -> Failure:
    if not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500:
        return Failure.PASSING
    if error.status in (401, 403, 404) or error.code in (THREAD_ARCHIVED, THREAD_LOCKED):
        return Failure.BLOCKED
    return Failure.REJECTED


def asked_to_wait(error: Exception) -> float:
    """Seconds. discord.py sits out the short waits itself."""
    return error.retry_after if isinstance(error, discord.RateLimited) else 0

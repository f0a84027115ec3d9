"""Sorts Discord's errors by what to do with the message: retry, wait or give up."""

from enum import Enum, auto
from typing import Final

import discord

from cogs.common import error_codes

#: How long to leave Discord alone after it has refused a request, at first.
FIRST_REST_SECONDS: Final = 30


class Failure(Enum):
    PASSING = auto()  # try again later
    BLOCKED = auto()  # the channel takes nothing until somebody changes something
    REJECTED = auto()  # the channel is fine, but will never take this message


def failure_of(error: Exception) -> Failure:
    if not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500:
        return Failure.PASSING
    if _turns_the_bot_away(error):
        return Failure.PASSING
    if error.code in (error_codes.UPLOADS_LIMITED, *error_codes.WORDS_BLOCKED):
        return Failure.REJECTED
    if error.status in (403, 404) or error.code in (
        error_codes.THREAD_ARCHIVED,
        error_codes.THREAD_LOCKED,
    ):
        return Failure.BLOCKED
    return Failure.REJECTED


def asked_to_wait(error: Exception, attempts: int = 0) -> float:
    """Seconds. discord.py sits out the short waits itself."""
    if _turns_the_bot_away(error):
        return FIRST_REST_SECONDS << min(attempts, 5)
    return error.retry_after if isinstance(error, discord.RateLimited) else 0


def code_of(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def _turns_the_bot_away(error: Exception) -> bool:
    """Whatever the channel: its token or its address is refused."""
    return isinstance(error, discord.HTTPException) and (
        error.status == 401 or error.code == error_codes.BLOCKED_FOR_NOW
    )

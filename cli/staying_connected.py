"""Keeps a bot connected, through the failures at which discord.py gives up."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Final

import discord
from discord.ext import commands

from cli.gc_tuning import spare_long_lived_objects
from cogs.common.responding import describe_failure
from data.store.errors import CannotOpenError

_TOKEN_REFUSED: Final = 4004  # a close code of the gateway
#: The waits double up to this, which keeps far below Discord's 1,000 logins a day.
LONGEST_WAIT: Final = 300
_FIRST_WAIT: Final = 2
_RECOVERED_AFTER: Final = 3600

log = logging.getLogger(__name__)


async def stay_connected(new_bot: Callable[[], commands.AutoShardedBot], token: str) -> None:
    """Raises `LoginFailure` for a refused token, and whatever stops the very first login.

    discord.py closes a client when it gives up, so each try needs a new one.
    """
    logged_in, wait = False, _FIRST_WAIT
    while True:
        began = time.monotonic()
        try:
            async with new_bot() as bot:
                bot.add_listener(_on_shard_ready, "on_shard_ready")
                await bot.login(token)
                logged_in = True
                await bot.connect()
            return
        except Exception as error:
            if _is_about_the_token(error):
                raise discord.LoginFailure from None
            if not logged_in or isinstance(error, CannotOpenError):
                raise
            if time.monotonic() - began > _RECOVERED_AFTER:
                wait = _FIRST_WAIT
            log.warning(
                "Lost Discord (%s). Starting again in %d seconds", describe_failure(error), wait
            )
        await asyncio.sleep(wait)
        wait = min(wait * 2, LONGEST_WAIT)


async def _on_shard_ready(shard_id: int) -> None:
    spare_long_lived_objects()
    log.info("Ready for clicks (shard %d)", shard_id)


def _is_about_the_token(error: BaseException) -> bool:
    if isinstance(error, discord.GatewayNotFound) and error.__cause__:
        error = error.__cause__
    return (
        isinstance(error, discord.LoginFailure)
        or (isinstance(error, discord.ConnectionClosed) and error.code == _TOKEN_REFUSED)
        or (isinstance(error, discord.HTTPException) and error.status == 401)
    )

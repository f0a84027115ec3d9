"""Keeps a bot connected, through the failures at which discord.py gives up."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Final

import discord

from cli.gc_tuning import spare_long_lived_objects
from cogs.common.base_bot import Bot
from cogs.common.responding import DISCORD_ERRORS, describe_failure
from data.store.errors import CannotOpenError

_TOKEN_REFUSED: Final = 4004  # a close code of the gateway
#: The waits double up to this, which keeps far below Discord's 1,000 logins a day.
LONGEST_WAIT: Final = 300
_FIRST_WAIT: Final = 2
_FREE_STARTS: Final = 5
_LAST_REPLIES_SECONDS: Final = 5
_RECOVERED_AFTER: Final = 3600

log = logging.getLogger(__name__)


def count_start(counter: Path) -> float:
    """The seconds to wait before logging in, so that Docker or systemd may restart us for ever.

    Delete `counter` after a clean stop.
    """
    earlier = 0
    with suppress(OSError, ValueError):
        if time.time() - counter.stat().st_mtime < _RECOVERED_AFTER:
            earlier = int(counter.read_bytes())
    with suppress(OSError):  # opening the database will say why
        counter.write_bytes(b"%d" % (earlier + 1))
    return 0 if earlier < _FREE_STARTS else min(LONGEST_WAIT, 10 << (earlier - _FREE_STARTS))


async def stay_connected(new_bot: Callable[[], Bot], token: str, pause: float = 0) -> None:
    """Raises `LoginFailure` for a refused token, and whatever stops the very first login.

    discord.py closes a client when it gives up, so each try needs a new one.
    """
    if pause:
        log.warning("The last starts all failed. Waiting %d seconds before logging in", pause)
        await asyncio.sleep(pause)
    logged_in, wait = False, _FIRST_WAIT
    while True:
        began = time.monotonic()
        try:
            async with new_bot() as bot:
                bot.add_listener(_on_shard_ready, "on_shard_ready")
                await bot.login(token)
                logged_in = True
                await _connect(bot)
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


async def _connect(bot: Bot) -> None:
    """A token that is reset may fail on requests before the gateway hangs up."""
    connection = asyncio.create_task(bot.connect())
    refusal = asyncio.create_task(_token_refused(bot))
    try:
        done, _ = await asyncio.wait([connection, refusal], return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        if answering := [task for task in bot.handlers if not task.done()]:
            await asyncio.wait(answering, timeout=_LAST_REPLIES_SECONDS)
        connection.cancel()
        refusal.cancel()
        await asyncio.gather(connection, refusal, return_exceptions=True)


async def _token_refused(bot: Bot) -> None:
    """Raises once a second request has confirmed the courier's 401."""
    while True:
        await bot.wait_for("token_refused")
        try:
            await bot.application_info()
        except DISCORD_ERRORS as error:
            if _is_about_the_token(error):
                raise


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

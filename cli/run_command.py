"""`anteup run`: the bot itself, until it is told to stop."""

import argparse
import asyncio
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Final

import aiohttp
import discord

from bot import AnteUp, create_bot
from cli.gc_tuning import tune_for_clicks
from cli.staying_connected import count_start, stay_connected
from cogs.common.responding import certificate_trouble, describe_failure
from data.content import ContentError, load_content
from data.settings import CONTENT, DATABASE, TOKEN, Settings, SettingsError, load_settings
from data.store.errors import CannotOpenError, StorageError
from data.store.safe_logging import describe

#: The exit status when starting again would not help.
BAD_SET_UP: Final = 2

_HOW_TO: Final = f"""\
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token. Leave the privileged intents off.
  3. Put {TOKEN}=your-token in a file named .env in this folder, or in the environment.
  4. Start the bot again. It prints the link that invites it to a server.
`anteup doctor` checks the set-up. To try a game with no token, use `make demo` or `anteup demo`."""

log = logging.getLogger(__name__)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--database", type=Path, metavar="FILE", help=f"instead of {DATABASE}")
    parser.add_argument("--env-file", type=Path, metavar="FILE", help="instead of .env")


def settings_of(args: argparse.Namespace) -> Settings:
    """Raises `SettingsError`."""
    if args.env_file and not args.env_file.is_file():
        raise SettingsError(f"There is no file {args.env_file}.")
    return load_settings(env_file=args.env_file or Path(".env"))


def main(args: argparse.Namespace) -> int:
    try:
        settings = settings_of(args)
        content = load_content(settings.content)
    except SettingsError as error:
        return _refuse(str(error))
    except ContentError as error:
        return _refuse(f"The content that {CONTENT} names cannot be used:\n{error}")
    if settings.token is None:
        return _refuse(f"The bot needs a Discord token, and {TOKEN} is not set.\n{_HOW_TO}")
    _start_logging(settings.log_level, settings.token)
    database = args.database or settings.database
    log.info("Games are kept in %s", database)

    def new_bot() -> AnteUp:
        bot = create_bot(database, content=content)
        bot.keep_days, bot.contact = settings.keep_days, settings.contact
        return bot

    tune_for_clicks()
    starts = Path(f"{database}.starts")
    status = _run(new_bot, settings.token, count_start(starts))
    if status == 0:
        starts.unlink(missing_ok=True)
    return status


def _run(new_bot: Callable[[], AnteUp], token: str, pause: float) -> int:
    try:
        asyncio.run(_serve(new_bot, token, pause))
    except discord.LoginFailure:
        hint = "" if token.count(".") == 2 else " It does not look like a bot's token."
        return _refuse(f"Discord refused the token in {TOKEN}.{hint}\n{_HOW_TO}")
    except CannotOpenError as error:
        return _refuse(str(error))
    except StorageError as error:
        log.error("The database cannot be written to (%s)", error.code)
        return 1
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        unreachable = f"Discord cannot be reached ({describe_failure(error)}). Try again later."
        log.error("%s", certificate_trouble(error) or unreachable)
        return 1
    log.info("Stopped")
    return 0


async def _serve(new_bot: Callable[[], AnteUp], token: str, pause: float) -> None:
    running = asyncio.create_task(stay_connected(new_bot, token, pause))

    def stop() -> None:
        if not running.cancelling():  # a second signal must not interrupt closing the database
            running.cancel()

    for signal_number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(signal_number, stop)
    with suppress(asyncio.CancelledError):
        await running


def _refuse(reason: str) -> int:
    print(reason, file=sys.stderr)
    return BAD_SET_UP


class _Redacting(logging.Formatter):
    """For the libraries' lines too: no token, and no error text, which may name a card."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and (error := record.exc_info[1]):
            lost_connection = record.name == "discord.shard"  # where it was raised says nothing
            record.exc_text = type(error).__name__ if lost_connection else describe(error)
        return super().format(record).replace(self._token, "[token]")


def _start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    root = logging.getLogger()
    root.addHandler(handler)
    # At DEBUG the libraries log whole messages and queries, hands and saves included.
    root.setLevel(max(logging.INFO, logging.getLevelNamesMapping()[level]))
    for ours in ("bot", "cli", "cogs", "data", "render", "services"):
        logging.getLogger(ours).setLevel(level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

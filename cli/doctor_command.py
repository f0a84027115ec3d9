"""`anteup doctor`: checks the whole set-up, and says how to mend what is wrong."""

import argparse
import asyncio
import logging
from collections.abc import AsyncIterator

from cli.doctor.files import check_content, check_database, stored_servers
from cli.doctor.finding import finding
from cli.doctor.portal import check_discord
from cli.run_command import configure, settings_of
from data.settings import SettingsError

__all__ = ["configure", "main"]


def main(args: argparse.Namespace) -> int:
    logging.getLogger("discord").addHandler(logging.NullHandler())  # its warnings would repeat ours
    failures = asyncio.run(_report(args))
    print("\nThe bot cannot work until each FAIL is mended." if failures else "\nThe bot can run.")
    return 1 if failures else 0


async def _report(args: argparse.Namespace) -> int:
    failures = 0
    async for found in _findings(args):
        print(found, flush=True)
        failures += found.startswith("FAIL")
    return failures


async def _findings(args: argparse.Namespace) -> AsyncIterator[str]:
    try:
        settings = settings_of(args)
    except SettingsError as error:
        yield finding("Settings.bad", error)
        return
    days, database = settings.keep_days, args.database or settings.database
    yield finding("Settings.fine", f"for {days} days" if days else "for good")
    if not settings.contact:
        yield finding("Settings.no_contact")
    for found in (check_content(settings.content), *check_database(database)):
        yield found
    async for found in check_discord(settings.token, stored_servers(database)):
        yield found

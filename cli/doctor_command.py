"""`anteup doctor`: checks the whole set-up, and says how to mend what is wrong."""

import argparse
import asyncio
import logging
from collections.abc import AsyncIterator

from cli.doctor.files import check_content, check_database, stored_servers
from cli.doctor.finding import Finding
from cli.doctor.portal import check_discord
from cli.run_command import configure, settings_of
from data.settings import CONTACT, SettingsError

__all__ = ["configure", "main"]


def main(args: argparse.Namespace) -> int:
    logging.getLogger("discord").addHandler(logging.NullHandler())  # its warnings would repeat ours
    failures = asyncio.run(_report(args))
    print("\nThe bot cannot work until each FAIL is mended." if failures else "\nThe bot can run.")
    return 1 if failures else 0


async def _report(args: argparse.Namespace) -> int:
    failures = 0
    async for finding in _findings(args):
        print(finding, flush=True)
        failures += finding.level == "FAIL"
    return failures


async def _findings(args: argparse.Namespace) -> AsyncIterator[Finding]:
    try:
        settings = settings_of(args)
    except SettingsError as error:
        yield Finding(
            "FAIL", "Settings", str(error), "correct this, and run `anteup doctor` again."
        )
        return
    kept = f"for {settings.keep_days} days" if settings.keep_days else "for good"
    yield Finding("ok", "Settings", f"finished games are kept {kept}")
    if not settings.contact:
        mend = f"set {CONTACT} to your name, and a way to reach you."
        yield Finding("note", "Settings", "the privacy policy names nobody to contact.", mend)
    yield check_content(settings.content)
    database = args.database or settings.database
    for finding in check_database(database):
        yield finding
    async for finding in check_discord(settings.token, stored_servers(database)):
        yield finding

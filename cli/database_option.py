"""What the commands that work on the database have in common."""

import argparse
import sqlite3
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path

from data.settings import SettingsError, load_settings
from data.store.backup import sidecars
from data.store.errors import CannotOpenError


class CommandError(Exception):
    """A sentence for the operator."""


def add_database_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--database", metavar="FILE", type=Path, help="by default the bot's own (ANTEUP_DATABASE)"
    )


def on_database(
    run: Callable[[argparse.Namespace, Path], None],
) -> Callable[[argparse.Namespace], int]:
    """Make a command's `main`, which finds the database and turns failures into a sentence."""

    @wraps(run)
    def main(args: argparse.Namespace) -> int:
        try:
            run(args, args.database or load_settings().database)
        except (CommandError, CannotOpenError, SettingsError) as error:
            message = str(error)
        except sqlite3.Error as error:
            message = f"The database failed: {error}."
        except OSError as error:
            message = f"{error.filename or 'The file'}: {error.strerror}."
        else:
            return 0
        print(message, file=sys.stderr)
        return 1

    return main


def check_target(target: Path, database: Path, *, force: bool) -> None:
    if target.resolve() in sidecars(database.resolve()):
        raise CommandError(f"{target} is the database itself. Name another file.")
    if target.is_dir():
        raise CommandError(f"{target} is a folder. Name a file in it.")
    if not target.parent.is_dir():
        raise CommandError(f"There is no folder {target.parent}.")
    if target.exists() and not (force and target.is_file()):
        raise CommandError(f"{target} already exists. Name another file, or give --force.")


def discord_id(text: str) -> int:
    """As copied from Discord: bare, as a mention, or at the end of a channel's link."""
    digits = text.strip().strip("<#>").rstrip("/").rpartition("/")[2]
    if not (digits.isdecimal() and len(digits) < 20 and int(digits) < 2**63):
        raise argparse.ArgumentTypeError(f"{text!r} is not an id")
    return int(digits)

"""`anteup backup FILE`: copy the database while the bot runs, or put such a copy back."""

import argparse
from datetime import UTC, datetime
from pathlib import Path

from cli.database_option import CommandError, add_database_option, check_target, on_database
from data.store.backup import copy_database
from data.store.schema import read_only
from services.upkeep.backups import COPIES_LAST
from services.upkeep.restore import Restored, restore


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the backup")
    add_database_option(parser)
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--force", action="store_true", help="overwrite FILE")
    how.add_argument(
        "--restore", action="store_true", help="replace the database with FILE; stop the bot first"
    )


@on_database
def main(args: argparse.Namespace, database: Path) -> None:
    if args.restore:
        if args.file.resolve() == database.resolve() or database.is_dir():
            raise CommandError("Name a backup to restore, and with --database the file to replace.")
        restored = restore(args.file, database, datetime.now(UTC))
        print(f"Restored {database} from {args.file}.")
        _report(restored)
        return
    check_target(args.file, database, force=args.force)
    with read_only(database) as db:
        copy_database(db, args.file)
    print(f"Wrote {args.file}. It holds every hand of every game, so keep it private.")


def _report(restored: Restored) -> None:
    since = f"{restored.taken_at:%Y-%m-%d %H:%M} UTC" if restored.taken_at else "the backup"
    if restored.aside:
        print(f"What was there is kept as {restored.aside}, for {COPIES_LAST.days} days.")
    if restored.results_kept:
        print(f"Kept: the results, ratings and seasons since {since}, and the finished games.")
        print("Lost: the moves since then in open games, and changes to settings and bookings.")
    else:
        print(f"Lost: all since {since}, also results and ratings. The old file had none to read.")
    if restored.left_behind:
        ids = ", ".join(map(str, restored.left_behind))
        print(f"Opened since, and only in the old file: {ids}. `anteup export` takes a game out.")
    if restored.ended:
        ids = ", ".join(map(str, restored.ended))
        print(f"Ended, since their players have seen what is to come: {ids}.")
    if restored.erasures:
        print(f"Erasures since then, which the bot repeats as it starts: {restored.erasures}.")

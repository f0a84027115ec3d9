"""`anteup forget --server ID`: delete all that is stored about a server."""

import argparse
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from cli.database_option import CommandError, add_database_option, discord_id, on_database
from data.store import erasures, personal_data, schema
from data.store.backup import own_copies
from data.store.database import connect, empty_log, transact
from services.upkeep.backups import COPIES_LAST


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--server", metavar="ID", type=_server_id, required=True, help="as `anteup games` lists it"
    )
    parser.add_argument("--dry-run", action="store_true", help="only say what would be deleted")
    add_database_option(parser)


@on_database
def main(args: argparse.Namespace, database: Path) -> None:
    # Opened for reading first, which refuses a missing file and another program's.
    with schema.read_only(database), closing(connect(database)) as db:
        forget = partial(personal_data.forget_server, guild_id=args.server)
        if args.dry_run:
            deleted = transact(db, forget, end="ROLLBACK")
        else:
            erasure = erasures.record(database, "server", args.server, datetime.now(UTC))
            deleted = transact(db, forget)
            erasures.note_done(db, erasure)
        scrubbed = args.dry_run or any(empty_log(db) for _ in range(10))
    if not scrubbed:
        raise CommandError(
            f"The rows are deleted, but another program is reading {database}, so copies remain "
            "in its -wal file. Run this again when that has finished."
        )
    tables, people = deleted.pop("tables"), deleted.pop("preferences")
    if not (tables or people or any(deleted.values())):
        print(
            f"Nothing is stored about server {args.server}. `anteup games` lists the servers' ids."
        )
        return
    print(f"{'Would delete' if args.dry_run else 'Deleted'}, for server {args.server}:")
    print(f"  games, Faro nights, bookings, seasons and queues: {tables}")
    print(f"  other rows, such as ratings and settings: {sum(deleted.values())}")
    print(f"  settings of people who play on no other server: {people}")
    print(f"The bot's own copies hold it for up to {COPIES_LAST.days} days. Delete yours.")
    for copy in own_copies(database):
        print(f"  {copy}")


def _server_id(text: str) -> int:
    """A channel's link names its server first."""
    _, link, rest = text.partition("/channels/")
    return discord_id(rest.partition("/")[0] if link else text)

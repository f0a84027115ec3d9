"""`anteup import FILE`: put an exported game back, whether or not the bot is running."""

import argparse
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from cli.database_option import CommandError, add_database_option, discord_id, on_database
from data.store import schema
from data.store.database import connect, transact
from data.store.process_lock import ProcessLock
from services.board_game import export_file, import_game


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="from `anteup export`")
    add_database_option(parser)
    parser.add_argument("--replace", action="store_true", help="overwrite the same game")
    parser.add_argument("--channel", metavar="ID", type=discord_id, help="play on in this channel")
    parser.add_argument("--server", metavar="ID", type=discord_id, help="the server that it is in")


@on_database
def main(args: argparse.Namespace, database: Path) -> None:
    if args.server and not args.channel:
        raise CommandError("A game that moves to another server needs a --channel there.")
    with args.file.open("rb") as file:
        data = file.read(export_file.MAX_BYTES + 1)
    try:
        game = import_game.moved(export_file.read(data), args.channel or None, args.server)
        checked, now = import_game.check(game), datetime.now(UTC)
        with closing(connect(database)) as db:
            if schema.check_version(db, database) < len(schema.migrations()):
                with closing(ProcessLock.take(database)):
                    schema.migrate(db, database)
            transact(db, lambda db: import_game.put_back(db, checked, now, replace=args.replace))
    except export_file.ArchiveError as error:
        raise CommandError(f"Cannot import {args.file}: {error}.") from None
    seats = ", ".join(repr(chair.name) for chair in game.record.chairs)
    print(f"Imported game {game.id} into channel {game.channel_id}:")
    print(f"{game.status}, turn {game.turn}, {len(game.events)} events, seats {seats}")

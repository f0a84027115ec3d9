"""`anteup import FILE`: put an exported game back, whether or not the bot is running."""

import argparse
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from cli.database_option import CommandError, add_database_option, discord_id, on_database
from data.store import erasures, schema
from data.store.database import claim, connect, transact
from services.board_game.archive import export_file, import_game
from services.board_game.table.record import read_record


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
                with claim(database):
                    schema.migrate(db, database)
            erased = erasures.read(database)
            table = transact(
                db,
                lambda db: import_game.put_back(
                    db, checked, now, replace=args.replace, erased=erased
                ),
            )
    except export_file.ArchiveError as error:
        raise CommandError(f"Cannot import {args.file}: {error}.") from None
    seats = ", ".join(repr(chair.name) for chair in read_record(table.state).chairs)
    print(f"Imported game {game.id} into channel {game.channel_id}:")
    print(f"{game.status}, turn {game.turn}, {len(game.events)} events, seats {seats}")

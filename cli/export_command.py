"""`anteup export GAME FILE`: one board game, secrets included. The game itself goes on."""

import argparse
import sqlite3
from pathlib import Path

from cli.database_option import (
    CommandError,
    add_database_option,
    check_target,
    discord_id,
    on_database,
)
from data.store.backup import private_file
from data.store.database import transact
from data.store.errors import DeniedError
from data.store.queries import listing
from data.store.schema import read_only
from services.board_game.archive import export_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", metavar="GAME", type=discord_id, help="its id from `anteup games`, or its channel's"
    )
    parser.add_argument("file", metavar="FILE", type=Path, help="where to write it")
    add_database_option(parser)
    parser.add_argument("--force", action="store_true", help="overwrite FILE")


@on_database
def main(args: argparse.Namespace, database: Path) -> None:
    check_target(args.file, database, force=args.force)
    with read_only(database) as db:
        game_id, data = transact(db, lambda db: _export(db, args.game), "BEGIN")
    with private_file(args.file) as draft:
        draft.write_bytes(data)
    print(f"Wrote game {game_id} to {args.file}. It holds every secret, so keep it private.")


def _export(db: sqlite3.Connection, number: int) -> tuple[int, bytes]:
    table = listing.game_named(db, number)
    if table is None:
        raise CommandError(
            f"No board game has the id or the channel {number}. `anteup games` lists them; "
            "a Faro night cannot be exported."
        )
    try:
        return table.id, export_file.write(db, table, reviews=True)
    except DeniedError:
        raise CommandError(
            f"Game {table.id} is unreadable. Export it from a backup, with --database."
        ) from None

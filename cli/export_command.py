"""`anteup export GAME FILE`: one board game, secrets included. The game itself goes on."""

import argparse
from pathlib import Path

from cli.database_option import (
    CommandError,
    add_database_option,
    check_target,
    discord_id,
    on_database,
)
from data.store import rows
from data.store.backup import private_file
from data.store.errors import DeniedError
from data.store.schema import read_only
from services.board_game import export_file

_WHICH = (
    "kind = 'game' AND (id = ? OR channel_id = ?) "
    f"ORDER BY {rows.IS_OPEN} DESC, created_at DESC LIMIT 1"
)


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
        db.execute("BEGIN")
        found = rows.select(db, _WHICH, args.game, args.game)
        if not found:
            raise CommandError(
                f"No board game has the id or the channel {args.game}. `anteup games` lists them; "
                "a Faro night cannot be exported."
            )
        try:
            data = export_file.write(db, found[0], reviews=True)
        except DeniedError:
            raise CommandError(
                f"Game {found[0].id} is unreadable. Export it from a backup, with --database."
            ) from None
    with private_file(args.file) as draft:
        draft.write_bytes(data)
    print(f"Wrote game {found[0].id} to {args.file}. It holds every secret, so keep it private.")

"""`anteup games`: every board game and Faro night in a database, oldest first."""

import argparse
import json
from pathlib import Path

from cli.database_option import add_database_option, on_database
from data.store.queries import listing
from data.store.schema import read_only

_FIELDS = ("id", "guild_id", "channel_id", "kind", "status", "turn", "waiting_on")


def configure(parser: argparse.ArgumentParser) -> None:
    add_database_option(parser)
    parser.add_argument("--json", action="store_true", help="print a list of objects")


@on_database
def main(args: argparse.Namespace, database: Path) -> None:
    with read_only(database) as db:
        games = listing.overview(db)
    if args.json:
        print(json.dumps([dict(zip(_FIELDS, game, strict=True)) for game in games], indent=2))
    elif not games:
        print("No games yet.")
    else:
        lines = [_FIELDS, *(tuple(str(cell).strip("[]") for cell in game) for game in games)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        for line in lines:
            print("  ".join(map(str.ljust, line, widths)).rstrip())

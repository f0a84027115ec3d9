"""`anteup`: each subcommand is a module with `configure(parser)` and `main(args)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

COMMANDS = {
    "run": "run the bot",
    "demo": "play in a browser, with no token",
    "doctor": "check the set-up, and say how to mend it",
    "games": "list the games in a database",
    "backup": "copy the database, even while the bot runs",
    "export": "write one game to a file, secrets included",
    "import": "put an exported game back",
    "forget": "delete all that is stored about a server",
    "check-content": "find mistakes in a content folder",
    "simulate": "have computer players play whole games",
    "render": "draw each kind of picture from a simulated game",
    "verify": "show the hash and the cards of a Faro night's seed",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="anteup", description="A Discord game master for Western Legends with Ante Up."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        # Only the chosen one is imported: most have no use for discord.py or Pillow.
        if words[:1] == [name]:
            module = import_module(f"cli.{name.replace('-', '_')}_command")
            module.configure(command)
            command.set_defaults(main=module.main)
    args = parser.parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for a name that the console cannot show
    try:
        status = int(args.main(args))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # As after `| head`. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status

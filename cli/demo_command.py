"""`anteup demo`: the real bot in a browser, on a simulated Discord. It needs no token."""

import argparse
import asyncio
import sys
from importlib.util import find_spec

from data.content import ContentError
from data.locales import LANGUAGES
from engine.options import MAX_PLAYERS

#: simcord, and what its preview needs beyond the bot's own dependencies.
_NEEDED = ("simcord", "markdown_it", "linkify_it", "regex")
_NOT_INSTALLED = """\
The demo runs on simcord, a simulated Discord that is left out of the ordinary install.
In a checkout, `make demo` installs it and starts the demo. Anywhere else, add it with

    pip install "simcord[preview]==3.2.1"
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        type=int,
        choices=range(1, MAX_PLAYERS + 1),
        default=1,
        metavar="N",
        help="people in the lobby, each in a browser tab of their own (default: 1)",
    )
    parser.add_argument(
        "--computers",
        type=int,
        choices=range(MAX_PLAYERS),
        metavar="N",
        help="computer players in the lobby (default: as many as make a table of three)",
    )
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="default: en")
    parser.add_argument(
        "--server", action="store_true", help="add regulars, a season, finished games and a queue"
    )
    parser.add_argument("--port", type=_port, help="on this machine (default: any free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def main(args: argparse.Namespace) -> int:
    computers = max(3 - args.players, 0) if args.computers is None else args.computers
    if args.players + computers > MAX_PLAYERS:
        print(f"A table has {MAX_PLAYERS} seats. Lower --players or --computers.", file=sys.stderr)
        return 2
    if not all(map(find_spec, _NEEDED)):
        print(_NOT_INSTALLED, file=sys.stderr)
        return 1
    from cli.demo.server import CannotServeError, serve

    try:
        asyncio.run(
            serve(
                args.players, computers, args.language, args.port, not args.no_browser, args.server
            )
        )
    except (CannotServeError, ContentError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)

"""`anteup check-content DIR`: list the mistakes in a content folder, or say what it changes."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from msgspec import structs

from data.content import ContentError, load_content
from engine.box.content import Content


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="a folder for ANTEUP_CONTENT")


def main(args: argparse.Namespace) -> int:
    try:
        content = load_content(args.folder)
    except ContentError as error:
        count = len(error.mistakes)
        print(error, f"{count} mistake{'s' * (count != 1)}.", sep="\n", file=sys.stderr)
        return 1
    changes = list(_changes(load_content(), content))
    print("No mistakes.", *changes or ["It changes nothing in the built-in content."], sep="\n")
    return 0


def _changes(box: Content, content: Content) -> Iterator[str]:
    """A misspelt name adds an entry where one was to be replaced, which only this can show."""
    for table, entries in structs.asdict(content).items():
        ours = getattr(box, table)
        if not isinstance(entries, dict):
            entries, ours = structs.asdict(entries), structs.asdict(ours)
        for change, names in (
            ("changed", [name for name in entries if name in ours and entries[name] != ours[name]]),
            ("added", [name for name in entries if name not in ours]),
            ("removed", [name for name in ours if name not in entries]),
        ):
            if names:
                yield f"{table}: {change} {', '.join(names)}"

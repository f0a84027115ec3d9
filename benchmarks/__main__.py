"""`python -m benchmarks [PART ...]` prints the figures of docs/performance.md."""

import argparse
import os
import platform
import sqlite3
import sys
import tempfile
import time
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

PARTS = {
    "engine": "speed.engine_speed",
    "picture": "speed.picture_speed",
    "games": "speed.many_games",
    "server": "speed.big_server",
    "tap": "speed.tap_speed",
    "clicks": "speed.click_speed",
    "rush": "speed.rush",
    "turns": "speed.long_game",
}
#: Only when asked for by name.
OPTIONAL = {
    "posts": "play.turn_cost",
    "looks": "play.game_length",
    "company": "play.company",
    "season": "play.season",
    "100000": "speed.very_many_games",
    "backup": "speed.backup_speed",
    "soak": "speed.soak",
}


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    model = info.read_text().partition("model name")[2] if info.exists() else ""
    processor = model.partition("\n")[0].strip("\t: ") or platform.machine()
    return (
        f"{os.cpu_count()} cores of {processor}, {platform.system()}, "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    )


def main() -> None:
    known = PARTS | OPTIONAL
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(known))
    parser.add_argument("--scratch", type=Path, help="a folder on the disk to measure (2 GB)")
    args = parser.parse_args()
    parts = args.parts or list(PARTS)
    if unknown := [part for part in parts if part not in known]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(known)}")
    if "engine" in parts and not find_spec("catanatron"):
        parser.error("the engine part needs Catanatron, which `make bench` installs")
    began, load = time.monotonic(), os.getloadavg()[0]
    print(f"{hardware()}.\n\n| What | Measured | Target | |\n|---|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory(dir=args.scratch) as scratch:
        for part in parts:
            rows = import_module(f"benchmarks.{known[part]}").measure(Path(scratch))
            print(*rows, sep="\n", flush=True)
    print(f"\n{time.monotonic() - began:.0f} s; load average before: {load:.2f}", file=sys.stderr)


if __name__ == "__main__":
    main()

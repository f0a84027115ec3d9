"""`anteup simulate`: computer players play whole games, with no Discord."""

import argparse
import shlex
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import msgspec
from tqdm import tqdm

from cli.simulation.balance import Balance
from cli.simulation.batch import play_all
from cli.simulation.report import write_report
from cli.simulation.series import INTERRUPTIONS, Series
from cli.simulation.summary import Summary, as_text, summarise
from data.content import ContentError, load_content
from data.fuzzy import closest
from data.settings import SettingsError, content_folder
from engine.computer.mind import LEANINGS, LEVELS, Mind
from engine.options import MAX_PLAYERS, MIN_PLAYERS

Word = TypeVar("Word", bound=str)

_ALL_COUNTS = tuple(range(MIN_PLAYERS, MAX_PLAYERS + 1))
_FAILURES_SHOWN = 3


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", type=_at_least(1), default=100, metavar="N", help="how many (default: 100)")
    add(
        "--players",
        type=_players,
        metavar="P",
        help="2 to 6, or a range such as 2-6 (default: one for each of --bots, or else 4, "
        "or 2-6 with --options random)",
    )
    add("--seed", default="1", metavar="S", help="the same seed gives the same games (default: 1)")
    add(
        "--bots",
        type=_bots,
        default=(Mind(),),
        metavar="LIST",
        help=f"one level for all seats, or one for each: {', '.join(LEVELS)} (default: normal). "
        "Seats rotate. Leanings are dealt at random unless named, as in hard:outlaw",
    )
    add(
        "--options",
        choices=("default", "random"),
        default="default",
        help="the lobby's defaults, or every option tossed anew for each game",
    )
    add(
        "--interruptions",
        choices=INTERRUPTIONS,
        help="treat the seats as people at such a table (default: as computers, who are simply "
        "asked; or tossed with --options random)",
    )
    add("--jobs", type=_at_least(1), default=1, metavar="N", help="processes to use (default: 1)")
    add("--first", type=_at_least(0), default=0, metavar="N", help="the first game's number")
    add("--json", action="store_true", help="print the totals as JSON")
    add("--report", type=Path, metavar="DIR", help="write the balance report to this folder")


def main(args: argparse.Namespace) -> int:
    try:
        folder = content_folder()
        series = _series(args)
        content = load_content(folder)
    except (argparse.ArgumentTypeError, ContentError, SettingsError) as error:
        print(error, file=sys.stderr)
        return 2
    try:
        if args.report:
            args.report.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        return _cannot_write(args.report, error)

    numbers = range(args.first, args.first + args.games)
    began = time.perf_counter()
    games = play_all(folder, series, numbers, jobs=args.jobs, careers=bool(args.report))
    results = list(tqdm(games, total=args.games, unit="game", disable=None, leave=False))
    summary = summarise(content, series, results, time.perf_counter() - began)
    print(
        msgspec.json.format(msgspec.json.encode(summary)).decode()
        if args.json
        else as_text(summary)
    )
    _tell_failures(series, summary)
    try:
        if args.report:
            page = write_report(args.report, Balance(content, results))
            print(f"The balance report is in {page}.", file=sys.stderr)
    except OSError as error:
        return _cannot_write(args.report, error)
    return 1 if summary.failures else 0


def _series(args: argparse.Namespace) -> Series:
    bots, random_options = args.bots, args.options == "random"
    usual = (len(bots),) if len(bots) > 1 else _ALL_COUNTS if random_options else (4,)
    players = args.players or usual
    if len(bots) > 1 and players != usual:
        raise argparse.ArgumentTypeError(
            f"--bots names {len(bots)} players, which does not fit --players. "
            "Name one level for all seats, or one for each."
        )
    return Series(
        seed=args.seed,
        players=players,
        bots=bots,
        random_options=random_options,
        interruptions=args.interruptions,
    )


def _tell_failures(series: Series, summary: Summary) -> None:
    for failure in summary.failures[:_FAILURES_SHOWN]:
        again = [
            *("anteup", "simulate", f"--seed={series.seed}", "--games=1"),
            f"--first={failure.game}",
            f"--players={len(series.fixture(failure.game).minds)}",
            f"--bots={','.join(summary.bots)}",
            *(["--options=random"] if series.random_options else []),
            *([f"--interruptions={series.interruptions}"] if series.interruptions else []),
        ]
        print(f"Game {failure.game} (seed {failure.seed}): {failure.problem}", file=sys.stderr)
        print(f"To play it again: {shlex.join(again)}\n", file=sys.stderr)
    if rest := summary.failures[_FAILURES_SHOWN:]:
        print("Also failed:", *(failure.seed for failure in rest), file=sys.stderr)


def _cannot_write(folder: Path, error: OSError) -> int:
    print(f"Cannot write the report to {folder}: {error.strerror}.", file=sys.stderr)
    return 2


def _at_least(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.strip().isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of {least} or more")
        return int(text)

    return read


def _players(text: str) -> tuple[int, ...]:
    ends = [int(end) if end.strip().isdecimal() else 0 for end in text.split("-", 1)]
    if not MIN_PLAYERS <= ends[0] <= ends[-1] <= MAX_PLAYERS:
        raise argparse.ArgumentTypeError(
            f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players: give a number, or a range "
            f"such as {MIN_PLAYERS}-{MAX_PLAYERS}, not {text!r}"
        )
    return tuple(range(ends[0], ends[-1] + 1))


def _bots(text: str) -> tuple[Mind, ...]:
    entries = [entry.partition(":") for entry in text.split(",")]
    if len(entries) > MAX_PLAYERS:
        raise argparse.ArgumentTypeError(f"a game has at most {MAX_PLAYERS} players")
    return tuple(
        Mind(_word(level, LEVELS, "level"), _word(leaning, LEANINGS, "leaning") if colon else None)
        for level, colon, leaning in entries
    )


def _word(typed: str, known: Sequence[Word], what: str) -> Word:
    typed = typed.strip().lower()
    for word in known:
        if word == typed:
            return word
    near = closest(typed, known)
    advice = f"did you mean {near[0]}?" if near else f"choose from {', '.join(known)}"
    raise argparse.ArgumentTypeError(f"{typed!r} is no {what}; {advice}")

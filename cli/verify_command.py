"""`anteup verify SEED`: the hash that a Faro night posted, and every card that its seed deals."""

import argparse
import sys

from engine.faro_night import shoe
from engine.faro_night.house import NightOptions

# What comes along when a seed is copied out of a Discord message.
_WRAPPING = " \t\r\n`'\"|.\ufeff\u200b\u00a0"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("seed", metavar="SEED", type=_tidy, help="posted when the night ended")
    parser.add_argument(
        "--hash", type=_tidy, help="posted when the night began; exit with 1 if it is another"
    )


def main(args: argparse.Namespace) -> int:
    seed: str = args.seed
    digest = shoe.seed_hash(seed)
    print(f"Seed     {seed}\nSHA-256  {digest}")
    if options := shoe.options_of(seed):
        tables = [options]
    else:
        tables = [NightOptions(table="ante_up"), NightOptions(table="classic")]
        print(
            "A night's seed has 35 characters, or 36 with a format, and begins with 'a' or 'c'. "
            "This is not one, so check that you copied the seed, and all of it. "
            "Here is what it would deal.",
            file=sys.stderr,
        )
    for table in tables:
        lines = _classic if table.table == "classic" else _ante_up
        print("", *lines(seed, table.rounds), sep="\n")
    if options and options.format != "standard":
        print(f"\nFormat: {options.format.title()}")
    if options and options.format in ("knockout", "posses"):
        print("Seats in the order of their lots:", *(seat + 1 for seat in shoe.lots(seed)))
    if args.hash is None:
        return 0
    matches = args.hash == digest
    print("\nThe hash matches." if matches else "\nThe hash does NOT match this seed.")
    return 0 if matches else 1


def _tidy(text: str) -> str:
    tidied = text.strip(_WRAPPING).lower()
    if not tidied or not tidied.isascii():
        raise argparse.ArgumentTypeError("expected the letters and digits that the night posted")
    return tidied


def _ante_up(seed: str, rounds: int) -> list[str]:
    row = "{:>5}  {:<10} {:<6} {:<7} {:<8} {}".format
    lines = ["Ante Up table", row("Round", "Shown", "Loser", "Winner", "Jackpot", "Unturned")]
    for round_ in range(1, rounds + 1):
        deal = shoe.ante_up_deal(seed, round_)
        lines.append(row(round_, " ".join(deal.shown), *deal.order))
    return lines


def _classic(seed: str, rounds: int) -> list[str]:
    deck = shoe.classic_deck(seed)
    row = "{:>5}  {:<6} {}".format
    lines = ["Classic table", f"Burned: {deck[0]}", row("Round", "Loser", "Winner")]
    for round_ in range(1, rounds + 1):
        cards = deck[shoe.classic_span(rounds, round_)]
        lines += [row(round_, *turn) for turn in zip(cards[::2], cards[1::2], strict=False)]
    return [*lines, f"Last card: {deck[-1]}"]

"""Whether plans make for a quieter game: fights and guests in the games of `game_length`."""

from collections.abc import Sequence
from pathlib import Path
from statistics import mean, stdev
from typing import Final, NamedTuple

from benchmarks.figures import Row
from benchmarks.game_length import played_games
from engine.events import FightBegan, Joined, PublicEvent


class Company(NamedTuple):
    fights: float
    attacks: float  # the fights between two players
    guests: float


#: The mean of 600 games on release 1.0's engine, in which its Hint gave every answer.
RELEASE_1_0: Final = Company(23.09, 4.29, 7.45)
_TITLES: Final = ("Fights", "Fights between players", "Guests at poker and Faro")


def company_in(events: Sequence[PublicEvent]) -> Company:
    fights = [event for event in events if isinstance(event, FightBegan)]
    attacks = sum(fight.rival is not None for fight in fights)
    return Company(len(fights), attacks, sum(isinstance(event, Joined) for event in events))


def measure(scratch: Path) -> list[Row]:
    planned, asked = (
        zip(*(company_in(game.events) for game in games), strict=True)
        for games in (played_games(scratch, "planned"), played_games(scratch, "ask"))
    )
    rows = []
    for title, before, ours, theirs in zip(_TITLES, RELEASE_1_0, planned, asked, strict=True):
        measured = f"`planned` {_mean(ours)}, `ask` {_mean(theirs)}"
        met = abs(mean(ours) - before) <= before / 10
        rows.append(Row(f"{title} a game", measured, f"{before} ± 10%", met))
    return rows


def _mean(counts: tuple[float, ...]) -> str:
    """With its standard error."""
    return f"{mean(counts):.2f} ± {stdev(counts) / len(counts) ** 0.5:.2f}"

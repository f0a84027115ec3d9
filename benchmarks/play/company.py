"""Whether plans make for a quieter game: fights and guests in the games of `game_length`."""

from collections.abc import Sequence
from pathlib import Path
from statistics import mean, stdev
from typing import Final, NamedTuple

from benchmarks.figures import Row
from benchmarks.play.game_length import played_games
from engine.core.events import FightBegan, Joined, PublicEvent


class Company(NamedTuple):
    fights: float
    attacks: float  # the fights between two players
    guests: float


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
    return [
        Row(f"{title} a game", f"`planned` {_mean(ours)}, `ask` {_mean(theirs)}")
        for title, ours, theirs in zip(_TITLES, planned, asked, strict=True)
    ]


def _mean(counts: tuple[float, ...]) -> str:
    """With its standard error."""
    return f"{mean(counts):.2f} ± {stdev(counts) / len(counts) ** 0.5:.2f}"

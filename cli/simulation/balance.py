"""Who wins, and how: the figures of the balance report."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from typing import Final, NamedTuple, TypeVar

from cli.simulation.careers import Career
from cli.simulation.play import PlayedGame
from engine.box.content import Content
from engine.computer import Mind
from engine.core.events import Table

Key = TypeVar("Key")

_Z: Final = 1.96  # 95%
#: A card or token stands out if it surely moves the win rate by this much, against its kind.
SWING: Final = 0.10
HOUSE_TABLES: Final[tuple[Table, ...]] = (
    "events", "encounters", "outlaws", "claim_jumpers", "high_rollers", "frontier", "stories",
    "goals",
)  # fmt: skip


class Rate(NamedTuple):
    wins: int
    games: int
    par: float  # the rate if all seats were alike

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which holds up for few games and for rates near 0 or 1."""
        share, games = self.share, self.games
        middle = share + _Z**2 / (2 * games)
        spread = _Z * sqrt(share * (1 - share) / games + _Z**2 / (4 * games**2))
        scale = 1 + _Z**2 / games
        return max(0, (middle - spread) / scale), min(1, (middle + spread) / scale)


class Balance:
    def __init__(self, content: Content, results: Sequence[PlayedGame]) -> None:
        self.content = content
        self.games = [result for result in results if result.careers]
        self._seats = [
            (career, mind, len(game.careers))
            for game in self.games
            for career, mind in zip(game.careers, game.fixture.minds, strict=True)
        ]
        self.characters = self._rates(lambda career, _: [career.character])
        self.positions = self._rates(lambda career, _: [career.position])
        self.leanings = self._rates(
            lambda _, mind: [mind.leaning] if mind.leaning and mind.level != "random" else []
        )
        self.careers_by_leaning = [
            (mind.leaning, career)
            for career, mind, _ in self._seats
            if mind.leaning and mind.level != "random"
        ]
        self.rounds = Counter(game.rounds for game in self.games)

    def lp_by_source(self) -> dict[str, float]:
        """For the average player, largest first."""
        totals: Counter[str] = Counter()
        for career, _, _ in self._seats:
            totals.update(career.lp)
        return {source: lp / len(self._seats) for source, lp in totals.most_common() if lp}

    def games_where(self, anyone: Callable[[Career], bool]) -> float:
        return sum(any(map(anyone, game.careers)) for game in self.games) / len(self.games)

    def base_range(self) -> tuple[float, float]:
        base = [
            rate.share
            for name, rate in self.characters.items()
            if self.content.characters[name].box == "base"
        ]
        return min(base, default=0), max(base, default=1)

    def characters_out_of_range(self) -> list[str]:
        low, high = self.base_range()
        return [name for name, rate in self.characters.items() if not low <= rate.share <= high]

    def entries(self, table: Table) -> dict[str, Rate]:
        """For each card or token: how those fared who turned it over."""
        return self._rates(lambda career, _: {name for at, name in career.turned if at == table})

    def _rates(self, keys: Callable[[Career, Mind], Iterable[Key]]) -> dict[Key, Rate]:
        groups: dict[Key, list[tuple[bool, int]]] = defaultdict(list)
        for career, mind, players in self._seats:
            for key in keys(career, mind):
                groups[key].append((career.won, players))
        rates = {
            key: Rate(
                sum(won for won, _ in seats), len(seats), sum(1 / n for _, n in seats) / len(seats)
            )
            for key, seats in groups.items()
        }
        return dict(sorted(rates.items(), key=lambda item: (-item[1].share, str(item[0]))))


def pooled(rates: Iterable[Rate]) -> float:
    rates = list(rates)
    return sum(rate.wins for rate in rates) / sum(rate.games for rate in rates)


def stands_out(rate: Rate, usual: float) -> bool:
    """A trap or a game-winner."""
    low, high = rate.interval
    return low > usual + SWING or high < usual - SWING

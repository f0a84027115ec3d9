"""Tunes `hard`'s prices by self-play with CMA-ES, starting from those it has.

    python -m benchmarks.tune_prices --generations 10 --seed SEED

After each generation it prints the numbers for engine/computer/tuned_prices.py. Four candidates
sit in each game, and each plays only once: the optimiser averages over its population.
"""

import argparse
import inspect
from collections.abc import Sequence
from math import exp
from typing import Final

import numpy as np
from cmaes import CMA
from msgspec.structs import replace
from numpy.typing import NDArray

from benchmarks.luck import luck_of
from benchmarks.self_play import of_difficulty, play_out
from cli.simulation.series import Series
from data.content import load_content
from engine.computer import Mind
from engine.computer.difficulty import DIFFICULTIES, Difficulty
from engine.computer.mind import Aim, ReasonCode
from engine.computer.prices import Prices
from engine.content import Content

Vector = NDArray[np.float64]

#: A smaller search stands in for `hard`'s, at a fraction of the cost. It drafts at random.
QUICK: Final = replace(DIFFICULTIES["hard"], depth=7, width=2, form={})
NAMES: Final = tuple(inspect.signature(Prices).parameters)
#: A step of 1 multiplies a price by e to this power.
#: Smaller steps are lost in the noise of the games.
_SPREADS: Final = {
    "action": 0.35, "dollar": 0.35, "card": 0.45, "at_large": 0.08, "king": 0.4, "ace": 0.5,
    "wound": 0.5, "nugget": 0.4, "cattle": 0.4, "longhorn": 0.4, "more_turns": 0.4,
    "court_cards": 0.5, "card_powers": 0.5, "gambler_promise": 0.5, "marshal_promise": 0.5,
}  # fmt: skip
_USUAL_SPREAD: Final = 0.75
#: The errands that get a correction, and the LP that a step of 1 adds to it.
AIMS: Final[tuple[Aim, ...]] = (
    "prospect", "deposit", "cattle", "longhorn", "frontier", "shop", "revel", "heal", "poker",
    "faro", "challenge", "bandit", "outlaw", "heist_bank", "heist_train", "duel", "arrest", "rob",
    "money", "cards", "track_point", "manhunt", "manhunt_lp",
)  # fmt: skip
_CORRECTION_STEP: Final = 0.7
#: In LP: rivals within about this much of the best one matter too.
_SOFTNESS: Final = 4.0


def candidate_at(point: Vector) -> Difficulty:
    steps = iter(point.tolist())
    prices = {
        name: getattr(QUICK.prices, name) * exp(_SPREADS.get(name, _USUAL_SPREAD) * next(steps))
        for name in NAMES
    }
    corrections: dict[ReasonCode, float] = {
        aim: QUICK.corrections.get(aim, 0) + _CORRECTION_STEP * next(steps) for aim in AIMS
    }
    return replace(QUICK, prices=Prices(**prices), corrections=corrections)


class Trials:
    """Plays candidates, and learns from all games so far how many LP each kind of luck brings."""

    def __init__(self, content: Content, seed: str) -> None:
        self._content = content
        self._series = Series(seed=seed, bots=(Mind("hard"),))
        self.luck: list[dict[str, float]] = []  # four entries a game, like the totals
        self.totals: list[int] = []
        self._worth: dict[str, float] = {}  # in LP, of each kind of luck

    def margins(self, candidates: Sequence[Difficulty]) -> Vector:
        """For each: by how many LP it beat the best of the others, luck apart."""
        for first in range(0, len(candidates), 4):
            self._play(candidates[first : first + 4])
        names = sorted({name for luck in self.luck for name in luck})
        luck = np.array([[each.get(name, 0) for name in names] for each in self.luck])
        totals = np.array(self.totals) - np.mean(self.totals)
        ridge = luck.T @ luck + 10 * np.eye(len(names))
        worth = np.linalg.solve(ridge, luck.T @ totals)
        self._worth = dict(zip(names, worth.tolist(), strict=True))
        skill = totals - luck @ worth
        weights = np.exp(skill / _SOFTNESS)
        others = weights.reshape(-1, 4).sum(axis=1).repeat(4) - weights
        margins: Vector = (skill - _SOFTNESS * np.log(others))[-len(candidates) :]
        return margins

    def form(self) -> dict[str, float]:
        """The LP that each character has brought, against the average."""
        return {name: round(self._worth.get(name, 0), 1) for name in self._content.characters}

    def _play(self, table: Sequence[Difficulty]) -> None:
        content, fixture = self._content, self._series.fixture(len(self.totals) // 4)
        game = play_out(content, fixture, [of_difficulty(content, each, None) for each in table])
        self.luck += [luck_of(content, game, seat) for seat in range(4)]
        self.totals += [game.totals[seat] for seat in range(4)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=10)
    parser.add_argument("--games", type=int, default=100, help="in each generation")
    parser.add_argument("--seed", default="tuning")
    args = parser.parse_args()
    trials = Trials(load_content(), args.seed)
    origin = np.zeros(len(NAMES) + len(AIMS))
    optimiser = CMA(origin, sigma=1, population_size=4 * args.games, seed=1)
    means = []
    for generation in range(1, args.generations + 1):
        points = [optimiser.ask() for _ in range(optimiser.population_size)]
        margins = trials.margins([candidate_at(point) for point in points])
        optimiser.tell(list(zip(points, -margins, strict=True)))
        means.append(optimiser.mean.copy())
        # The mean wanders with the games' noise, and its last third averages that out.
        best = candidate_at(np.mean(means[2 * generation // 3 :], axis=0))
        print(f"# Generation {generation}")
        print("TUNED:", *(f"{name}={getattr(best.prices, name):.3g}," for name in NAMES))
        print("CORRECTIONS:", {aim: round(lp, 2) for aim, lp in best.corrections.items()})
        print("FORM:", trials.form(), flush=True)


if __name__ == "__main__":
    main()

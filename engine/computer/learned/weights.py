"""The learned weights. `python -m benchmarks.computer.train` makes weights.toml again."""

import tomllib
from importlib.resources import files
from typing import Final

from msgspec import Struct, convert

#: Weights differ by the turns left after this one, from none to so many or more.
LONG_GAME: Final = 4


class Weights(Struct, frozen=True):
    """In LP of final margin. A name that is missing, as a content folder's may be, weighs 0."""

    # By the turns left: what 1 LP of the appraisal comes to, and of a plan's later turns.
    appraisal: tuple[float, ...] = (1.0,) * (LONG_GAME + 1)
    promise: tuple[float, ...] = (0.5,) * (LONG_GAME + 1)
    later: dict[str, float] = {}  # for each errand of a kind that it plans for a later turn
    position: dict[str, tuple[float, ...]] = {}  # for each feature, by the turns left
    #: What each of `features.CONTEXTS` adds to a feature's weight, until the last turn.
    in_context: dict[str, tuple[float, ...]] = {}
    characters: dict[str, float] = {}
    games: int = 0  # that all this was learned from


LEARNED: Final = convert(
    tomllib.loads(files(__package__).joinpath("weights.toml").read_text("utf-8")), Weights
)

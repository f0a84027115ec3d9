"""Who a computer player is, and what it hands back."""

from typing import Final, Literal, TypeAlias, get_args

from msgspec import Struct

from engine.questions import Answer

Level: TypeAlias = Literal["random", "easy", "normal", "hard"]
Leaning: TypeAlias = Literal["outlaw", "lawman", "prospector", "rancher", "gambler"]

LEVELS: Final[tuple[Level, ...]] = get_args(Level)
#: What `/game add-bot` offers. `random` is a yardstick for tests and benchmarks.
TABLE_LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "hard")
LEANINGS: Final[tuple[Leaning, ...]] = get_args(Leaning)


class Mind(Struct, frozen=True):
    """With no leaning it does whatever pays best, which suits stand-ins and hints."""

    level: Level = "normal"
    leaning: Leaning | None = None


ReasonCode: TypeAlias = Literal["chance", "best_value"]


class Reason(Struct, frozen=True, omit_defaults=True):
    """Why, as a code with arguments for `render.hints` to put into words."""

    code: ReasonCode
    name: str = ""
    space: str = ""
    amount: int = 0


class Decision(Struct, frozen=True):
    answer: Answer
    reason: Reason

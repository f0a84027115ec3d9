"""What a limit takes away: told afterwards, and warned of beforehand."""

from collections import Counter
from collections.abc import Mapping
from typing import Final, NamedTuple

from engine.core.events import Limited, OverLimit
from render.words.core.describe import count
from render.words.core.language import Family, Words

#: Losses with a sentence of their own, since no number says it.
_SPECIAL: Final = Family(
    "lost-{}",
    (
        "mp", "wp", "gp", "wanted", "wounds", "actions", "legendary", "longhorns", "cattle", "item",
        "upgrade",
    ),
)  # fmt: skip


class Loss(NamedTuple):
    """An `OverLimit` without its amount, so that alike ones add up."""

    what: Limited
    limit: int
    stays: bool  # with the victim of a robbery, or on the ground
    source: str = ""  # where the deed does not explain it, as in "for hosting guests"

    @classmethod
    def of(cls, event: OverLimit) -> "Loss":
        return cls(event.what, event.limit, event.cause in ("rob", "found"))


def merged(losses: Mapping[Loss, int]) -> Counter[Loss]:
    """A loss names its source only where it is the one loss to that limit."""
    total = Counter[Loss]()
    for loss, amount in losses.items():
        plain = loss._replace(source="")
        total[plain if plain in losses else loss] += amount
    return total


def lost(words: Words, loss: Loss, amount: int) -> str:
    """As in "$30 lost over the limit of $120"."""
    kind = "wanted" if (loss.what, loss.limit) == ("mp", 0) else loss.what
    if kind in _SPECIAL:
        return words(_SPECIAL(kind), count=amount, limit=loss.limit)
    limit = words.money(loss.limit) if kind == "money" else loss.limit
    message = "lost-left-behind" if loss.stays else "lost-over-limit"
    return words(message, amount=f"{count(words, kind, amount)} {loss.source}".strip(), limit=limit)

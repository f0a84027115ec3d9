"""Who played each turn of a game, and where a seat changed hands."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from engine.core.questions import Seat


class Spell(Struct, omit_defaults=True):
    """A stretch of a game in which one seat was played by one person, computer or stand-in.

    A turn is credited to whoever chose its first action.
    """

    seat: Seat
    since: int  # a turn
    name: str  # as typed; empty once they have erased their data
    user_id: int | None = None
    by: Literal["holder", "stand_in", "holiday"] = "holder"  # a holiday has a stand-in too
    turns: list[int] = []

    @property
    def holder(self) -> int | str:
        return self.user_id or self.name


def spell_at(spells: Sequence[Spell], seat: Seat, turn: int) -> Spell | None:
    own = [spell for spell in spells if spell.seat == seat]
    return next((spell for spell in reversed(own) if spell.since <= turn), own[0] if own else None)


def handovers(spells: Sequence[Spell], turn: int) -> list[tuple[Spell, Spell]]:
    """From whom, and to whom, seats passed just before that turn."""
    return [
        (old, new)
        for number, new in enumerate(spells)
        if new.since == turn
        and (old := spell_at(spells[:number], new.seat, turn))
        and old.holder != new.holder
    ]

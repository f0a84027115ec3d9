"""Where a waiting player could ride on their next turn, as the board stands now."""

from typing import Final

from engine.board import Gait
from engine.content import Content
from engine.gear import gear_of
from engine.views import SeatView

MOVES: Final = 3


def moves_to(content: Content, view: SeatView) -> dict[str, int]:
    """The Moves that each space in reach takes, without the train, a pass or extra steps."""
    public, me = view.public, view.me
    foes = [*public.bandits, *(s for s, kind in public.tokens.items() if kind != "longhorn")]
    sheriff = public.sheriff if me.wp else ""  # MOVE-3
    powers = gear_of(content, me.character if me.unlocked else "", {}).item_of
    gait: Gait = "climb" if "bloody_knife" in powers else "ride"
    found = {me.space: 0}
    for moves in range(1, MOVES + 1):
        for start in [space for space, taken in found.items() if taken == moves - 1]:
            for space in content.board.reach(start, me.speed, gait, foes, sheriff):
                if space in content.spaces:
                    found.setdefault(space, moves)
    del found[me.space]
    return found

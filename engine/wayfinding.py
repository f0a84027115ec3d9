"""Picks the best Move toward a destination that is too far for one action."""

from collections.abc import Collection
from functools import lru_cache

from engine.board import Board
from engine.content import Content
from engine.questions import Choice
from engine.views import SeatView


def toward(content: Content, view: SeatView, targets: Collection[str]) -> Choice | None:
    """The Move, rail or trail choice that gets nearest to any of the targets, if one gets nearer.

    It spends no card on extra steps, and rides into a fight only on a target itself.
    """
    if view.question is None or not targets:
        return None
    public = view.public
    foes = {*public.bandits, *(s for s, kind in public.tokens.items() if kind != "longhorn")}

    remaining = _steps_to_nearest(content.board, frozenset(targets))
    now = remaining[view.me.space]
    nearer = [
        choice
        for choice in view.question.choices
        if choice.verb in ("move", "rail", "trail")
        and remaining[choice.space] < now
        and not choice.boosts
        and (choice.space in targets or choice.space not in foes)
    ]
    return min(nearer, key=lambda choice: (remaining[choice.space], choice.cost), default=None)


@lru_cache(maxsize=512)  # a panel asks about some twenty sets, most of them unchanging
def _steps_to_nearest(board: Board, targets: frozenset[str]) -> dict[str, int]:
    tables = [board.distances(target) for target in targets]
    return {space: min([steps[space] for steps in tables]) for space in board.spaces}

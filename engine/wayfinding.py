"""Riding toward somewhere that is out of reach."""

from collections.abc import Collection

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

    def remaining(space: str) -> int:
        return min(content.board.distance(space, target) for target in targets)

    now = remaining(view.me.space)
    nearer = [
        choice
        for choice in view.question.choices
        if choice.verb in ("move", "rail", "trail")
        and not choice.boosts
        and (choice.space in targets or choice.space not in foes)
        and remaining(choice.space) < now
    ]
    return min(nearer, key=lambda choice: (remaining(choice.space), choice.cost), default=None)

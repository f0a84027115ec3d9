"""Extends a hint to a short cut: the usual Faro, a shopping trip, a payment, a card's target."""

from collections.abc import Awaitable, Callable

from engine.assist.follow_ups import follow_ups
from engine.assist.shortcuts import Shortcut, usual_bets
from engine.computer.mind import Decision
from engine.core.questions import Answer
from engine.core.views import SeatView
from engine.match import Match
from services.board_game.table.snapshots import SeatSnapshot


async def advice(
    seen: SeatSnapshot, save: bytes, decide: Callable[[SeatView], Awaitable[Decision]]
) -> tuple[Decision, Shortcut]:
    """The decision on the open question, and the short cut that begins with it."""
    decision = await decide(seen.view)
    for follow_up in follow_ups(seen.content, seen.view, seen.way):
        if decision.answer == (follow_up.action.key,):
            target = await decide(follow_up.view)
            # The reason for a ride names its destination, and the second decision picks that.
            reason = target.reason if target.reason.space else decision.reason
            return Decision(decision.answer, reason), Shortcut(decision.answer, target.answer)
    return decision, await _as_shortcut(seen, save, decision.answer, decide)


async def _as_shortcut(
    seen: SeatSnapshot,
    save: bytes,
    answer: Answer,
    decide: Callable[[SeatView], Awaitable[Decision]],
) -> Shortcut:
    """Plays `answer` on a copy of the game, and decides the questions that one tap could cover."""
    view = seen.view
    assert view.question is not None
    verbs = {choice.verb for choice in view.question.pick(answer)}
    if verbs & {"faro", "bet"}:
        return (usual_bets(seen.plan, view) if seen.has_bet else None) or Shortcut(answer)
    if not verbs & {"buy", "upgrade", "frontier"}:
        return Shortcut(answer)
    trial, _ = Match.load(seen.content, save)
    then: list[str] = []
    step = answer
    while later := trial.tried(view.seat, step):
        trial, ahead = later, later.view(view.seat)
        kind = ahead.question.kind if ahead.question else None
        if kind not in ("shop", "equip", "frontier"):
            break
        step = (await decide(ahead)).answer
        if kind == "frontier":
            return Shortcut(answer, step)
        if kind == "shop":
            then += step
    if "frontier" in verbs:
        return Shortcut(answer)
    return Shortcut(answer, tuple(dict.fromkeys([*then, "pass"])))

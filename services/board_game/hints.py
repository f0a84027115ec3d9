"""Extends a hint to a short cut: the usual Faro, a shopping trip, a payment, a card's target."""

from collections.abc import Awaitable, Callable

from engine.computer import Decision
from engine.follow_ups import follow_ups
from engine.match import Match
from engine.questions import Answer
from engine.shortcuts import Shortcut, usual_bets
from engine.views import SeatView
from services.board_game.snapshots import SeatSnapshot


async def advice(
    seen: SeatSnapshot, save: bytes, decide: Callable[[SeatView], Awaitable[Decision]]
) -> tuple[Decision, Shortcut]:
    """The decision on the open question, and the short cut that begins with it."""
    decision = await decide(seen.view)
    for follow_up in follow_ups(seen.content, seen.view):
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
        return usual_bets(seen.plan, view) or Shortcut(answer)
    if not verbs & {"buy", "upgrade", "frontier"}:
        return Shortcut(answer)
    trial, _ = Match.load(seen.content, save)
    then: list[str] = []
    step = answer
    while True:
        trial.answer(view.seat, step)
        ahead = trial.view(view.seat)
        kind = ahead.question.kind if ahead.question else None
        # Once it cannot be undone, the copy has shown something that the player may not know yet.
        if not ahead.can_undo or kind not in ("shop", "equip", "frontier"):
            break
        step = (await decide(ahead)).answer
        if kind == "frontier":
            return Shortcut(answer, step)
        if kind == "shop":
            then += step
    return (
        Shortcut(answer)
        if "frontier" in verbs
        else Shortcut(answer, (*dict.fromkeys([*then, "pass"]),))
    )

"""Computer players. They see one seat's view and nothing else."""

from random import Random

from engine.computer.answers import ANSWERS
from engine.computer.answers.asked import Asked
from engine.computer.difficulty import DIFFICULTIES, Difficulty
from engine.computer.mind import (
    LEANINGS,
    LEVELS,
    TABLE_LEVELS,
    Decision,
    Leaning,
    Level,
    Mind,
    Reason,
)
from engine.computer.outlook import Outlook
from engine.computer.random_play import random_answer
from engine.computer.static_odds import static_odds_of
from engine.content import Content
from engine.questions import Refusal, RefusedError
from engine.views import SeatView

__all__ = [
    "LEANINGS", "LEVELS", "TABLE_LEVELS", "Decision", "Leaning", "Level", "Mind", "Reason",
    "decide", "decide_at", "random_answer",
]  # fmt: skip


def decide(content: Content, view: SeatView, mind: Mind, seed: str) -> Decision:
    """Answer the view's question. The same arguments always give the same decision.

    `seed` is the player's own chance: vary it from question to question, and never derive it
    from the game's seed. Raises `RefusedError` if this seat is not being asked.
    """
    if view.question is None:
        raise RefusedError(Refusal("not_asked"))
    if mind.level == "random":
        return Decision(random_answer(view.question, Random(seed)), Reason("chance"))
    return decide_at(content, view, DIFFICULTIES[mind.level], mind.leaning, seed)


def decide_at(
    content: Content, view: SeatView, difficulty: Difficulty, leaning: Leaning | None, seed: str
) -> Decision:
    """`decide`, at a difficulty that need not be one of the levels."""
    assert view.question is not None
    outlook = Outlook(static_odds_of(content), view, difficulty, leaning)
    return ANSWERS[view.question.kind](Asked(outlook, view.question, seed))

"""Computer players. They see one seat's view and nothing else."""

from random import Random

from engine.box.content import Content
from engine.computer.answers import ANSWERS
from engine.computer.answers.asked import Asked
from engine.computer.difficulty import DIFFICULTIES
from engine.computer.knowledge.static_odds import static_odds_of
from engine.computer.mind import Decision, Mind, Reason
from engine.computer.outlook import Outlook
from engine.computer.random_play import random_answer
from engine.core.questions import Refusal, RefusedError
from engine.core.views import SeatView

__all__ = ["Mind", "decide"]


def decide(content: Content, view: SeatView, mind: Mind, seed: str) -> Decision:
    """Answer the view's question. The same arguments always give the same decision.

    `seed` is the player's own chance: vary it from question to question, and never derive it
    from the game's seed. Raises `RefusedError` if this seat is not being asked.
    """
    if view.question is None:
        raise RefusedError(Refusal("not_asked"))
    if mind.level == "random":
        return Decision(random_answer(view.question, Random(seed)), Reason("chance"))
    outlook = Outlook(static_odds_of(content), view, DIFFICULTIES[mind.level], mind)
    return ANSWERS[view.question.kind](Asked(outlook, view.question, seed))

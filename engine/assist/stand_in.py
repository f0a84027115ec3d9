"""The judgement that a plan falls back on."""

from functools import cached_property

from msgspec.structs import replace

from engine.box.cards import VALUE
from engine.box.content import Content
from engine.computer import Mind
from engine.computer.answers import ANSWERS
from engine.computer.answers.asked import Asked
from engine.computer.difficulty import DIFFICULTIES
from engine.computer.knowledge.static_odds import static_odds_of
from engine.computer.outlook import Outlook
from engine.core.questions import Answer, Question
from engine.core.views import SeatView


class StandIn:
    """The `normal` computer player. It sizes up a position once, for any number of questions."""

    def __init__(self, content: Content, view: SeatView) -> None:
        self.content = content
        self.view = view

    def answer(self, question: Question) -> Answer:
        """It never gives up a fight, or attacking the absent would be a sure thing."""
        choices = [choice for choice in question.choices if choice.verb != "give_up"]
        if question.kind in ("fight_card", "discard"):
            # So that a tie falls the same way when the card is shown and when it is played.
            choices.sort(key=lambda choice: (VALUE[choice.card], choice.card))
        # Seeded by the hand: rivals cannot foresee the card, but the plan's owner can be shown it.
        seed = " ".join(sorted(self.view.hand))
        asked = Asked(self._outlook, replace(question, choices=tuple(choices)), seed)
        return ANSWERS[question.kind](asked).answer

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(static_odds_of(self.content), self.view, DIFFICULTIES[Mind().level], Mind())

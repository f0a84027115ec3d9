"""A guided game: a prepared position, and the steps that win it on the real rules."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

import msgspec
from msgspec import Struct

from engine.assist.plan_answers import planned_answer
from engine.assist.plans import THREATS, Plan
from engine.box.cards import DECK, RANKS, Card, Rank
from engine.box.content import Content
from engine.core.questions import Answer, RefusedError, Seat
from engine.core.saves import Outcome
from engine.core.state import State
from engine.match import Match
from engine.options import GameOptions
from engine.rules import setup

LEARNER: Final[Seat] = 0
RIVAL: Final[Seat] = 1
OPTIONS: Final = GameOptions(man_in_black=False, alternates=())


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    """One tap: an answer, a card for the plan, or with neither, letting the rival play."""

    id: str
    turn: int
    answer: str = ""
    defend: Card = ""

    def planned(self, plan: Plan) -> Plan:
        return plan.defending(THREATS, card=self.defend) if self.defend else plan


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    """`data/lesson.toml` explains the fields."""

    seed: str
    draws: list[Card]
    fight_draws: list[Rank]
    position: dict[str, Any]
    rival: dict[int, list[str]]
    steps: list[LessonStep]

    def begin(self, content: Content) -> tuple[Match, Outcome]:
        new = setup.new_state(content, OPTIONS, 2, self.seed)
        state = msgspec.convert(msgspec.to_builtins(new) | self.position, State)
        out = {*self.draws, *(card for player in state.players for card in player.hand)}
        state.deck = [card for card in DECK if card not in out] + self.draws[::-1]
        rest = [rank for rank in RANKS if rank not in self.fight_draws]
        state.fight_deck = rest + self.fight_draws[::-1]
        return Match.at(content, state)

    def rivals_answer(self, match: Match) -> Answer:
        question = match.questions[RIVAL]
        offered = {choice.key for choice in question.choices}
        wanted = ((key,) for key in self.rival.get(match.turn, ()) if key in offered)
        return next(wanted, question.default)

    def progress(self, match: Match, plan: Plan) -> int | None:
        """How many steps are behind the learner, or None if the rest would no longer win.

        Trying the rest, rather than comparing taps, forgives any detour that does no harm.
        """
        if match.over:
            return len(self.steps) if _won(match) else None
        save, asked = match.save(), LEARNER in match.questions
        for number, step in enumerate(self.steps):
            due = step.answer or not (asked or (step.defend and step.planned(plan) == plan))
            if due and 0 <= step.turn - match.turn <= (not asked):
                with suppress(RefusedError):
                    if self._wins(Match.load(match.content, save)[0], self.steps[number:], plan):
                        return number
        return None

    def _wins(self, match: Match, steps: Sequence[LessonStep], plan: Plan) -> bool:
        for step in steps:
            while RIVAL in match.questions and match.active == LEARNER:
                match.answer(RIVAL, self.rivals_answer(match))
            if match.turn != step.turn:
                return False
            plan = step.planned(plan)
            if step.answer:
                match.answer(LEARNER, (step.answer,))
            while not (step.answer or step.defend) and match.active == RIVAL:
                if LEARNER in match.questions:
                    match.answer(LEARNER, planned_answer(match.content, match.view(LEARNER), plan))
                else:
                    match.answer(RIVAL, self.rivals_answer(match))
        return _won(match)


def _won(match: Match) -> bool:
    scores = match.public_view().scores or ()
    return [score.seat for score in scores if score.place == 1] == [LEARNER]

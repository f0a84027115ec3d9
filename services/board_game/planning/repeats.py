""" "The same for the rest of this turn": a guest's answers to one invitation serve for the next."""

from msgspec import Struct
from msgspec.structs import replace

from engine.assist.plans import GAMBLES, Plan, is_invitation
from engine.core.questions import Answer, Question, Topic


class SameAnswers(Struct, kw_only=True, omit_defaults=True):
    turn: int
    topic: Topic
    plan: Plan | None = None  # what the person answered; None until they have
    following: bool = False  # a later invitation has come

    def learn(self, question: Question, answer: Answer) -> None:
        if question.topic != self.topic:
            return
        picked = question.pick(answer)
        stakes = tuple(choice.amount for choice in picked if choice.verb == "bet")
        if is_invitation(question):
            joins = () if picked[0].verb == "pass" else GAMBLES
            self.plan = Plan(joins=joins, careful=(), stakes=stakes)
        elif self.plan and stakes:
            self.plan = replace(self.plan, stakes=self.plan.stakes + stakes)
        elif self.plan and question.kind in ("faro_plan", "faro_bonus"):
            self.plan = replace(self.plan, stays=picked[0].verb != "leave")

    def plan_for(self, question: Question) -> Plan | None:
        """None while the person is still giving the answers that are to be repeated."""
        if question.topic != self.topic:
            return None
        self.following |= self.plan is not None and is_invitation(question)
        return self.plan if self.following else None

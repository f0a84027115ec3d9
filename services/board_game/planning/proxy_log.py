"""What a plan or a stand-in did for a person out of turn, and what came of it."""

from typing import Final

from msgspec import Struct

from engine.core import events as ev
from engine.core.questions import Answer, Choice, Question, QuestionKind, Seat, Topic

#: Older ones are dropped: somebody who stays away would collect them without end.
MOST_KEPT: Final = 12


class ProxyVisit(Struct, kw_only=True, omit_defaults=True):
    """The answers to one fight, invitation or decision. Secret, and stored."""

    topic: Topic
    kind: QuestionKind  # of the first question
    about: str = ""  # its `Question.subject`
    rival: Seat | None = None
    first_event: int
    picked: list[Choice] = []
    results: list[tuple[int, ev.Event]] = []  # those that concern this seat, by event number
    closed: bool = False  # the game has moved on to something else
    posted: bool = False  # the table has had its report

    @property
    def events(self) -> list[ev.Event]:
        return [event for _, event in self.results]


def log_answer(log: list[ProxyVisit], question: Question, answer: Answer, next_event: int) -> None:
    same_visit = bool(log) and not log[-1].closed and log[-1].topic == question.topic
    # A price paid before a fight is told apart from the fight.
    if not same_visit or question.kind == "fight_card" != log[-1].kind:
        log.append(
            ProxyVisit(
                topic=question.topic,
                kind=question.kind,
                about=question.subject,
                rival=question.rival,
                first_event=next_event,
            )
        )
        del log[:-MOST_KEPT]
    log[-1].picked += question.pick(answer)


def log_event(log: list[ProxyVisit], seat: Seat, number: int, event: ev.Event) -> None:
    if not log or log[-1].closed:
        return
    match event:
        case ev.Acted() | ev.TurnEnded() | ev.TurnBegan() | ev.FightBegan():
            log[-1].closed = True
        case ev.Flipped(table="events" | "stories"):
            log[-1].closed = True
        case ev.FightEnded() | ev.Showdown() | ev.FaroTurned() | ev.FaroBonus():
            log[-1].results.append((number, event))
        case _ if getattr(event, "seat", None) == seat or getattr(event, "victim", None) == seat:
            log[-1].results.append((number, event))


def take_back(log: list[ProxyVisit], first_event: int) -> None:
    """Forget what an undo has taken back."""
    log[:] = [visit for visit in log if visit.first_event <= first_event]
    for visit in log:
        visit.results = [result for result in visit.results if result[0] < first_event]

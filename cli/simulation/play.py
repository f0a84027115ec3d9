"""One game, from the draft to the final score, and how often its turns stop."""

import traceback
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Final, get_args

from msgspec import Struct

from cli.simulation.careers import Career, careers_of
from cli.simulation.series import Fixture
from engine.assist.plan_answers import planned_answer
from engine.assist.plans import GAMBLES, TOPICS, Defence, Liking, Plan, Stance
from engine.box.cards import Card
from engine.box.content import Content
from engine.box.faro import MAX_BETS, STAKES
from engine.computer import decide
from engine.computer.random_play import random_answer
from engine.core.events import Event, FightBegan, Joined
from engine.core.questions import Question, Seat, Topic
from engine.match import Match
from engine.powers import FIGHT_POWERS

#: Many times what six random players need to reach 25 LP.
MOST_DECISIONS: Final = 50_000


class PlayedGame(Struct, kw_only=True):
    fixture: Fixture
    problem: str = ""  # a stall, or an error with its traceback
    turns: int = 0
    rounds: int = 0
    decisions: int = 0
    winners: tuple[Seat, ...] = ()
    stops: dict[Topic, int] = {}
    visits: int = 0
    player_fights: int = 0
    guests: int = 0  # who joined poker or Faro
    resolved: frozenset[str] = frozenset()
    careers: tuple[Career, ...] = ()  # by seat, if they were asked for


def play(content: Content, fixture: Fixture, *, careers: bool = False) -> PlayedGame:
    """Whatever goes wrong is in the result, so that one bad game does not end a long run."""
    result = PlayedGame(fixture=fixture)
    try:
        _play(content, result, careers)
    except Exception:
        result.problem = f"error on turn {result.turns}\n{traceback.format_exc()}"
    return result


def _play(content: Content, result: PlayedGame, careers: bool) -> None:
    fixture = result.fixture
    minds = fixture.minds
    match, opening = Match.start(content, fixture.options, len(minds), fixture.seed, saving=False)
    history: list[Event] = list(opening.events)
    chance = Random(f"players:{fixture.seed}")
    waits = Waits()
    if fixture.interruptions == "ask":
        match.set_asking(as_printed=False, slow=range(len(minds)))
    fight = ""
    while (questions := match.questions) and result.decisions < MOST_DECISIONS:
        result.turns = match.turn
        if planned := _answered_by_plan(fixture, match):
            seat = planned[0]
            view = match.view(seat)
            plan = random_plan(chance, view.hand) if fixture.random_plans else Plan()
            answer = planned_answer(content, view, plan, fight)
        elif minds[seat := waits.next_to_answer(questions, match.active)].level == "random":
            answer = random_answer(questions[seat], chance)
        else:
            answer = decide(content, match.view(seat), minds[seat], str(chance.random())).answer
        outcome = match.answer(seat, answer)
        for event in outcome.events:
            result.guests += isinstance(event, Joined)
            if isinstance(event, FightBegan):
                fight = event.kind
                result.player_fights += (
                    event.rival is not None and min(event.seat, event.rival) >= 0
                )
        result.decisions += 1
        if careers:
            history += outcome.events
    end = match.public_view()
    result.turns, result.rounds = end.turn, end.round
    result.stops, result.visits = dict(waits.stops), waits.visits
    result.resolved = frozenset(match.resolved)
    if end.scores is None:
        result.problem = f"stalled on turn {end.turn}, after {result.decisions} decisions"
        return
    result.winners = tuple(score.seat for score in end.scores if score.place == 1)
    if careers:
        result.careers = careers_of(content, end, history)


def _answered_by_plan(fixture: Fixture, match: Match) -> list[Seat]:
    if fixture.interruptions != "planned":
        return []
    return [
        s for s, asked in match.questions.items() if s != match.active and asked.topic in TOPICS
    ]


class Waits:
    """People asked together are one stop, and a visit's further questions are none."""

    def __init__(self) -> None:
        self.stops: Counter[Topic] = Counter()
        self.visits = 0  # the stops there would be if people were asked one by one
        self._present: list[Seat] = []

    def next_to_answer(self, questions: Mapping[Seat, Question], active: Seat | None) -> Seat:
        """Call before every answer. Visitors go first, and each stays until they are done."""
        others = [seat for seat in questions if seat != active]
        if not others:
            self._present = others
            return next(iter(questions))
        called = [seat for seat in others if seat not in self._present]
        self._present = others
        if called and (topic := questions[called[0]].topic) != "draft":
            self.stops[topic] += 1
            self.visits += len(called)
        return min(others)


def random_plan(chance: Random, hand: Sequence[Card]) -> Plan:
    """Any plan that a person with this hand could make, short of "ask me instead"."""

    def some(things: Sequence[str]) -> tuple[str, ...]:
        return tuple(thing for thing in things if chance.random() < 0.5)

    def defence() -> Defence:
        return Defence(
            stance=chance.choice(get_args(Stance)),
            card=chance.choice(["", *hand]),
            arms=chance.choice([None, some(FIGHT_POWERS)]),
        )

    return Plan(
        duel=defence(),
        rob=defence(),
        arrest=defence(),
        story=defence(),
        discard="lowest" if chance.random() < 0.5 else "stand_in",
        discard_first=some(hand),
        joins=tuple(gamble for gamble in GAMBLES if chance.random() < 0.8),
        stakes=tuple(chance.choices(STAKES, k=chance.randint(1, MAX_BETS))),
        stays=chance.random() < 0.5,
        keep=chance.choice([0, 0, 20, 60]),
        reward=chance.choice(get_args(Liking)),
    )

"""One game, from the draft to the final score."""

import traceback
from random import Random
from typing import Final

from msgspec import Struct

from cli.simulation.careers import Career, careers_of
from cli.simulation.plans import random_plan
from cli.simulation.series import Fixture
from cli.simulation.waits import Waits
from engine.computer import decide, random_answer
from engine.content import Content
from engine.events import Event, FightBegan, Joined
from engine.match import Match
from engine.plan_answers import planned_answer
from engine.plans import TOPICS, Plan
from engine.questions import Seat, Topic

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

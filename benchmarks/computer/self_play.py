"""Games between any players at all, for the benchmarks that train and test the computer."""

import time
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from cli.simulation.series import Fixture
from engine.box.content import Content
from engine.computer import Mind, decide
from engine.computer.mind import Decision
from engine.core.events import Event
from engine.core.questions import Answer
from engine.core.views import PublicView, SeatView
from engine.match import Match

#: From a view and a seed.
Player: TypeAlias = Callable[[SeatView, str], Decision]


class Step(NamedTuple):
    view: SeatView
    decision: Decision
    first_event: int  # of those that it led to


class Game(NamedTuple):
    end: PublicView
    events: list[Event]
    steps: list[Step]
    cpu: list[float]  # seconds of thinking, by seat

    @property
    def totals(self) -> dict[int, int]:
        return {score.seat: score.total for score in self.end.scores or ()}

    def won(self, seat: int) -> bool:
        return any(score.seat == seat and score.place == 1 for score in self.end.scores or ())


def play_out(
    content: Content,
    fixture: Fixture,
    players: Sequence[Player],
    onlooker: Callable[[SeatView, Answer], None] | None = None,
) -> Game:
    match, opening = Match.start(content, fixture.options, len(players), fixture.seed, saving=False)
    events, steps, cpu = list(opening.events), [], [0.0] * len(players)
    chance = Random(f"players:{fixture.seed}")
    while match.questions:
        seat = min(match.questions)
        view, began = match.view(seat), time.process_time()
        decision = players[seat](view, str(chance.random()))
        cpu[seat] += time.process_time() - began
        steps.append(Step(view, decision, len(events)))
        if onlooker:
            onlooker(view, decision.answer)
        events += match.answer(seat, decision.answer).events
    return Game(match.public_view(), events, steps, cpu)


def of_today(content: Content, mind: Mind) -> Player:
    return lambda view, seed: decide(content, view, mind, seed)

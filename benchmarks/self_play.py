"""Games between any players at all, for the benchmarks that tune and test the computer."""

import io
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Final, NamedTuple, TypeAlias

from cli.simulation.series import Fixture
from engine.computer import Decision, Leaning, Mind, decide, decide_at
from engine.computer.difficulty import Difficulty
from engine.content import Content
from engine.events import Event
from engine.match import Match
from engine.views import PublicView, SeatView

RELEASE_1_0: Final = "a537962"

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


def play_out(content: Content, fixture: Fixture, players: Sequence[Player]) -> Game:
    match, opening = Match.start(content, fixture.options, len(players), fixture.seed, saving=False)
    events, steps, cpu = list(opening.events), [], [0.0] * len(players)
    chance = Random(f"players:{fixture.seed}")
    while match.questions:
        seat = min(match.questions)
        view, began = match.view(seat), time.process_time()
        decision = players[seat](view, str(chance.random()))
        cpu[seat] += time.process_time() - began
        steps.append(Step(view, decision, len(events)))
        events += match.answer(seat, decision.answer).events
    return Game(match.public_view(), events, steps, cpu)


def of_today(content: Content, mind: Mind) -> Player:
    return lambda view, seed: decide(content, view, mind, seed)


def of_difficulty(content: Content, difficulty: Difficulty, leaning: Leaning | None) -> Player:
    return lambda view, seed: decide_at(content, view, difficulty, leaning, seed)


def of_release_1_0(content: Content, mind: Mind) -> Player:
    """That release's own code, playing by today's rules."""
    computer = _computer_of(RELEASE_1_0)
    return lambda view, seed: computer.decide(content, view, mind, seed)


@cache
def _computer_of(commit: str) -> ModuleType:
    """Import `engine.computer` from the repository's history, under another name."""
    name, root = f"computer_{commit}", Path(__file__).parent.parent
    command = ["git", "archive", f"{commit}:engine/computer"]
    archive = subprocess.run(command, cwd=root, capture_output=True, check=True).stdout
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(Path(folder, name), filter="data")
        for path in Path(folder).rglob("*.py"):
            path.write_bytes(path.read_bytes().replace(b"engine.computer", name.encode()))
        sys.path.append(folder)
        try:
            return import_module(name)
        finally:
            sys.path.remove(folder)

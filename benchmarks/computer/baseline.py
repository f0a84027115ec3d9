"""The fixed yardstick: the `normal` player of an earlier commit, read from the git history.

It plays in a copy of the game that runs on that commit's own engine, so it sees the views that it
was written for. The copy is given every answer, and must end with the same scores.
"""

import io
import re
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Final

import msgspec

from cli.simulation.series import Fixture
from engine.computer.mind import Decision, Reason
from engine.core.questions import Answer, Question, Seat
from engine.core.views import SeatView

COMMIT: Final = "bb0f650"
_IMPORT: Final = re.compile(r"\b(from|import) (engine|data)\b")
_folder: Final = tempfile.TemporaryDirectory()


class Baseline:
    """A `Player` for any seat of one game. Call `follow` with every answer in that game."""

    def __init__(self, fixture: Fixture) -> None:
        self._minds = fixture.minds
        options = msgspec.convert(
            msgspec.to_builtins(fixture.options), _module("engine.options").GameOptions
        )
        self._match, _ = _module("engine.match").Match.start(
            _content(), options, len(fixture.minds), fixture.seed, saving=False
        )

    def __call__(self, view: SeatView, seed: str) -> Decision:
        self._catch_up(view.question)
        computer, own = _module("engine.computer"), self._match.view(view.seat)
        mind = computer.Mind("normal", self._minds[view.seat].leaning)
        return Decision(computer.decide(_content(), own, mind, seed).answer, Reason("best_value"))

    def follow(self, view: SeatView, answer: Answer) -> None:
        self._catch_up(view.question)
        self._match.answer(view.seat, answer)

    def _catch_up(self, asked: Question | None) -> None:
        """That engine also asks where a piece goes when none is left to place."""
        for own in list(self._match.questions.values()):
            same = asked and (asked.kind, asked.subject) == (own.kind, own.about)
            if own.kind == "place" and not same:
                self._match.answer(own.seat, own.default)
                self._catch_up(asked)

    @property
    def totals(self) -> dict[Seat, int]:
        self._catch_up(None)
        return {score.seat: score.total for score in self._match.public_view().scores}


@cache
def _content() -> object:
    return _module("data.content").load_content()


@cache
def _module(name: str) -> ModuleType:
    export()
    return import_module(f"baseline.{name}")


@cache
def export() -> None:
    command = ["git", "archive", COMMIT, "engine", "data"]
    here, package = Path(__file__).parents[2], Path(_folder.name, "baseline")
    archive = subprocess.run(command, cwd=here, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(package, filter="data")
    for path in package.rglob("*.py"):
        text = path.read_text("utf-8").replace(
            "import engine.powers ", "from engine import powers "
        )
        path.write_text(_IMPORT.sub(r"\1 baseline.\2", text), "utf-8")
    for top in ("engine", "data"):  # these would hook the import system
        (package / top / "__init__.py").write_text("")
    # Its own needs a library that is no longer installed.
    (package / "data/text_files.py").write_text("from data.text_files import decode\n")
    sys.path.append(_folder.name)

"""Whole games on file, with the content that they were played with.

After a deliberate change of rules, record them again: python -m tests.engine.recording
"""

from pathlib import Path

import msgspec

from data.content import load_content
from engine.box.content import Content
from engine.computer import Mind, decide
from engine.computer.mind import LEANINGS
from engine.core.events import Score
from engine.match import Match
from engine.options import GameOptions

FOLDER = Path(__file__).parent / "recorded"
CONTENT = FOLDER / "content.json"
TABLES = {
    "two_and_the_man_in_black": (2, GameOptions()),
    "three_with_the_base_cards": (3, GameOptions(target=25, alternates=())),
    "four_with_goals": (4, GameOptions(target=20, goals=True, promo=True)),
    "six_at_high_stakes": (6, GameOptions(high_stakes=True, goals=True, neighbour_npc=True)),
}


class Recording(msgspec.Struct):
    players: int
    options: GameOptions
    seed: str
    scores: tuple[Score, ...]
    answers: list[str]  # a seat, and then the keys that it picked


def record(content, name):
    players, options = TABLES[name]
    match, _ = Match.start(content, options, players, name, saving=False)
    answers = []
    while not match.over:
        seat = min(match.questions)
        mind = Mind("normal", LEANINGS[(players + seat) % len(LEANINGS)])
        answer = decide(content, match.view(seat), mind, str(len(answers))).answer
        answers.append(" ".join((str(seat), *answer)))
        match.answer(seat, answer)
    return Recording(players, options, name, match.public_view().scores, answers)


def read(name):
    content = msgspec.json.decode(CONTENT.read_bytes(), type=Content)
    return content, msgspec.json.decode((FOLDER / f"{name}.json").read_bytes(), type=Recording)


def _without_words(value):
    if not isinstance(value, dict):
        return value
    words = ("title", "flavour", "note")
    return {key: _without_words(each) for key, each in value.items() if key not in words}


def _write(path, fields):
    """One line to a field, so that a diff shows which part changed."""
    lines = [msgspec.json.encode({name: value})[1:-1] for name, value in fields.items()]
    path.write_bytes(b"{\n" + b",\n".join(lines) + b"\n}\n")


if __name__ == "__main__":
    _write(CONTENT, _without_words(msgspec.to_builtins(load_content())))
    for table in TABLES:
        _write(FOLDER / f"{table}.json", msgspec.to_builtins(record(load_content(), table)))

"""The turn picture of every turn of one six-player game, beside a bare encode of each."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figures import Row, ratio
from data.content import load_content
from engine.box.content import Content
from engine.computer import Mind, decide
from engine.core import events as ev
from engine.core.views import PublicView
from engine.match import Match
from engine.options import GameOptions
from render.pictures.kit.picture import jpeg
from render.pictures.turn import draw_turn, turn_picture, warm_up
from render.words import words_for
from render.words.core.voice import Voice

NAMES = ("Ann", "Bartholomew", "Cat", "Dmitri", "Eve", "Fatima")
MAX_BYTES = 600_000


def _turns(content: Content) -> Iterator[tuple[PublicView, list[ev.PublicEvent]]]:
    """Each with all that could make a scene or a poster, which is more than a turn is given."""
    match, _ = Match.start(content, GameOptions(), len(NAMES), "pictures", saving=False)
    events: list[ev.Event] = []
    while match.questions:
        turn, seat = match.turn, min(match.questions)
        answer = decide(content, match.view(seat), Mind("easy"), str(turn)).answer
        events += match.answer(seat, answer).events
        if match.turn != turn:
            yield match.public_view(), ev.public_events(events)
            events = []


def bare_encode() -> float:
    """Seconds of CPU to encode one turn picture and do nothing else."""
    content = load_content()
    view, times = next(_turns(content))[0], []
    image = draw_turn(Voice.at(words_for("en"), content, view, NAMES), view)
    for _ in range(40):
        began = time.process_time()
        jpeg(image)
        times.append(time.process_time() - began)
    return median(times)


def measure(_: Path) -> list[Row]:
    content = load_content()
    warm_up(content)
    whole, floor, largest = [], [], 0
    for view, moments in _turns(content):
        # New names each time, as when every picture is of another game.
        voice = Voice.at(words_for("en"), content, view, [f"{name} {view.turn}" for name in NAMES])
        began = time.process_time()
        largest = max(largest, len(turn_picture(voice, view, moments).data))
        whole.append(time.process_time() - began)
        image = draw_turn(voice, view)
        began = time.process_time()
        jpeg(image)
        floor.append(time.process_time() - began)
    size = f"{largest / 1000:.0f} KB, {image.width} × {image.height}"
    return [
        ratio("Turn picture, against its bare JPEG encode", median(whole), median(floor), 3),
        Row("Largest turn picture", size, "under 600 KB", largest < MAX_BYTES),
    ]

"""What `/learn` adds to the panel: a line of teaching, and its button ahead of all others."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from data.content import load_content
from data.content.loading import load_lesson
from engine.assist.lesson import OPTIONS
from render.message.controls import ROW, Address, Button, Control, Style, button
from render.message.reply import Reply
from render.panel.labels import Labels
from render.panel.layout_parts import ROWS, Pick
from render.pictures.moments.notices import draft_picture
from render.words import Family, Words
from render.words.core.voice import Voice
from services.board_game.table.snapshots import PRACTICE, Coaching, SeatSnapshot

_STEP: Final = Family("lesson-{}", [step.id for step in load_lesson().steps])


def lesson_button(deed: str, label: str, style: Style = Style.success) -> Control:
    return button(Address("learn", deed), label, style)


def welcome(words: Words) -> Reply:
    content, players = load_content(), load_lesson().position["players"]
    cast = [player["character"] for player in players]
    return Reply(
        words("lesson-welcome"),
        rows=[[lesson_button("begin", words("lesson-begin"))]],
        drawing=partial(draft_picture, Voice(words, content, OPTIONS), cast),
    )


def coach(
    words: Words, labels: Labels, seen: SeatSnapshot, coaching: Coaching
) -> tuple[str, list[Control]]:
    """The line, and the buttons that lead."""
    step, question = coaching.step, seen.view.question
    wait = lesson_button("wait", words("lesson-let-him-play"))
    if coaching.done is None:
        back = lesson_button("back", words("lesson-back"))
        his_turn = question is None and seen.game.status == "running"
        return words("lesson-astray"), [back, wait] if his_turn else [back]
    if step is None:
        return words("lesson-won"), [lesson_button("begin", words("lesson-again"), Style.secondary)]
    text = words(
        "lesson-step", number=coaching.done + 1, of=len(coaching.steps), text=words(_STEP(step.id))
    )
    if step.defend:
        return text, [lesson_button("defend", words("lesson-defend", card=step.defend))]
    if question is None:
        return text, [wait]
    address = Address("panel", "answer", PRACTICE, seen.question_id, step.answer)
    title = labels.button(Pick(question.pick((step.answer,)))).label
    return text, [button(address, title, Style.success)]


def led_by(lead: Sequence[Control], rows: Sequence[Sequence[Control]]) -> list[list[Control]]:
    """No other button keeps its colour, and none is there twice."""
    taken = {control.custom_id for control in lead}
    rest = [[_plain(one) for one in row if one.custom_id not in taken] for row in rows]
    rest = [row for row in rest if row]
    leading = [lead[0], *map(_plain, lead[1:])]
    if len(rest) <= ROWS:
        return [leading, *rest]
    if isinstance(rest[0][0], Button) and len(leading + rest[0]) <= ROW:
        return [leading + rest[0], *rest[1:]]
    return [(leading + rest[-1])[:ROW], *rest[:-1]]  # the tools move up


def _plain(control: Control) -> Control:
    return control._replace(style=Style.secondary) if isinstance(control, Button) else control

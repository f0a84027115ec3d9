"""What a player's last tap did, in a line or two that fit above the next question."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from engine.core import events as ev
from engine.core.questions import Answer, Choice, Question, Seat
from render.words import Family, clip, length
from render.words.core.voice import Voice
from render.words.narration import lines_for
from render.words.narration.lines import PARTICULARS, Line
from render.words.questions.choices import only_preferences

#: Answers of which no event tells, or none until others have answered too.
_DONE: Final = Family(
    "done-{}", ("end_turn", "leave", "later", "join", "fold", "give_up", "stay", "bet")
)
_PICKED: Final = Family("done-picked-{}", ("fight_card", "poker_cards", "dealer_cards"))
_PASSED: Final = Family(
    "done-pass-{}",
    (
        "shop", "equip", "deliver", "destination", "attack", "reroll", "react", "npc_void",
        "livestock", "story_disc", "poker_join", "faro_join", "faro_second", "goal",
    ),
)  # fmt: skip
_ALWAYS: Final = ("pass", "arm", "end_turn", "leave", "later")


def result_line(
    voice: Voice,
    seat: Seat,
    events: Sequence[ev.Event],
    question: Question | None = None,
    answer: Answer = (),
    limit: int = 220,
) -> str:
    """Markdown for the `events` since `answer` was given to `question`. Secret.

    Given the question it is never empty. What the seat gained and lost is the last to be cut.
    """
    lines = lines_for(voice, seat, events)
    done = ""
    if question is not None:
        picked = [choice for choice in question.choices if choice.key in answer]
        unseen = not picked or picked[0].verb in _ALWAYS
        piece_moved = question.kind in ("sheriff", "place") and lines and not question.ahead
        if unseen or not (piece_moved or any(line.involves(seat) for line in lines)):
            done = "✅ " + _acknowledgement(voice, question, picked)
    return _fitted(voice, seat, done, lines, limit)


def _acknowledgement(voice: Voice, question: Question, picked: Sequence[Choice]) -> str:
    words = voice.words
    if question.ahead:
        return words("done-ahead")
    if question.kind == "arm" and only_preferences(question):
        return words("done-bonus-cards" if picked else "done-bonus-money")
    if question.kind == "arm":
        names = words.all_of(_armed(voice, choice) for choice in picked)
        return words("done-arm", powers=names) if picked else words("done-arm-nothing")
    if question.kind in _PICKED and picked and picked[0].card:
        return words(_PICKED(question.kind), cards=" ".join(choice.card for choice in picked))
    if not picked:
        return words("done-pass")
    verb = picked[0].verb
    if verb == "pass":
        return words(_PASSED(question.kind) if question.kind in _PASSED else "done-pass")
    if verb == "character":
        return words("done-character", name=voice.title(voice.content.characters[picked[0].name]))
    if question.kind == "faro_seat":
        return words("done-join-faro")
    if verb in _DONE:
        bets = (words("choice-bet", money=words.money(c.amount), rank=c.name) for c in picked)
        return words(_DONE(verb), bets=words.all_of(bets), kind=question.kind)
    if picked[0].space:
        return words("done-space", place=voice.place(picked[0].space))
    return words("done-noted")


def _armed(voice: Voice, choice: Choice) -> str:
    if choice.name == "gambler_cards":
        return voice.words("done-arm-gambler_cards")
    return f"*{voice.power(choice.name)}*"


def _fitted(voice: Voice, seat: Seat, done: str, lines: list[Line], limit: int) -> str:
    """To fit, other people's news goes first, then the particulars, then all but the results."""
    own = [line for line in lines if line.touches(seat) or line.secrets]
    mine = [line for line in lines if line.involves(seat) or line.secrets] or lines[-1:]
    gambled = any(clause.kind == PARTICULARS for line in mine for clause in line.clauses)
    shortest = [line.results_of(seat) for line in own or mine[-1:]]
    attempts = (
        lines,
        [line if line.involves(seat) or line.secrets else line.outcome() for line in lines],
        mine,
        [line.without_others(seat) for line in mine] if gambled else mine,
        [line.as_seen_by(seat) for line in mine] if gambled else mine,
        [line.in_brief() for line in mine],
        shortest,
        [replace(line, secrets=[]) for line in shortest],  # `/hand` has them too
        [shortest[0], _sum(voice, "done-besides", own[1:], seat)] if own[1:] else shortest,
        [_sum(voice, "done-in-all", own, seat)] if own else shortest,
    )
    text = ""
    for attempt in attempts:
        texts = [done, *(line.text(voice, flavour=False) for line in attempt)]
        if any(texts) and length(text := "\n".join(filter(None, texts))) <= limit:
            return text
    return clip(text, limit)


def _sum(voice: Voice, opening: str, lines: Sequence[Line], seat: Seat) -> Line:
    return replace(Line.sum_of(lines, seat), icon=f"🧮 {voice.words(opening)}")

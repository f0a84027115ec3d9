"""Turns events into text: one line for each action, with what players gained and lost by it."""

from collections.abc import Sequence

from engine import events as ev
from engine.questions import Seat
from render.words.narration import deeds, fights, gains, gambling, powers, world
from render.words.narration.lines import Line, Weight
from render.words.narration.narrator import Narrator
from render.words.pages import paginate
from render.words.safety import clip, length
from render.words.voice import Voice

__all__ = ["lines_for", "log_lines", "narrate", "paginate", "recap"]

TELLERS = {
    kind: teller
    for module in (deeds, gains, powers, fights, gambling, world)
    for kind, teller in module.TELLERS.items()
}


def narrate(voice: Voice, events: Sequence[ev.PublicEvent], limit: int = 900) -> str:
    """A turn, a part of one or several, in a few lines. Empty if nothing is worth telling."""
    return _within(voice, _told(voice, ev.public_events(list(events)), full=False), limit)


def recap(voice: Voice, seat: Seat, events: Sequence[ev.Event], limit: int = 700) -> str:
    """Like `narrate`, with what only this seat saw. Secret."""
    return _within(voice, lines_for(voice, seat, events), limit, seat)


def lines_for(voice: Voice, seat: Seat, events: Sequence[ev.Event]) -> list[Line]:
    """All that is worth telling one seat, however long. Secret."""
    return _told(voice, ev.events_for(seat, list(events)), full=False, reader=seat)


def log_lines(voice: Voice, events: Sequence[ev.PublicEvent]) -> list[str]:
    """Everything public, under a heading for each turn."""
    lines = _told(voice, ev.public_events(list(events)), full=True)
    return [line.text(voice, flavour=True) for line in lines]


def _told(
    voice: Voice, events: Sequence[ev.Event], *, full: bool, reader: Seat | None = None
) -> list[Line]:
    telling, scorings = Narrator(voice, full, reader), gains.wanted_scorings(events)
    telling.events = events
    for position, event in enumerate(events):
        telling.position = position
        if position in scorings:
            gains.tell_wanted_scoring(telling, scorings[position])
        else:
            TELLERS[type(event)](telling, event)
    return [
        line
        for line in telling.lines
        if (full or line.weight > Weight.DETAIL or line.involves(reader)) and not line.empty
    ]


def _within(voice: Voice, lines: list[Line], limit: int, reader: Seat | None = None) -> str:
    """To fit, the flavour goes first, then the particulars, then the lines that matter least.

    The weightiest line of each turn goes late, and whatever the `reader` gained or lost by last.
    """
    # A month's absence is thousands of lines, and only the last few can fit.
    recent = lines[-max(limit // 20, 1) :]
    whole = "\n".join(line.text(voice, flavour=True) for line in recent)
    if len(recent) == len(lines) and length(whole) <= limit:
        return whole
    texts = {number: line.text(voice, flavour=False) for number, line in enumerate(recent)}
    if length("\n".join(texts.values())) > limit:
        texts = {n: line.in_brief().text(voice, flavour=False) for n, line in enumerate(recent)}
    footer = "-# " + voice.words("tell-more-in-log")
    by_weight = sorted(texts, key=lambda n: (recent[n].weight, recent[n].worth))
    gists = {recent[n].turn: n for n in by_weight}.values()
    for number in sorted(by_weight, key=lambda n: (recent[n].touches(reader), n in gists))[:-1]:
        cut = [footer] * (len(texts) < len(lines))
        if length(text := "\n".join([*texts.values(), *cut])) <= limit:
            return text
        del texts[number]
    [last] = texts.values()
    return clip(last if len(lines) == 1 else f"{last}\n{footer}", limit)

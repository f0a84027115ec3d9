"""The arithmetic: one line for each action, with what players gained and lost by it, and why."""

from collections.abc import Sequence

from engine.core import events as ev
from engine.core.questions import Seat
from render.words.core.voice import Voice
from render.words.narration import deeds, fights, gains, gambling, powers, world
from render.words.narration.lines import Line, Weight
from render.words.narration.narrator import Narrator

TELLERS = {
    kind: teller
    for module in (deeds, gains, powers, fights, gambling, world)
    for kind, teller in module.TELLERS.items()
}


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

"""Which picture a panel shows: what the question is about, or what the last tap revealed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from engine.core import events as ev
from engine.core.views import SeatView
from render.panel.layout_parts import Open
from render.pictures.cards.faro import faro_picture
from render.pictures.cards.hand import hand_picture
from render.pictures.events import event_picture
from render.pictures.kit.picture import Picture
from render.pictures.moments.notices import draft_picture
from render.pictures.surroundings import close_up
from render.words.core.voice import Voice

_ABOUT_THE_HAND: Final = ("fight_card", "poker_cards", "poker_stay", "frontier", "discard")
_ABOUT_THE_LAYOUT: Final = ("faro_join", "faro_bet", "faro_second", "faro_plan")


def picture_for(
    voice: Voice, view: SeatView, results: Sequence[ev.Event], drawer: Open | None = None
) -> Callable[[], Picture | None] | None:
    """`results` are the events of a tap that was made just now."""
    question = view.question
    kind = question.kind if question else None
    began = [
        n for n, e in enumerate(results) if isinstance(e, ev.TurnBegan) and e.seat == view.seat
    ]
    results = results[began[-1] :] if began else results
    reveals = [
        e
        for e in results
        if isinstance(e, ev.Showdown | ev.FightEnded | ev.FaroTurned | ev.FaroBonus)
    ]
    # Words tell a fight or Faro well enough, but a showdown has too many cards for them.
    showdown = bool(reveals) and isinstance(reveals[-1], ev.Showdown)
    if question and kind == "character":
        return partial(draft_picture, voice, [choice.name for choice in question.choices])
    if question and kind in _ABOUT_THE_HAND and not (showdown and kind == "discard"):
        return partial(hand_picture, voice, view)
    if question and kind in _ABOUT_THE_LAYOUT:
        return partial(faro_picture, voice, ev.FaroDealt(view.seat, question.cards))
    if question and drawer and drawer.drawer == "rail":
        return partial(close_up, voice, view, [c for c in question.choices if c.verb == "rail"])
    if question and any(choice.verb == "space" for choice in question.choices):
        return partial(close_up, voice, view)
    about_a_ride = question is not None and (kind, question.power) == ("may", "yb_rowdy")
    if (kind in ("income", "action") or about_a_ride) and not showdown:
        return partial(close_up, voice, view)
    return partial(event_picture, voice, reveals[-1]) if reveals else None

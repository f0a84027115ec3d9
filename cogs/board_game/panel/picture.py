"""Which picture a panel shows: what the question is about, or what the last tap revealed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from cogs.board_game.panel.layout_parts import Open
from engine.events import Event, FaroBonus, FaroDealt, FaroTurned, FightEnded, Showdown, TurnBegan
from engine.views import SeatView
from render import pictures
from render.words.voice import Voice

_ABOUT_THE_HAND: Final = ("fight_card", "poker_cards", "poker_stay", "frontier", "discard")
_ABOUT_THE_LAYOUT: Final = ("faro_join", "faro_bet", "faro_second", "faro_plan")


def picture_for(
    voice: Voice, view: SeatView, results: Sequence[Event], drawer: Open | None = None
) -> Callable[[], pictures.Picture | None] | None:
    """`results` are the events of a tap that was made just now."""
    question = view.question
    kind = question.kind if question else None
    began = [n for n, e in enumerate(results) if isinstance(e, TurnBegan) and e.seat == view.seat]
    results = results[began[-1] :] if began else results
    reveals = [e for e in results if isinstance(e, Showdown | FightEnded | FaroTurned | FaroBonus)]
    # Words tell a fight or Faro well enough, but a showdown has too many cards for them.
    showdown = bool(reveals) and isinstance(reveals[-1], Showdown)
    if question and kind in _ABOUT_THE_HAND and not (showdown and kind == "discard"):
        return partial(pictures.hand_picture, voice, view)
    if question and kind in _ABOUT_THE_LAYOUT:
        return partial(pictures.faro_picture, voice, FaroDealt(view.seat, question.cards))
    if question and drawer and drawer.drawer == "rail":
        return partial(
            pictures.close_up, voice, view, [c for c in question.choices if c.verb == "rail"]
        )
    if question and any(choice.verb == "space" for choice in question.choices):
        return partial(pictures.close_up, voice, view)
    about_a_ride = question is not None and (kind, question.about) == ("may", "yb_rowdy")
    if (kind in ("income", "action") or about_a_ride) and not showdown:
        return partial(pictures.close_up, voice, view)
    return partial(pictures.event_picture, voice, reveals[-1]) if reveals else None

"""A computer player's reason, in words for the Hint button."""

from typing import Final, get_args

from engine.computer.mind import Aim, Decision, ReasonCode
from engine.core.views import SeatView
from render.words import Family
from render.words.advice.tips import facts_of, lost_badge
from render.words.core.voice import Voice

REASON: Final = Family("hint-{}", ReasonCode)


def why(voice: Voice, view: SeatView, decision: Decision) -> str:
    """Markdown, and as secret as the view."""
    words, reason = voice.words, decision.reason
    because = words(REASON(reason.code), percent=reason.amount, **facts_of(voice, view, reason))
    because = f"{because} {lost_badge(voice, view, reason)}".rstrip()
    if reason.code in get_args(Aim) and reason.space not in ("", view.me.space):
        return words("hint-heading", to=voice.to(reason.space), why=because)
    return because

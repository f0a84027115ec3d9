"""A computer player's reason, in words for the Hint button."""

from typing import Final, get_args

from engine.computer.mind import Aim, Decision, ReasonCode
from engine.views import SeatView
from render.words import Family
from render.words.voice import Voice

REASON: Final = Family("hint-{}", ReasonCode)


def why(voice: Voice, view: SeatView, decision: Decision) -> str:
    """Markdown, and as secret as the view."""
    words, reason = voice.words, decision.reason
    rival = "" if reason.seat is None else voice.object(reason.seat)
    wanted = "yes" if view.me.wp else "no"
    because = words(REASON(reason.code), rival=rival, percent=reason.amount, wanted=wanted)
    if reason.code in get_args(Aim) and reason.space not in ("", view.me.space):
        return words("hint-heading", to=voice.to(reason.space), why=because)
    return because

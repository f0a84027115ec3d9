"""The computer's tips, in words."""

from engine.computer.mind import SCORING_AIMS
from engine.computer.tips import TipCode, nearby, way_to_score, worth_a_ride
from engine.views import SeatView
from render.words import Family
from render.words.voice import Voice

__all__ = ["TIP", "next_point", "tips", "worth_a_ride"]

TIP = Family("tip-{}", TipCode)
NEXT_POINT = Family("next-point-{}", SCORING_AIMS)


def tips(voice: Voice, view: SeatView, most: int = 3) -> list[str]:
    """Sentences, the most promising first."""
    return [
        f"{_where(voice, space, steps)} {voice.words(TIP(code))}"
        for code, space, steps in nearby(voice.content, view)[:most]
    ]


def next_point(voice: Voice, view: SeatView) -> str:
    """One line on how Hint's plan first scores, or else the best tip."""
    aim = way_to_score(voice.content, view)
    if aim is None:
        return "".join(tips(voice, view, most=1))
    steps = voice.content.board.distance(view.me.space, aim.space)
    rival = "" if aim.seat is None else voice.object(aim.seat)
    later = aim.amount > 0 and not steps
    where = voice.words("next-point-here-later") if later else _where(voice, aim.space, steps)
    return f"{where} {voice.words(NEXT_POINT(aim.code), rival=rival)}"


def _where(voice: Voice, space: str, steps: int) -> str:
    return voice.words("tip-where", place=voice.place(space), count=steps)

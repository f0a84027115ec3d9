"""The computer's tips, in words."""

from engine.computer.tips import TipCode, nearby, worth_a_ride
from engine.views import SeatView
from render.words import Family
from render.words.voice import Voice

__all__ = ["TIP", "next_point", "tips", "worth_a_ride"]

TIP = Family("tip-{}", TipCode)


def tips(voice: Voice, view: SeatView, most: int = 3) -> list[str]:
    """Sentences, the most promising first."""
    words = voice.words
    return [
        f"{words('tip-where', place=voice.place(space), count=steps)} {words(TIP(code))}"
        for code, space, steps in nearby(voice.content, view)[:most]
    ]


def next_point(voice: Voice, view: SeatView) -> str:
    """One line on the best way to this player's next LP, or nothing."""
    return "".join(tips(voice, view, most=1))

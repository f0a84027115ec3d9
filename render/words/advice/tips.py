"""The computer's tips, in words."""

from engine.assist.tips import market_for, payoff, way_to_score
from engine.computer.mind import ROBBERIES, SCORING_AIMS, Leaning, Reason
from engine.core.views import SeatView
from render.words import Family
from render.words.core.voice import Voice
from render.words.questions.promises import payout

NEXT_POINT = Family("next-point-{}", SCORING_AIMS)


def next_point(voice: Voice, view: SeatView, way: Leaning | None) -> str:
    """One line on how Hint's plan first scores. Empty if it sees no way to."""
    aim, words = way_to_score(voice.content, view, way), voice.words
    if aim is None:
        return ""
    if not aim.space:
        where = words("next-point-anywhere")
    elif aim.space == view.me.space and aim.amount:
        where = words("next-point-here-later")
    else:
        steps = voice.content.board.distance(view.me.space, aim.space)
        where = words("tip-where", place=voice.place(aim.space), count=steps)
    what = words(NEXT_POINT(aim.code), **facts_of(voice, view, aim))
    return f"{where} {what} {lost_badge(voice, view, aim)}".rstrip()


def facts_of(voice: Voice, view: SeatView, aim: Reason) -> dict[str, str]:
    """What the words for an aim may name: against whom, the market, and the real prize."""
    paid = payoff(voice.content, view, aim)
    market = market_for(voice.content, view, aim.space) if aim.code == "cattle" else ""
    return {
        "rival": "" if aim.seat is None else voice.object(aim.seat),
        "wanted": "yes" if view.me.wp else "no",
        "market": voice.place(market) if market else "",
        "known": "yes" if paid else "no",
        "prize": payout(voice, paid) if paid else "",
    }


def lost_badge(voice: Voice, view: SeatView, aim: Reason) -> str:
    """TRACK-4: a warning for a Marshal who is advised to become Wanted."""
    paid = payoff(voice.content, view, aim)
    crime = aim.code in (*ROBBERIES, "wanted_point") or (paid and paid.gains["wp"])
    return voice.words("hint-costs-badge", count=view.me.mp) if crime and view.me.mp else ""

"""A player's review of a finished game. It shows their hands, so it is for them alone."""

from engine.assist.review import Finding
from engine.computer.mind import Decision
from engine.core.questions import Answer
from engine.core.views import SeatView
from render.words import escape
from render.words.advice.hints import why
from render.words.core.voice import Voice
from render.words.overview.status import holdings
from render.words.questions.choices import label


def finding_text(voice: Voice, number: int, finding: Finding) -> str:
    """`voice` is that of the finding's own view."""
    words, view = voice.words, finding.view
    assert view.question is not None
    facts = [voice.place(view.me.space), *holdings(voice, view.me), " ".join(view.hand)]
    because = why(voice, view, finding.better)
    if finding.then:
        then = why(voice, view, Decision((), finding.then))
        because += " " + words("review-then", why=then)
    return words(
        "review-finding",
        number=number,
        round=view.public.round,
        moment=_moment(view),
        actions=view.turn.actions if view.turn else 0,
        # To the nearest half: the estimate is no finer than that.
        lp=round(2 * finding.lp) / 2,
        facts=" · ".join(filter(None, facts)),
        given=_answer(voice, view, finding.answer),
        better=_answer(voice, view, finding.better.answer),
        why=because,
    )


def _moment(view: SeatView) -> str:
    kind = view.question.kind if view.question else ""
    return "faro" if kind.startswith("faro") else kind


def _answer(voice: Voice, view: SeatView, answer: Answer) -> str:
    assert view.question is not None
    labels = [label(voice, view, choice)[0] for choice in view.question.pick(answer)]
    return escape(voice.words.all_of(labels))

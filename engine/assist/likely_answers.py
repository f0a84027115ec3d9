"""The few answers that people mostly give to a question with many, to be offered first."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from engine.box.content import Content
from engine.computer import decide
from engine.computer.mind import Adviser, Leaning
from engine.core.questions import Choice, Question
from engine.core.views import PublicView, SeatView


def likely_spaces(content: Content, view: SeatView, way: Leaning | None) -> list[Choice]:
    """For a question about where to move or look: the computer's pick, and the usual ones."""
    question = view.question
    if question is None or question.kind not in ("sheriff", "destination", "place", "scout"):
        return []
    likely = [*question.pick(decide(content, view, Adviser(leaning=way), "").answer)]
    if question.kind == "sheriff":
        likely += sheriff_targets(content, view.public, question)
    return [choice for choice in dict.fromkeys(likely) if choice.space]


def likely_cards(content: Content, view: SeatView, way: Leaning | None) -> tuple[Choice, ...]:
    """For a question about several cards: the ones that the computer would part with."""
    question = view.question
    if question is None or question.most < 2 or question.kind not in ("discard", "poker_cards"):
        return ()
    return question.pick(decide(content, view, Adviser(leaning=way), "").answer)


def sheriff_targets(content: Content, view: PublicView, question: Question) -> list[Choice]:
    """The Sheriff is mostly sent after a Wanted rival, away from oneself, or left where he is."""
    wanted = {player.space for player in view.players if player.wp and player.seat != question.seat}
    likely = [c for c in question.choices if c.space in {*wanted, view.sheriff}]
    if (me := view.players[question.seat]).wp:
        far = max(question.choices, key=lambda c: content.board.distance(c.space, me.space))
        likely.append(far)
    return list(dict.fromkeys(likely))


def frontier_payments(cards: Sequence[Choice], worth: int) -> Iterator[tuple[Choice, ...]]:
    """LOC-8: each way to pay with no card to spare, the fewest cards first."""
    for size in range(1, len(cards) + 1):
        for paid in combinations(cards, size):
            if 0 <= sum(c.amount for c in paid) - worth < min(c.amount for c in paid):
                yield paid

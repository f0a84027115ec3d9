"""How often a turn stops for somebody other than the player whose turn it is."""

from collections import Counter
from collections.abc import Mapping

from engine.questions import Question, Seat, Topic


class Waits:
    """People asked together are one stop, and a visit's further questions are none."""

    def __init__(self) -> None:
        self.stops: Counter[Topic] = Counter()
        self.visits = 0  # the stops there would be if people were asked one by one
        self._present: list[Seat] = []

    def next_to_answer(self, questions: Mapping[Seat, Question], active: Seat | None) -> Seat:
        """Call before every answer. Visitors go first, and each stays until they are done."""
        others = [seat for seat in questions if seat != active]
        if not others:
            self._present = others
            return next(iter(questions))
        called = [seat for seat in others if seat not in self._present]
        self._present = others
        if called and (topic := questions[called[0]].topic) != "draft":
            self.stops[topic] += 1
            self.visits += len(called)
        return min(others)

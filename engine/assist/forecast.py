"""What a choice will pay, found by playing the real rules on a copy of the player's position.

The copy is built from a `SeatView`, so a forecast knows nothing that the player does not.

>>> forecast(content, view, sell_four_nuggets).gains  # with $70 in the purse
Counter({'money': 50, 'lp': 4, 'nuggets': -4})
"""

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from engine.assist.position import position_in
from engine.assist.trials import Trial, cash_in, trial_for, trial_if_lost
from engine.box.content import Content
from engine.core import events as ev
from engine.core.game import Game
from engine.core.occasions import Cause
from engine.core.questions import PASS, Choice
from engine.core.runner import NO_QUESTIONS, Runner
from engine.core.views import SeatView


class Forecast(NamedTuple):
    """For the player who chooses. Optional extras that they would be offered are declined."""

    sure: bool  # otherwise it takes a won fight, a won bet or lucky dice
    changes: tuple[tuple[str, int, Cause], ...]  # what, by how much, and why
    lost: tuple[ev.OverLimit, ...]
    options: tuple[Choice, ...]  # one of these comes on top, as the player will pick

    @property
    def gains(self) -> Counter[str]:
        """By `Stat`, "cards" and "legendary"; negative for what is paid."""
        total = Counter[str]()
        for what, amount, _ in self.changes:
            total[what] += amount
        return total


def forecast(content: Content, view: SeatView, choice: Choice) -> Forecast | None:
    """For a choice of `view.question`. None if it pays nothing that can be known beforehand."""
    assert view.question is not None
    found = trial_for(view, view.question, choice)
    return found and _play(content, view, choice, *found)


def forecast_of_trip(content: Content, view: SeatView, space: str) -> Forecast:
    """For taking nuggets to the bank, or livestock to this space, however far it is."""
    return _play(content, view, Choice(space, "move", space), cash_in, sure=True)


def forecast_if_lost(content: Content, view: SeatView, choice: Choice) -> Forecast:
    """For a choice that starts a fight, or any answer of a player who is attacked."""
    return _play(content, view, choice, trial_if_lost, sure=False)


def changes_in(events: list[ev.Event], seat: int) -> list[tuple[str, int, Cause]]:
    changes: list[tuple[str, int, Cause]] = []
    for event in events:
        match event:
            case ev.Changed() if event.seat == seat:
                changes.append((event.stat, event.amount, event.cause))
            case ev.Drew() if event.seat == seat:
                changes.append(("cards", event.count, event.cause))
            case ev.LegendaryDrawn() if event.seat == seat:
                changes.append(("legendary", event.count, "limit"))
            case ev.OverLimit(what="legendary") if event.seat == seat:
                changes.append(("legendary", -event.amount, "limit"))
    return changes


def _play(content: Content, view: SeatView, choice: Choice, trial: Trial, sure: bool) -> Forecast:
    assert view.question is not None
    game, runner, seat = Game(content, position_in(content, view)), Runner(), view.seat
    runner.start(trial(game, game.state.players[seat], view.question, choice) or NO_QUESTIONS)
    answered = view.question.kind not in ("deliver", "loot")
    options: tuple[Choice, ...] = ()
    picked: tuple[Choice, ...]
    while runner.questions:
        question = next(iter(runner.questions.values()))
        if not answered and choice in question.choices:
            answered, picked = True, question.pick((choice.key,))
        elif question.kind == "deliver" and trial is cash_in:
            picked = question.choices[:1]
        elif question.kind in ("reward", "loot"):
            options, picked = options or question.choices, (PASS,)
        else:
            picked = question.pick(question.default)
        runner.answer(question.seat, picked)
    # The copy's dice are not the game's.
    events = list(takewhile(lambda event: not isinstance(event, ev.Rolled), game.events))
    lost = (each for each in events if isinstance(each, ev.OverLimit) and each.seat == seat)
    return Forecast(sure, tuple(changes_in(events, seat)), tuple(lost), options)

"""Cards and abilities whose first question can be answered in the same tap as playing them."""

from typing import Final, NamedTuple

from msgspec.structs import replace

from engine.computer import Mind, decide
from engine.content import Content
from engine.forecast import copy_of_position
from engine.game import Game
from engine.likely_answers import likely_spaces
from engine.questions import Choice
from engine.rewards import NOTHING
from engine.rules.actions import REGISTER
from engine.runner import Runner
from engine.shortcuts import FOLLOW_UP_KINDS
from engine.views import SeatView

#: They ask at once, before anything is revealed.
_POWERS: Final = ("manhunt", "pat_garrett", "living_legend", "saddle_up")
_MOST: Final = 3


class FollowUp(NamedTuple):
    action: Choice
    view: SeatView  # with the question that the action leads to
    choice: Choice


def follow_ups(content: Content, view: SeatView) -> list[FollowUp]:
    """For each such power on offer, its likeliest answers, the very likeliest first."""
    question = view.question
    if question is None or question.kind != "action":
        return []
    actions = {c.name: c for c in reversed(question.choices) if c.verb.startswith("use_")}
    found = []
    for action in (actions[power] for power in _POWERS if power in actions):
        game, runner = Game(content, copy_of_position(content, view, question)), Runner()
        if rule := REGISTER[action.verb].take(game, game.state.players[view.seat], action):
            runner.start(rule)
        ahead = replace(view, question=runner.questions.get(view.seat))
        found += [FollowUp(action, ahead, choice) for choice in _likely(content, ahead)]
    return found


def _likely(content: Content, view: SeatView) -> list[Choice]:
    question = view.question
    if question is None or question.kind not in FOLLOW_UP_KINDS:
        return []
    if question.kind != "reward":
        return likely_spaces(content, view)[:_MOST]
    # A point on the track that the player is on comes first, as the other would end that career.
    me, advised = view.me, decide(content, view, Mind(), "").answer

    def first(choice: Choice) -> tuple[bool, bool]:
        reward = choice.reward or NOTHING
        return bool((me.wp and reward.wp) or (me.mp and reward.mp)), choice.key in advised

    return sorted(question.choices, key=first, reverse=True)

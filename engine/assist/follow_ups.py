"""Cards and abilities whose first question can be answered in the same tap as playing them."""

from typing import Final, NamedTuple

from msgspec.structs import replace

from engine.assist.likely_answers import likely_spaces
from engine.assist.position import position_in
from engine.assist.shortcuts import FOLLOW_UP_KINDS
from engine.box.content import Content
from engine.box.rewards import NOTHING
from engine.computer import decide
from engine.computer.mind import Adviser, Leaning
from engine.core.questions import Choice
from engine.core.views import SeatView
from engine.match import Match
from engine.powers import POWERS

_ASKING: Final = [name for kind in FOLLOW_UP_KINDS for name in POWERS if POWERS[name].asks == kind]
_MOST: Final = 3


class FollowUp(NamedTuple):
    action: Choice
    view: SeatView  # with the question that the action leads to
    choice: Choice


def follow_ups(content: Content, view: SeatView, way: Leaning | None) -> list[FollowUp]:
    """For each such power on offer, its likeliest answers, the very likeliest first."""
    question = view.question
    if question is None or question.kind != "action":
        return []
    actions = {c.name: c for c in reversed(question.choices) if c.verb.startswith("use_")}
    found = []
    for action in (actions[power] for power in _ASKING if power in actions):
        later = Match(content, position_in(content, view)).tried(view.seat, (action.key,))
        ahead = replace(view, question=later.questions.get(view.seat) if later else None)
        found += [FollowUp(action, ahead, choice) for choice in _likely(content, ahead, way)]
    return found


def _likely(content: Content, view: SeatView, way: Leaning | None) -> list[Choice]:
    question = view.question
    if question is None or question.kind not in FOLLOW_UP_KINDS:
        return []
    if question.kind != "reward":
        return likely_spaces(content, view, way)[:_MOST]
    # A point on the track that the player is on comes first, as the other would end that career.
    me = view.me
    advised = () if me.wp or me.mp else decide(content, view, Adviser(leaning=way), "").answer

    def first(choice: Choice) -> tuple[bool, bool]:
        reward = choice.reward or NOTHING
        return bool((me.wp and reward.wp) or (me.mp and reward.mp)), choice.key in advised

    return sorted(question.choices, key=first, reverse=True)

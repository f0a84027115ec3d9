"""Advice that is shown unasked: what is worth doing nearby, and which Moves to offer first."""

from collections.abc import Collection
from typing import Literal, NamedTuple, TypeAlias

import msgspec
from cachetools import LRUCache, cached

from engine.cards import VALUE, frontier_worth
from engine.computer.answers.asked import Asked
from engine.computer.answers.turn import plan_actions
from engine.computer.difficulty import DIFFICULTIES
from engine.computer.mind import Reason
from engine.computer.outlook import Outlook
from engine.computer.sketch import Sketch
from engine.computer.static_odds import static_odds_of
from engine.content import Content
from engine.questions import Choice
from engine.views import SeatView

TipCode: TypeAlias = Literal[
    "deposit", "prospect", "wrangle", "cattle", "deliver", "longhorn", "bandit", "heist", "mount",
    "poker", "revel", "heal", "frontier",
]  # fmt: skip


class _Tip(NamedTuple):
    code: TipCode
    spaces: Collection[str]
    appeal: int  # how many steps of a ride it is worth


def nearby(content: Content, view: SeatView) -> list[tuple[TipCode, str, int]]:
    """Each tip with its nearest space and the steps there, the most promising first."""
    found = []
    for code, spaces, appeal in _tips(content, view) if view.me.space else ():
        if ways := [(content.board.distance(view.me.space, space), space) for space in spaces]:
            steps, space = min(ways)
            found.append((steps - appeal, (code, space, steps)))
    return [tip for _, tip in sorted(found)]


def way_to_score(content: Content, view: SeatView) -> Reason | None:
    """The first errand of Hint's plan that leads to points."""
    plan = _hints_plan(content, view)
    return plan.scoring if plan else None


def hinted_action(content: Content, view: SeatView) -> Choice | None:
    """What Hint's plan begins with, so that a panel can make sure it has a button."""
    plan, choices = _hints_plan(content, view), view.question.choices if view.question else ()
    return next((choice for choice in choices if plan and plan.answer == (choice.key,)), None)


def worth_a_ride(content: Content, view: SeatView) -> list[Choice]:
    """The ride that Hint would take, and then the nearest plain Move for each tip."""
    choices = view.question.choices if view.question else ()
    moves = {c.space: c for c in choices if c.verb == "move" and not c.boosts}
    plan = _hints_plan(content, view)
    rides = (c for c in choices if c.verb in ("move", "rail", "trail"))
    found = [ride for ride in rides if plan and plan.answer == (ride.key,)]
    for _, spaces, _ in sorted(_tips(content, view), key=lambda tip: -tip.appeal):
        if view.me.space not in spaces and (ways := [moves[s] for s in spaces if s in moves]):
            found.append(min(ways, key=lambda move: (move.amount, move.space)))
    return list(dict.fromkeys(found))


# A panel asks for it several times.
@cached(
    LRUCache(16), key=lambda content, view: (static_odds_of(content), msgspec.msgpack.encode(view))
)
def _hints_plan(content: Content, view: SeatView) -> Sketch | None:
    question = view.question
    if question is None or question.kind != "action":
        return None
    outlook = Outlook(static_odds_of(content), view, DIFFICULTIES["normal"], None)
    return plan_actions(Asked(outlook, question, ""), question.choices).best_plan()


def _tips(content: Content, view: SeatView) -> list[_Tip]:
    board, me, public = content.board, view.me, view.public
    best = max(map(VALUE.__getitem__, view.hand), default=0)
    worth = sum(map(frontier_worth, view.hand))
    affordable = [space for space, cost in public.frontier.items() if cost <= worth]
    mounts = [content.items[name] for name in public.general_store]
    price = min((item.price for item in mounts if item.kind == "mount"), default=None)
    on_foot = not me.mount and price is not None and price <= me.money
    longhorns = [space for space, token in public.tokens.items() if token == "longhorn"]
    tips = [
        (me.nuggets > 0, _Tip("deposit", board.located("bank"), 3 + 2 * me.nuggets)),
        (me.nuggets < 3, _Tip("prospect", board.located("mine"), 5)),
        (bool(me.cattle), _Tip("wrangle", board.located("rail_station"), 8)),
        (not me.cattle, _Tip("cattle", board.located("ranch"), 3)),
        (me.longhorns > 0, _Tip("deliver", board.located("ranch"), 8)),
        (not me.longhorns, _Tip("longhorn", longhorns, 4)),
        (best >= VALUE["J"], _Tip("bandit", public.bandits, 4)),
        (best >= VALUE["K"] and not me.mp, _Tip("heist", board.located("bank"), 4)),
        (on_foot, _Tip("mount", board.located("general_store"), 5)),
        (me.money >= 10, _Tip("poker", board.located("saloon"), 3)),
        (me.money >= 60, _Tip("revel", board.located("cabaret"), me.money // 20)),
        (me.wounds >= 2, _Tip("heal", board.located("doctor"), 4)),
        (True, _Tip("frontier", affordable, 3)),
    ]
    return [tip for applies, tip in tips if applies]

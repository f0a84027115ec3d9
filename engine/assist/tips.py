"""Advice that is shown unasked: the way to the next point, and which Moves to offer first."""

from typing import Final

import msgspec
from cachetools import LRUCache, cached

from engine.assist.forecast import Forecast, forecast_of_trip
from engine.assist.wayfinding import toward
from engine.box.content import Content
from engine.computer.answers.asked import Asked
from engine.computer.answers.turn import plan_actions
from engine.computer.difficulty import DIFFICULTIES
from engine.computer.errands import errands_for
from engine.computer.errands.attacks import has_loot
from engine.computer.knowledge.static_odds import static_odds_of
from engine.computer.mind import ROBBERIES, Adviser, Aim, Leaning, Reason
from engine.computer.outlook import Outlook
from engine.computer.sketch import Sketch
from engine.core.questions import Choice
from engine.core.views import SeatView

#: What a ride button may lead to, besides a market. Other things being equal, the likeliest first.
_WORTH_A_RIDE: Final[tuple[Aim, ...]] = (
    "prospect", "heist_bank", "shop", "longhorn", "bandit", "faro", "revel", "cattle", "frontier",
    "heal",
)  # fmt: skip


def way_to_score(content: Content, view: SeatView, way: Leaning | None) -> Reason | None:
    """The first errand of Hint's plan that leads to points."""
    plan = _hints_plan(content, view, way)
    return plan.scoring if plan else None


def hinted_action(content: Content, view: SeatView, way: Leaning | None) -> Choice | None:
    """What Hint's plan begins with, so that a panel can make sure it has a button."""
    plan, choices = _hints_plan(content, view, way), view.question.choices if view.question else ()
    return next((choice for choice in choices if plan and plan.answer == (choice.key,)), None)


def worth_a_ride(content: Content, view: SeatView, way: Leaning | None) -> list[Choice]:
    """Hint's ride, one toward each market for the player's cargo, and one to each errand in reach.

    Among errands, those of the way of life come first.
    """
    if view.question is None or not view.me.space:
        return []
    outlook, me, hinted = _outlook(content, view, way), view.me, hinted_action(content, view, way)
    odds, now = outlook.odds, outlook.sketch()
    found = [hinted if hinted and hinted.verb in ("move", "rail", "trail") else None]
    cargo = ((me.longhorns, odds.stockyards), (me.cattle, odds.stations), (me.nuggets, odds.bank))
    found += [toward(content, view, market.spaces) for carried, market in cargo if carried]
    moves = [c for c in view.question.choices if c.verb == "move" and not c.boosts]
    errands = [errand for errand in errands_for(outlook) if errand.reason in _WORTH_A_RIDE]
    errands.sort(key=lambda e: (e.reason not in outlook.likes, _WORTH_A_RIDE.index(e.reason)))
    for errand in errands:
        spaces = errand.place.spaces if errand.place is not None else ()
        if me.space not in spaces and (errand.ready is None or errand.ready(now)):
            there = (move for move in moves if move.space in spaces)
            found.append(min(there, key=lambda move: (move.amount, move.space), default=None))
    return [ride for ride in dict.fromkeys(found) if ride]


def out_of_character(view: SeatView, way: Leaning | None) -> list[Choice]:
    """Robberies that cost a Marshal their badge or bring no loot, and work on a full purse."""
    robs, players = not view.me.mp or way == "outlaw", view.public.players
    return [
        choice
        for choice in (view.question.choices if view.question else ())
        if (choice.verb in ROBBERIES and not robs)
        or (choice.verb == "work" and view.me.money >= view.me.money_limit)
        or (
            choice.verb == "rob" and any(p.seat == choice.seat and not has_loot(p) for p in players)
        )
    ]


def payoff(content: Content, view: SeatView, aim: Reason) -> Forecast | None:
    """What a delivery or a deposit would really pay for what the player carries now."""
    me = view.me
    carried = {"deliver": me.cattle or me.longhorns, "deposit": me.nuggets}.get(aim.code)
    return forecast_of_trip(content, view, aim.space) if carried and view.question else None


def market_for(content: Content, view: SeatView, ranch: str) -> str:
    """Where cattle from this ranch would be driven."""
    odds = static_odds_of(content)
    market = odds.fences_for(content.spaces[ranch].colour) if view.me.wp else odds.stations
    return market[view.me.speed].trips[ranch][1]


# Once for a question, however often its panel is drawn.
@cached(
    LRUCache(128),
    key=lambda content, view, way: (static_odds_of(content), msgspec.msgpack.encode(view), way),
)
def _hints_plan(content: Content, view: SeatView, way: Leaning | None) -> Sketch | None:
    question = view.question
    if question is None or question.kind != "action":
        return None
    asked = Asked(_outlook(content, view, way), question, "")
    return plan_actions(asked, question.choices).best_plan()


def _outlook(content: Content, view: SeatView, way: Leaning | None) -> Outlook:
    return Outlook(static_odds_of(content), view, DIFFICULTIES["normal"], Adviser(leaning=way))

"""Reads what was picked in one of the editor's menus as a change to the plan."""

from collections.abc import Sequence
from functools import partial
from typing import Final, get_args

from msgspec.structs import replace

from engine.assist.plans import GAMBLES, THREATS, TOPICS, Liking, Plan, PlanChange, Stance, Threat
from engine.box import faro
from engine.box.gear import MONEY_LIMIT
from engine.powers import FIGHT_POWERS
from render.words.advice.plan_text import gambles_at
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.snapshots import SeatSnapshot

ALL: Final = "all"
STAND_IN: Final = "stand_in"
CAREFUL: Final = "careful"
NONE: Final = "none"

#: Each by its value in a menu.
STAKES: Final = {
    "+".join(map(str, bets)): bets
    for bets in [(stake,) * count for count in (faro.MAX_BETS, 1) for stake in faro.STAKES[::-1]]
}
KEEPS: Final = {str(dollars): dollars for dollars in range(0, MONEY_LIMIT, 10)}


def threats_named(place: str) -> list[Threat]:
    return [threat for threat in THREATS if place in (threat, ALL)]


def change_for(seen: SeatSnapshot, setting: str, place: str, values: Sequence[str]) -> PlanChange:
    """Raises `GameDeniedError` for anything that the menu cannot have offered just now."""
    threats, hand = threats_named(place), seen.view.hand
    match setting, list(values):
        case "card", [stance] if stance in get_args(Stance):
            return lambda plan: plan.defending(threats, stance=stance, card="")
        case "card", [card] if card in hand:
            return lambda plan: plan.defending(threats, stance=STAND_IN, card=card)
        case "arms", _ if set(values) <= {*FIGHT_POWERS, STAND_IN, NONE}:
            arms = _arms(values, {seen.plan.against(threat).arms for threat in threats})
            return lambda plan: plan.defending(threats, arms=arms)
        case "joins", _ if set(values) <= {*gambles_at(seen.view), CAREFUL}:
            return _joins(seen, values)
        case "stakes", [bets] if bets in STAKES:
            return partial(replace, stakes=STAKES[bets])
        case "stays", ["stay" | "leave" as bonus]:
            return partial(replace, stays=bonus == "stay")
        case "keep", [dollars] if dollars in KEEPS:
            return partial(replace, keep=KEEPS[dollars])
        case "reward", [liking] if liking in get_args(Liking):
            return partial(replace, reward=liking)
        case "discard", _ if set(values) <= {*hand, STAND_IN, "lowest"}:
            return _discards(seen.plan, values)
        case "ask", _ if set(values) <= set(TOPICS):
            return partial(replace, ask=tuple(topic for topic in TOPICS if topic in values))
    raise GameDeniedError("no_such_order")


def _joins(seen: SeatSnapshot, values: Sequence[str]) -> PlanChange:
    offered = gambles_at(seen.view)
    picked = [gamble for gamble in offered if gamble in values]
    careful = GAMBLES if CAREFUL in values else ()
    return lambda plan: replace(
        plan.joining(offered, joins=False).joining(picked, joins=True), careful=careful
    )


def _arms(values: Sequence[str], before: set[tuple[str, ...] | None]) -> tuple[str, ...] | None:
    """The menu keeps its old ticks, so where ticks contradict each other the new one counts."""
    if STAND_IN in values and (before != {None} or len(values) == 1):
        return None
    if NONE in values and before != {()}:
        return ()
    return tuple(power for power in FIGHT_POWERS if power in values)


def _discards(before: Plan, values: Sequence[str]) -> PlanChange:
    """As with `_arms`, a newly ticked rule replaces the old ticks."""
    ticked = before.discard_first or (before.discard,)
    rules = (STAND_IN, "lowest")
    if new_rule := next((one for one in values if one in rules and one not in ticked), None):
        return partial(replace, discard=new_rule, discard_first=())
    return partial(replace, discard_first=tuple(one for one in values if one not in rules))

"""The way to a place in words: its steps and fares, and what is in the way."""

from collections.abc import Collection
from typing import Final, NamedTuple

from engine.assist.wayfinding import Leg, Route, barred_to, foes_in, routes
from engine.core.views import PublicView, SeatView
from render.words.core.describe import DOT
from render.words.core.language import Family
from render.words.core.voice import Voice

_LEG: Final = Family("way-leg-{}", ("ride", "rail", "trail"))
_FOE: Final = Family("way-foe-{}", ("bandit", "outlaw", "claim_jumper"))


class Directions(NamedTuple):
    text: str
    route: Route | None = None  # the one to draw


def directions(voice: Voice, view: SeatView, targets: Collection[str]) -> Directions:
    """To the nearest of the targets. If a fight would save an action, both ways are told."""
    words, me = voice.words, view.me
    if me.space in targets:
        return Directions(words("way-here", place=voice.place(me.space)))
    quickest, clear = (_best(voice, view, targets, fighting=each) for each in (True, False))
    if quickest is None:
        barred = barred_to(view)
        return Directions(words("way-barred", space=barred) if barred else words("way-none"))
    shown, end = clear or quickest, (clear or quickest).spaces[-1]
    lines = [words("way-to", start=me.space, place=voice.place(end), cost=_cost(voice, shown))]
    lines += [f"{number}. {_leg(voice, view, leg)}" for number, leg in enumerate(shown.legs, 1)]
    lines.append("")  # ends the list
    if quickest.actions < shown.actions:
        foes = words.all_of(foe_on(voice, view.public, each) for each in fights_on(view, quickest))
        lines.append(words("way-through", foes=foes, cost=_cost(voice, quickest)))
    if shown.fare > me.money:
        lines.append(words("way-fare", fare=words.money(shown.fare), money=words.money(me.money)))
    if barred := barred_to(view):
        lines += [words("way-barred", space=barred)] * _is_between(voice, me.space, barred, end)
    return Directions("\n".join(lines).strip(), shown)


def foe_on(voice: Voice, view: PublicView, space: str) -> str:
    """As in "a bandit on X1"."""
    return voice.words(_FOE("bandit" if space in view.bandits else view.tokens[space]), space=space)


def fights_on(view: SeatView, route: Route) -> list[str]:
    """The spaces at which it stops for a fight before its end."""
    return [space for space in route.spaces[:-1] if space in foes_in(view.public)]


def _best(
    voice: Voice, view: SeatView, targets: Collection[str], *, fighting: bool
) -> Route | None:
    found = routes(voice.content, view, fighting=fighting)
    return next((route for space, route in found.items() if space in targets), None)


def _is_between(voice: Voice, start: str, space: str, end: str) -> bool:
    distance = voice.content.board.distance
    return distance(start, space) + distance(space, end) == distance(start, end)


def _cost(voice: Voice, route: Route) -> str:
    words = voice.words
    parts = [words("way-actions", count=route.actions)]
    parts += [words("way-steps", count=route.steps)] * bool(route.steps)
    parts += [words("way-fares", fare=words.money(route.fare))] * bool(route.fare)
    return DOT.join(parts)


def _leg(voice: Voice, view: SeatView, leg: Leg) -> str:
    mesas, end = voice.content.board.mesas, leg.spaces[-1]
    stops = [voice.title(mesas[each]) if each in mesas else each for each in leg.spaces[1:]]
    text = voice.words(_LEG(leg.by), spaces=" → ".join(stops))
    if end in foes_in(view.public):
        text += DOT + voice.words("way-fight", foe=foe_on(voice, view.public, end))
    return text

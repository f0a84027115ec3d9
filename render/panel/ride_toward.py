"""Riding toward a place that one Move does not reach."""

from collections.abc import Collection, Iterator
from typing import Final, NamedTuple

from engine.assist.wayfinding import steps_left, toward
from engine.box.board import Location
from engine.core.questions import Choice
from engine.core.views import SeatView
from render.words import Family
from render.words.core.describe import DOT, fitting, sentence_case
from render.words.core.voice import LOCATION, Voice
from render.words.questions.choices import label

_PLACES: Final[tuple[Location, ...]] = (
    "mine", "bank", "general_store", "trading_post", "saloon", "cabaret", "doctor", "ranch",
    "rail_station", "outlaw_camp",
)  # fmt: skip
_SIGHTS: Final = ("train", "frontier", "bandit", "outlaw", "longhorn", "nuggets", "high_roller")
_TOWARD: Final = Family("panel-toward-{}", (*_PLACES, *_SIGHTS))


class Signpost(NamedTuple):
    name: str  # unique, and the same in every language
    label: str
    description: str
    choice: Choice
    detour: bool


def signposts(voice: Voice, view: SeatView) -> list[Signpost]:
    assert view.question is not None
    in_reach = {c.space for c in view.question.choices if c.verb == "move" and not c.boosts}
    in_reach.add(view.me.space)
    found = (
        signpost(voice, view, name, title, spaces)
        for name, title, spaces in targets(voice, view)
        if spaces and in_reach.isdisjoint(spaces)
    )
    return [post for post in found if post]


def signpost(
    voice: Voice, view: SeatView, name: str, title: str, spaces: Collection[str]
) -> Signpost | None:
    choice = toward(voice.content, view, spaces)
    if choice is None:
        return None
    words = voice.words
    left = steps_left(voice.content, view, spaces)[choice.space]
    parts = [
        words("panel-toward-stop", space=choice.space, count=left),
        words(LOCATION(name) + ".offers") if name in _PLACES else "",
    ]
    if detour := is_detour(voice, view, choice, spaces):
        parts.insert(0, sentence_case(words("way-round")))
    if choice.verb != "move":
        parts.insert(1, label(voice, view, choice).label + _price(voice, choice))
    return Signpost(name, title, fitting(parts, 100), choice, detour)


def is_detour(voice: Voice, view: SeatView, choice: Choice, spaces: Collection[str]) -> bool:
    """Whether the Move gains nothing on the straight way, which must then be blocked."""
    distance = voice.content.board.distance
    before, after = (min(distance(at, s) for s in spaces) for at in (view.me.space, choice.space))
    return after >= before


def _price(voice: Voice, choice: Choice) -> str:
    return DOT + voice.words.money(choice.cost) if choice.cost else ""


def targets(voice: Voice, view: SeatView) -> Iterator[tuple[str, str, Collection[str]]]:
    words, public = voice.words, view.public
    for place in _PLACES:
        yield place, words(_TOWARD(place)), voice.content.board.located(place)
    sights: dict[str, Collection[str]] = {
        "train": (public.train,),
        "frontier": public.frontier,
        "bandit": public.bandits,
        "outlaw": [space for space, token in public.tokens.items() if token != "longhorn"],
        "longhorn": [space for space, token in public.tokens.items() if token == "longhorn"],
        "nuggets": public.nuggets,
        "high_roller": public.high_rollers,
    }
    for sight, spaces in sights.items():
        yield sight, words(_TOWARD(sight)), spaces
    for rival in public.players:
        if rival.seat != view.seat:
            title = words("panel-toward-named", name=voice.name(rival.seat))
            yield f"seat{rival.seat}", title, (rival.space,)

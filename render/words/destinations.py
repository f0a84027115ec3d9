"""What awaits a player on a space, most pressing first."""

from typing import Final

from engine.views import PlayerView, PublicView
from render.words.language import Family
from render.words.voice import LOCATION, Voice

_DANGER: Final = Family("arrival-{}", ("bandit", "outlaw", "claim_jumper"))


def danger(voice: Voice, view: PublicView, space: str) -> str:
    """MOVE-2: the fight that entering starts, if any."""
    foe = "bandit" if space in view.bandits else view.tokens.get(space, "")
    return voice.words(_DANGER(foe)) if foe in _DANGER else ""


def attractions(voice: Voice, view: PublicView, me: PlayerView, space: str) -> list[str]:
    words, board = voice.words, voice.content.board
    location = board.spaces[space].location
    high_roller = location == "saloon" and board.saloon_of(space) in view.high_rollers
    parts = [
        _delivery(voice, me, space),
        words("arrival-nuggets", count=view.nuggets[space]) if view.nuggets.get(space) else "",
        words("arrival-longhorn") if view.tokens.get(space) == "longhorn" else "",
        words("arrival-train") if space == view.train else "",
        words("arrival-high-roller") if high_roller else "",
        _offers(voice, view, space),
        company(voice, view, space, me),
        words("arrival-next-stop") if space == view.next_stop else "",
    ]
    return [part for part in parts if part]


def company(voice: Voice, view: PublicView, space: str, me: PlayerView | None = None) -> str:
    words = voice.words
    names = [voice.name(p.seat) for p in view.players if p.space == space and p is not me]
    if view.man_in_black and view.man_in_black.space == space:
        names.append(words("man-in-black"))
    if view.sheriff == space:
        names.append(words("sheriff"))
    return words("arrival-company", names=", ".join(names)) if names else ""


def _offers(voice: Voice, view: PublicView, space: str) -> str:
    board = voice.content.board
    location = board.spaces[space].location
    if space in view.frontier:
        return voice.words("arrival-frontier", worth=view.frontier[space])
    if location == "hideout" and space in board.passes:
        location = "pass"
    if location is None or (location == "hideout" and space in view.bandits):
        return ""
    return voice.words(LOCATION(location) + ".offers")


def _delivery(voice: Voice, me: PlayerView, space: str) -> str:
    """COW-2, COW-3, COW-5."""
    there = voice.content.spaces[space]
    if there.location not in ("ranch", "rail_station", "outlaw_camp"):
        return ""
    if me.cattle and there.location == "rail_station":
        return voice.words("arrival-wrangle")
    if me.cattle and there.colour != me.cattle:
        return voice.words("arrival-rustle")
    return voice.words("arrival-longhorns", count=me.longhorns) if me.longhorns else ""

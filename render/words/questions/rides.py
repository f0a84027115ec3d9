"""What awaits on a space, and the labels of choices that name one."""

from typing import Final

from msgspec.structs import replace

from engine.assist.forecast import forecast_of_trip
from engine.core.questions import Choice, Question
from engine.core.views import PlayerView, PublicView, SeatView
from render.words.core.describe import DESCRIPTION_LENGTH, LABEL_LENGTH, POWER, Label, fitting
from render.words.core.language import Family
from render.words.core.voice import LOCATION, Voice
from render.words.questions import promises

FIGHT_AHEAD: Final = "⚔️"
_DANGER: Final = Family("arrival-{}", ("bandit", "outlaw", "claim_jumper"))


def ride(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words, public, space = voice.words, view.public, choice.space
    steps = words("count-steps", count=choice.amount) if choice.amount else ""
    if question.kind == "sheriff":
        wanted = [voice.name(p.seat) for p in public.players if p.space == space and p.wp]
        hunt = words("choice-sheriff-catches", names=words.all_of(wanted)) if wanted else ""
        stays = words("choice-sheriff-stays") if space == public.sheriff and not steps else ""
        gap = voice.content.board.distance(space, view.me.space) if view.me.wp else 0
        notes = [stays or hunt, words("choice-sheriff-distance", count=gap) if gap else ""]
        title = fitting([voice.place(space), steps], LABEL_LENGTH)
        return Label(title, fitting(notes, DESCRIPTION_LENGTH))
    if question.kind == "place":
        return Label(voice.place(space), company(voice, public, space))
    if choice.verb == "move" and space == view.me.space:
        steps = words("choice-round-trip")
    by = {"rail": words("choice-by-rail"), "trail": words("choice-by-trail")}.get(choice.verb, "")
    parts = [
        danger(voice, public, space) if question.kind != "start_space" else "",
        words("choice-needs", boosts=_boosts(voice, choice)) if choice.boosts else "",
        words("choice-costs", cost=words.money(choice.cost)) if choice.cost else "",
        *_on_arrival(voice, view, question, choice),
    ]
    title = fitting([voice.place(space), by, steps], LABEL_LENGTH)
    return Label(title, fitting(parts, DESCRIPTION_LENGTH))


def _on_arrival(voice: Voice, view: SeatView, question: Question, choice: Choice) -> list[str]:
    """MOVE-5: only a Move picks up nuggets and delivers livestock, and only what fits."""
    public, me = view.public, view.me
    if choice.verb == "space" and question.stage != "extra_steps":
        public, me = replace(public, nuggets={}), replace(me, cattle="", longhorns=0)
    elif found := promises.expected(voice.content, view, choice):
        public = replace(public, nuggets={choice.space: found.gains["nuggets"]})
    parts = attractions(voice, public, me, choice.space)
    if delivery(voice, me, choice.space):
        prize = promises.payout(voice, forecast_of_trip(voice.content, view, choice.space))
        parts[0] += f": {prize}"
    return parts


def _boosts(voice: Voice, choice: Choice) -> str:
    return " + ".join(map(voice.power, choice.boosts))


def boost(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    effects = (voice.words(POWER(power)) for power in choice.boosts)
    return Label(_boosts(voice, choice), fitting(effects, DESCRIPTION_LENGTH))


def danger(voice: Voice, view: PublicView, space: str) -> str:
    """MOVE-2: the fight that entering starts, if any."""
    foe = "bandit" if space in view.bandits else view.tokens.get(space, "")
    return voice.words(_DANGER(foe)) if foe in _DANGER else ""


def attractions(voice: Voice, view: PublicView, me: PlayerView, space: str) -> list[str]:
    words, board = voice.words, voice.content.board
    location = board.spaces[space].location
    high_roller = location == "saloon" and board.saloon_of(space) in view.high_rollers
    parts = [
        delivery(voice, me, space),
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


def delivery(voice: Voice, me: PlayerView, space: str) -> str:
    """COW-2, COW-3, COW-5."""
    there = voice.content.spaces[space]
    if there.location not in ("ranch", "rail_station", "outlaw_camp"):
        return ""
    if me.cattle and there.location == "rail_station":
        return voice.words("arrival-wrangle")
    if me.cattle and there.colour != me.cattle:
        return voice.words("arrival-rustle")
    return voice.words("arrival-longhorns", count=me.longhorns) if me.longhorns else ""

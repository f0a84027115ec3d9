"""Labels for the choices that name a space: where a player, the Sheriff or a piece goes."""

from msgspec.structs import replace

from engine.questions import Choice, Question
from engine.views import SeatView
from render.words import promises
from render.words.describe import DESCRIPTION_LENGTH, LABEL_LENGTH, POWER, Label, fitting
from render.words.destinations import attractions, company, danger
from render.words.voice import Voice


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
    if choice.verb == "space" and question.about != "extra_steps":
        public, me = replace(public, nuggets={}), replace(me, cattle="", longhorns=0)
    elif found := promises.expected(voice.content, view, choice):
        public = replace(public, nuggets={choice.space: found.gains["nuggets"]})
    return attractions(voice, public, me, choice.space)


def _boosts(voice: Voice, choice: Choice) -> str:
    return " + ".join(map(voice.power, choice.boosts))


def boost(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    effects = (voice.words(POWER(power)) for power in choice.boosts)
    return Label(_boosts(voice, choice), fitting(effects, DESCRIPTION_LENGTH))

"""Telling what a player does on their turn."""

from typing import Final

from engine.core import events as ev
from engine.core.questions import MAN_IN_BLACK
from render.words.core.language import Family
from render.words.narration.lines import Weight
from render.words.narration.narrator import Narrator, Tellers

_ICONS: Final = {
    "move": "🐎", "rail": "🚂", "trail": "⛰️", "work": "🔨", "buy": "🛒", "upgrade": "🛒",
    "prospect": "⛏️", "deposit": "🏦", "heist_bank": "💰", "heist_train": "💰", "revel": "💃",
    "heal": "🩹", "cattle": "🐄", "longhorn": "🐂", "frontier": "🧭", "equip": "🎒",
}  # fmt: skip
#: Actions that no later event names.
_DEED: Final = Family(
    "tell-{}",
    (
        "work", "prospect", "deposit", "heist_bank", "heist_train", "revel", "heal", "longhorn",
        "frontier",
    ),
)  # fmt: skip
_MOVED: Final = Family("tell-moved-{}", ("ride", "rail", "trail", "effect"))
_DELIVERED: Final = Family("tell-delivered-{}", ("wrangle", "rustle", "longhorns"))
_LOOKED: Final = Family("tell-looked-{}", ("hand", "token", "encounter"))


def _character_chosen(telling: Narrator, event: ev.CharacterChosen) -> None:
    voice = telling.voice
    telling.begin("🤠", Weight.MAJOR)
    character = voice.title(voice.content.characters[event.character])
    text = telling.words("tell-character", character=character, at=voice.on(event.space))
    telling.does(event.seat, text)
    telling.begin("🎒", Weight.DETAIL)
    telling.verb = "draft"


def _turn_began(telling: Narrator, event: ev.TurnBegan) -> None:
    telling.begin("###", Weight.DETAIL)
    telling.say(telling.words("tell-turn", round=event.round, name=telling.voice.who(event.seat)))
    telling.close()
    telling.begin("🌅", Weight.DETAIL)


def _turn_ended(telling: Narrator, event: ev.TurnEnded) -> None:
    telling.close()


def _acted(telling: Narrator, event: ev.Acted) -> None:
    """A ride shares its line with what is done on arrival, and so does the same deed again."""
    line, icon = telling.line, _ICONS.get(event.verb, "🃏")
    mine = all(clause.seat == event.seat for clause in line.clauses)
    arrived = (
        line.last_kind in (*_MOVED.ids, "boosted") and not line.tallies and len(line.clauses) < 3
    )
    again = event.verb == telling.verb == line.last_kind
    if mine and (arrived or again) and not (telling.full and event.verb == "move"):
        telling.promote(icon, Weight.USUAL)
    else:
        telling.begin(icon, Weight.USUAL)
    telling.verb = event.verb
    if event.verb in _DEED:
        telling.does(event.seat, telling.words(_DEED(event.verb)), event.verb)


def _moved(telling: Narrator, event: ev.Moved) -> None:
    if event.by == "arrest":
        return
    line, voice, end = telling.line, telling.voice, event.route[-1]
    if event.by == "ride" and line.last_kind == "ride":
        line.clauses.pop()
    if line.weight < Weight.USUAL:
        telling.promote("🐎", Weight.USUAL)
    to = voice.to(end)
    if event.by == "trail":
        to = telling.words("space-to", space=end, region=voice.region(end))
    telling.does(event.seat, telling.words(_MOVED(event.by), to=to), event.by)


def _card_taken(telling: Narrator, event: ev.CardTaken) -> None:
    telling.does(event.seat, telling.words("tell-card-taken", name=telling.voice.who(event.victim)))


def _looked(telling: Narrator, event: ev.Looked) -> None:
    if event.at == "fight_cards":  # FIGHT-8: every such fight has one
        return
    name = telling.voice.who(MAN_IN_BLACK if event.rival is None else event.rival)
    looks = telling.words(_LOOKED(event.at), name=name, space=event.space)
    used = telling.nearby(-1)
    how = telling.line.perks.pop(event.seat, "") if isinstance(used, ev.Used) else ""
    telling.does(
        event.seat, telling.words("tell-looked-how", looks=looks, how=how) if how else looks
    )


def _cattle_taken(telling: Narrator, event: ev.CattleTaken) -> None:
    words, voice = telling.words, telling.voice
    if event.victim is not None:
        telling.does(event.seat, words("tell-cattle-stolen", name=voice.who(event.victim)))
    elif telling.verb == "cattle":
        telling.does(event.seat, words("tell-cattle"))
    else:
        telling.gets(event.seat, words("tell-gets-cattle", ranch=voice.ranch(event.colour)))


def _cattle_lost(telling: Narrator, event: ev.CattleLost) -> None:
    telling.gets(event.seat, "−" + telling.words("reward-cattle"))


def _delivered(telling: Narrator, event: ev.Delivered) -> None:
    telling.promote("🐄", Weight.USUAL)
    telling.does(event.seat, telling.words(_DELIVERED(event.how), count=event.count))


TELLERS: Final[Tellers] = {
    ev.CharacterChosen: _character_chosen,
    ev.TurnBegan: _turn_began,
    ev.TurnEnded: _turn_ended,
    ev.Acted: _acted,
    ev.Moved: _moved,
    ev.CardTaken: _card_taken,
    ev.Looked: _looked,
    ev.CattleTaken: _cattle_taken,
    ev.CattleLost: _cattle_lost,
    ev.Delivered: _delivered,
}

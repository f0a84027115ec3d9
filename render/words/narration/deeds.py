"""Telling what a player does on their turn, and what they gain and lose."""

from typing import Final

from engine import events as ev
from engine.questions import MAN_IN_BLACK
from render.words import entries
from render.words.describe import FACE
from render.words.language import Family
from render.words.narration.lines import Weight
from render.words.narration.telling import Tellers, Telling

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
_ITEM: Final = Family("tell-item-{}", ("gained", "upgraded", "downgraded", "discarded", "equipped"))
_DELIVERED: Final = Family("tell-delivered-{}", ("wrangle", "rustle", "longhorns"))
_LOOKED: Final = Family("tell-looked-{}", ("hand", "token", "encounter"))
_SAW: Final = Family("tell-saw-{}", ("drew", "took", "lost", "saw"))
#: Discards that the fight, the showdown or the card's use has already shown.
_SHOWN: Final = ("fight", "poker", "high_roller", "card")


def _character_chosen(telling: Telling, event: ev.CharacterChosen) -> None:
    voice = telling.voice
    telling.begin("🤠", Weight.MAJOR)
    character = voice.title(voice.content.characters[event.character])
    text = telling.words("tell-character", character=character, at=voice.on(event.space))
    telling.does(event.seat, text)


def _turn_began(telling: Telling, event: ev.TurnBegan) -> None:
    telling.begin("###", Weight.DETAIL)
    telling.say(telling.words("tell-turn", round=event.round, name=telling.voice.who(event.seat)))
    telling.close()
    telling.begin("🌅", Weight.DETAIL)


def _turn_ended(telling: Telling, event: ev.TurnEnded) -> None:
    telling.close()


def _acted(telling: Telling, event: ev.Acted) -> None:
    """A ride shares its line with what is done on arrival, and so does the same deed again."""
    line, icon = telling.line, _ICONS.get(event.verb, "🃏")
    mine = all(clause.seat == event.seat for clause in line.clauses)
    arrived = line.last_kind == "ride" and not line.tallies
    again = event.verb == telling.verb == line.last_kind
    if mine and (arrived or again) and not (telling.full and event.verb == "move"):
        telling.promote(icon, Weight.USUAL)
    else:
        telling.begin(icon, Weight.USUAL)
    telling.verb = event.verb
    if event.verb in _DEED:
        telling.does(event.seat, telling.words(_DEED(event.verb)), event.verb)


def _moved(telling: Telling, event: ev.Moved) -> None:
    if event.by == "arrest":
        return
    line = telling.line
    if event.by == "ride" and line.last_kind == "ride" and line.clauses[-1].seat == event.seat:
        first_leg = line.clauses[-1].text
        if first_leg.startswith(telling.words(_MOVED("ride"), to="")):
            line.clauses.pop()
    if line.weight < Weight.USUAL:
        telling.promote("🐎", Weight.USUAL)
    to = telling.voice.to(event.route[-1])
    telling.does(event.seat, telling.words(_MOVED(event.by), to=to), "ride")


def _changed(telling: Telling, event: ev.Changed) -> None:
    if event.cause == "wanted" and event.stat == "lp":
        telling.close()
        telling.begin("⭐", Weight.USUAL)
        telling.does(event.seat, telling.words("tell-notorious"))
    elif event.cause == "income":
        _income(telling, event.seat)
    elif event.stat == "lp" and telling.line.weight < Weight.USUAL:
        telling.line.weight = Weight.USUAL
    telling.tally(event.seat, event.stat, event.amount)


def _drew(telling: Telling, event: ev.Drew) -> None:
    if event.cause == "income":
        _income(telling, event.seat)
    telling.tally(event.seat, "cards", event.count)


def _income(telling: Telling, seat: int) -> None:
    if telling.line.last_kind != "income":
        if telling.line.weight > Weight.DETAIL:
            telling.begin("🌅", Weight.DETAIL)
        telling.does(seat, telling.words("tell-income"), "income")


def _discarded(telling: Telling, event: ev.Discarded) -> None:
    if event.cause in _SHOWN or not event.cards:
        return
    if event.cause == "limit":
        telling.begin("🃏", Weight.DETAIL)
    telling.gets(event.seat, telling.words("tell-discarded", cards=" ".join(event.cards)))


def _discarded_at_random(telling: Telling, event: ev.DiscardedAtRandom) -> None:
    telling.gets(event.seat, telling.words("tell-discarded", cards=event.card))


def _card_taken(telling: Telling, event: ev.CardTaken) -> None:
    telling.does(event.seat, telling.words("tell-card-taken", name=telling.voice.who(event.victim)))


def _used(telling: Telling, event: ev.Used) -> None:
    voice, words = telling.voice, telling.words
    title = voice.power(event.power)
    if event.card:
        text = words("tell-plays", card=f"{event.card} *{title}*")
    elif title == voice.character(event.seat):
        text = words("tell-uses-ability")
    else:
        text = words("tell-uses", item=f"*{title}*")
    telling.does(event.seat, text)


def _item_changed(telling: Telling, event: ev.ItemChanged) -> None:
    words, item = telling.words, f"*{telling.voice.item(event.item)}*"
    if telling.verb in ("buy", "upgrade") and event.change == "gained":
        telling.does(event.seat, words("tell-buys", item=item))
    elif telling.verb in ("buy", "upgrade") and event.change == "upgraded":
        telling.does(event.seat, words("tell-upgrades", item=item))
    elif event.change != "equipped" or telling.full or telling.verb == "equip":
        telling.gets(event.seat, words(_ITEM(event.change), item=item))


def _rolled(telling: Telling, event: ev.Rolled) -> None:
    if telling.full or telling.verb != "prospect":
        faces = telling.words.all_of(telling.words(FACE(face)) for face in event.faces)
        telling.does(event.seat, telling.words("tell-rolled", faces=faces))


def _looked(telling: Telling, event: ev.Looked) -> None:
    name = telling.voice.who(MAN_IN_BLACK if event.rival is None else event.rival)
    telling.does(event.seat, telling.words(_LOOKED(event.at), name=name, space=event.space))


def _legendary_drawn(telling: Telling, event: ev.LegendaryDrawn) -> None:
    telling.tally(event.seat, "legendary", event.count)


def _cattle_taken(telling: Telling, event: ev.CattleTaken) -> None:
    words, voice = telling.words, telling.voice
    if event.victim is not None:
        telling.does(event.seat, words("tell-cattle-stolen", name=voice.who(event.victim)))
    elif telling.verb == "cattle":
        telling.does(event.seat, words("tell-cattle"))
    else:
        telling.gets(event.seat, "+" + words("status-cattle", ranch=voice.ranch(event.colour)))


def _cattle_lost(telling: Telling, event: ev.CattleLost) -> None:
    telling.gets(event.seat, "−" + telling.words("reward-cattle"))


def _delivered(telling: Telling, event: ev.Delivered) -> None:
    telling.promote("🐄", Weight.USUAL)
    telling.does(event.seat, telling.words(_DELIVERED(event.how), count=event.count))


def _saw_cards(telling: Telling, event: ev.SawCards) -> None:
    name = "" if event.rival is None else telling.voice.who(event.rival)
    cards = " ".join(event.cards) or telling.words("reward-nothing")
    _secret(telling, telling.words(_SAW(event.how), cards=cards, name=name))


def _saw_entry(telling: Telling, event: ev.SawEntry) -> None:
    voice = telling.voice
    effect = entries.gist(voice, entries.in_table(voice, event.table, event.entry))
    _secret(telling, f"{telling.words(entries.TABLE(event.table))}: {effect}")


def _saw_legendary(telling: Telling, event: ev.SawLegendary) -> None:
    values = " + ".join(map(str, event.values))
    _secret(telling, telling.words("tell-saw-legendary", values=values))


def _secret(telling: Telling, text: str) -> None:
    telling.line.secrets.append(text)
    telling.line.weight = max(telling.line.weight, Weight.USUAL)


TELLERS: Final[Tellers] = {
    ev.CharacterChosen: _character_chosen,
    ev.TurnBegan: _turn_began,
    ev.TurnEnded: _turn_ended,
    ev.Acted: _acted,
    ev.Moved: _moved,
    ev.Changed: _changed,
    ev.Drew: _drew,
    ev.Discarded: _discarded,
    ev.DiscardedAtRandom: _discarded_at_random,
    ev.CardTaken: _card_taken,
    ev.Used: _used,
    ev.ItemChanged: _item_changed,
    ev.Rolled: _rolled,
    ev.Looked: _looked,
    ev.LegendaryDrawn: _legendary_drawn,
    ev.CattleTaken: _cattle_taken,
    ev.CattleLost: _cattle_lost,
    ev.Delivered: _delivered,
    ev.SawCards: _saw_cards,
    ev.SawEntry: _saw_entry,
    ev.SawLegendary: _saw_legendary,
}

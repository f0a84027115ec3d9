"""Telling fights and arrests."""

from typing import Final

from engine import events as ev
from engine.cards import VALUE, rank_worth
from engine.questions import MAN_IN_BLACK, Seat
from render.words.describe import ATTACKS, FOE
from render.words.language import Family
from render.words.narration.lines import Weight
from render.words.narration.narrator import Narrator, Tellers

_ATTACK: Final = Family("tell-attack-{}", ATTACKS)


def _began(telling: Narrator, event: ev.FightBegan) -> None:
    words = telling.words
    if event.kind in ("sheriff", "story") and telling.line.clauses:
        telling.begin("🔫", Weight.MAJOR)  # it may be anybody's, so it gets a line of its own
    if event.kind in FOE:
        _enliven(telling, event.kind)
        telling.does(event.seat, words("tell-faces", foe=words(FOE(event.kind))), "faces")
    else:
        telling.promote("🔫", Weight.MAJOR)
        rival = _opponent(telling, event.kind, event.rival)
        telling.does(event.seat, words(_ATTACK(event.kind), name=rival), "attack")


def _revealed(telling: Narrator, event: ev.CardsRevealed) -> None:
    """The end of the fight says it again, with the values that counted."""
    telling.retract("revealed")
    telling.say(telling.words("tell-revealed", cards=_cards(telling, event.fighters)), "revealed")


def _swapped(telling: Narrator, event: ev.CardSwapped) -> None:
    telling.does(event.seat, telling.words("tell-swapped", card=event.card))


def _voided(telling: Narrator, event: ev.FightVoided) -> None:
    telling.retract("revealed")
    # The foe must stay named, or nobody would know which fight is meant.
    clauses = telling.line.clauses
    clauses[:] = [c._replace(kind="") if c.kind == "faces" else c for c in clauses]
    telling.say(telling.words("tell-voided"))


def _ended(telling: Narrator, event: ev.FightEnded) -> None:
    words, (first, second) = telling.words, event.fighters
    telling.retract("revealed")
    telling.retract("faces")
    telling.line.stakes = ""
    _enliven(telling, event.kind)
    if telling.line.last_kind == "attack" or telling.line.last_kind.startswith("heist"):
        outcome = words("tell-wins" if event.first_won else "tell-loses")
    else:
        foe = _opponent(telling, event.kind, second.seat)
        outcome = words("tell-beats" if event.first_won else "tell-loses-to", foe=foe)
    seat = MAN_IN_BLACK if first.seat is None else first.seat
    telling.does(seat, f"{outcome} ({_cards(telling, event.fighters)})")


def _arrested(telling: Narrator, event: ev.Arrested) -> None:
    telling.promote("🚨", Weight.MAJOR)
    at = telling.voice.on(event.office)
    telling.does(event.seat, telling.words("tell-arrested", at=at), "arrested")


def _enliven(telling: Narrator, kind: ev.FightKind) -> None:
    icon = "💰" if kind in ("bank_guard", "train_guard") else "🔫"
    telling.promote(icon, Weight.USUAL if kind == "bandit" else Weight.MAJOR)


def _opponent(telling: Narrator, kind: ev.FightKind, seat: Seat | None) -> str:
    if kind in FOE:
        return telling.words(FOE(kind))
    return telling.voice.object(MAN_IN_BLACK if seat is None else seat)


def _cards(telling: Narrator, fighters: tuple[ev.Fighter, ev.Fighter]) -> str:
    first, second = (_card(fighter) for fighter in fighters)
    if first and second:
        return telling.words("tell-against", first=first, second=second)
    return telling.words("tell-unopposed" if first else "tell-no-card")


def _card(fighter: ev.Fighter) -> str:
    """As in "K♠", or "K♠→J" once an effect has lowered it."""
    lowered = fighter.card and 0 < fighter.value != VALUE[fighter.card]
    return f"{fighter.card}→{rank_worth(fighter.value)}" if lowered else fighter.card


TELLERS: Final[Tellers] = {
    ev.FightBegan: _began,
    ev.CardsRevealed: _revealed,
    ev.CardSwapped: _swapped,
    ev.FightVoided: _voided,
    ev.FightEnded: _ended,
    ev.Arrested: _arrested,
}

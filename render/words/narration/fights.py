"""Telling fights and arrests."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from engine.box.cards import VALUE, rank_worth
from engine.core import events as ev
from engine.core.occasions import FightKind
from engine.core.questions import MAN_IN_BLACK, Seat
from render.words.core.describe import ATTACKS, FOE
from render.words.core.language import Family, Words
from render.words.core.voice import Voice
from render.words.narration.lines import OUTCOME, Weight
from render.words.narration.narrator import Narrator, Tellers

_ATTACK: Final = Family("tell-attack-{}", ATTACKS)


def _began(telling: Narrator, event: ev.FightBegan) -> None:
    words = telling.words
    if event.kind in ("sheriff", "story") and (telling.line.clauses or telling.line.excuse):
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
    telling.promote("🔫", Weight.MINOR)
    seat, cards = event.fighters[0].seat, _cards(telling.words, event.fighters, telling.full)
    shows = telling.words("tell-revealed", cards=cards)
    telling.does(MAN_IN_BLACK if seat is None else seat, shows, "revealed")


def _swapped(telling: Narrator, event: ev.CardSwapped) -> None:
    _keep(telling, "revealed")
    telling.does(event.seat, telling.words("tell-swapped", card=event.card))


def _voided(telling: Narrator, event: ev.FightVoided) -> None:
    _keep(telling, "revealed", "faces")
    by_foe = event.seat in (None, MAN_IN_BLACK)
    telling.say(telling.words("tell-voided-by-foe" if by_foe else "tell-voided"))


def _keep(telling: Narrator, *kinds: str) -> None:
    """The end of the fight will name other cards, so these clauses must not give way to it."""
    clauses = telling.line.clauses
    clauses[:] = [c._replace(kind="") if c.kind in kinds else c for c in clauses]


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
    before = telling.events[: telling.position]
    cards = cards_played(telling.voice, event, before, full=telling.full)
    telling.does(seat, f"{outcome} ({cards})", OUTCOME)


def cards_played(
    voice: Voice, fight: ev.FightEnded, before: Sequence[ev.Event], *, full: bool = False
) -> str:
    """The attacker's card first, and what decided where the higher card did not."""
    words, (first, second) = voice.words, fight.fighters
    if not (first.card and second.card):
        return words("tell-unopposed" if fight.first_won else "tell-no-card")
    told = (_cards(words, fight.fighters, full), decider(voice, fight, before))
    return "; ".join(filter(None, told))


def decider(voice: Voice, fight: ev.FightEnded, before: Sequence[ev.Event]) -> str:
    """Empty where the card that counted for more has won."""
    words, (first, second) = voice.words, fight.fighters
    winner = first if fight.first_won else second
    if _decided_by_die(before):
        return words("tell-by-die", item=voice.power("carbine"))
    if first.value != second.value:
        return ""
    if winner.seat is None or winner.seat == MAN_IN_BLACK:
        return words("tell-tie-foe")
    upset = words("tell-tie-ability", character=voice.character(winner.seat))
    return words("tell-tie") if fight.first_won else upset


def _decided_by_die(events: Sequence[ev.Event]) -> bool:
    """Whether the latest cards to be revealed were overruled by the Carbine."""
    for later, event in pairwise(reversed(events)):
        if isinstance(later, ev.CardsRevealed):
            break
        decisive = isinstance(later, ev.Rolled) and later.faces[0] in ("dust", "gravel")
        if decisive and isinstance(event, ev.Used) and event.power == "carbine":
            return True
    return False


def _arrested(telling: Narrator, event: ev.Arrested) -> None:
    telling.promote("🚨", Weight.MAJOR)
    at = telling.voice.on(event.office)
    telling.does(event.seat, telling.words("tell-arrested", at=at), "arrested")


def _enliven(telling: Narrator, kind: FightKind) -> None:
    icon = "💰" if kind in ("bank_guard", "train_guard") else "🔫"
    telling.promote(icon, Weight.USUAL if kind == "bandit" else Weight.MAJOR)


def _opponent(telling: Narrator, kind: FightKind, seat: Seat | None) -> str:
    if kind in FOE:
        return telling.words(FOE(kind))
    return telling.voice.object(MAN_IN_BLACK if seat is None else seat)


def _cards(words: Words, fighters: tuple[ev.Fighter, ev.Fighter], full: bool) -> str:
    """Outside the log, a card is told as weakened only if that made a difference."""
    first, second = fighters
    printed = _sign(VALUE[first.card] - VALUE[second.card])
    matters = full or printed != _sign(first.value - second.value)
    one, other = (
        words("tell-weakened", card=fighter.card, rank=rank_worth(fighter.value))
        if matters and 0 < fighter.value != VALUE[fighter.card]
        else fighter.card
        for fighter in fighters
    )
    return words("tell-against", first=one, second=other)


def _sign(difference: int) -> int:
    return (difference > 0) - (difference < 0)


TELLERS: Final[Tellers] = {
    ev.FightBegan: _began,
    ev.CardsRevealed: _revealed,
    ev.CardSwapped: _swapped,
    ev.FightVoided: _voided,
    ev.FightEnded: _ended,
    ev.Arrested: _arrested,
}

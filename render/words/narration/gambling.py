"""Telling poker and Faro."""

from typing import Final

from engine.box.cards import rank_worth
from engine.box.poker_hands import best_hand
from engine.core import events as ev
from engine.core.occasions import PokerKind
from engine.core.questions import MAN_IN_BLACK, Seat
from render.words.core.describe import CATEGORY
from render.words.core.language import Family
from render.words.narration.lines import OUTCOME, PARTICULARS, Clause, Weight
from render.words.narration.narrator import Narrator, Tellers

_BEGAN: Final = Family("tell-began-{}", PokerKind)
_JOINS: Final = Family("tell-joins-{}", ("poker", "faro"))


def _poker_began(telling: Narrator, event: ev.PokerBegan) -> None:
    telling.promote("♦️", Weight.USUAL)
    telling.does(event.seat, telling.words(_BEGAN(event.kind)))


def _joined(telling: Narrator, event: ev.Joined) -> None:
    words, line = telling.words, telling.line
    telling.promote("♦️" if event.game == "poker" else "🎲", Weight.USUAL)
    guests = (
        *(line.clauses.pop().parts if line.last_kind == "joins" else ()),
        telling.voice.who(event.seat),
    )
    sentence = words(_JOINS(event.game), names=words.all_of(guests), count=len(guests))
    line.clauses.append(Clause(None, sentence, "joins", guests))


def _shared(telling: Narrator, event: ev.SharedCardsTurned) -> None:
    telling.retract("shared")
    telling.say(telling.words("tell-shared", cards=" ".join(event.cards)), "shared")


def _folded(telling: Narrator, event: ev.Folded) -> None:
    telling.does(event.seat, telling.words("tell-folds"))


def _showdown(telling: Narrator, event: ev.Showdown) -> None:
    words = telling.words
    telling.promote("♦️", Weight.USUAL)
    telling.retract("shared")
    telling.line.stakes = ""
    telling.verb = "showdown"
    if event.hands and (
        telling.full or any(telling.reader == h.seat is not None for h in event.hands)
    ):
        own = telling.voice.own_cards
        shown = (f"{_holder(telling, event, h.seat)} {own(h)}".strip() for h in event.hands)
        shared = " ".join(event.shared)
        telling.say(words("tell-showdown", shared=shared, hands=", ".join(shown)), OUTCOME)
    winning = [hand for hand in event.hands if hand.seat in event.winners]
    beaten = [hand.category for hand in event.hands if hand.seat not in event.winners]
    how = words(CATEGORY(winning[0].category)) if winning else ""
    if beaten and max(beaten) == winning[0].category:
        how = words("tell-same-hand", hand=how, decided=_decided(telling, event))
    elif beaten:
        hands = [how, words(CATEGORY(max(beaten)))]
        first, second = reversed(hands) if event.winners == (None,) else hands
        how = words("tell-against", first=first, second=second)
    how = f" ({how})" if how else ""
    pot = words.money(event.pot)
    if len(event.winners) > 1:
        names = words.all_of(_holder(telling, event, seat) for seat in event.winners)
        telling.say(words("tell-split", names=names, pot=pot) + how + ".", OUTCOME)
    elif (winner := event.winners[0]) is None:
        _house_wins(telling, event, how)
    else:
        for_pot = event.kind in ("poker", "high_stakes")
        wins = words("tell-pot", pot=pot) if for_pot else words("tell-wins")
        telling.does(winner, wins + how, OUTCOME)


def _decided(telling: Narrator, event: ev.Showdown) -> str:
    """Between hands of one category: the first card that differs, or whom a tie favours."""
    wilds = telling.voice.wilds
    strengths = {h.seat: best_hand(h.own, event.shared, wilds(h)).strength for h in event.hands}
    winner = event.winners[0]
    best = strengths[winner].values
    beaten = max(each for seat, each in strengths.items() if seat not in event.winners).values
    for high, low in zip(best, beaten, strict=False):
        if high != low:
            return telling.words("tell-outranks", high=rank_worth(high), low=rank_worth(low))
    if best != beaten:
        return telling.words("tell-kicker")
    return telling.words("tell-tie-house" if winner in (None, MAN_IN_BLACK) else "tell-tie-host")


def _house_wins(telling: Narrator, event: ev.Showdown, how: str) -> None:
    """Only a lone player faces the house, and one who folded needs nothing more said."""
    words = telling.words
    for hand in event.hands:
        if hand.seat is not None:
            named = event.kind == "high_roller" and telling.line.clauses
            house = words(_house(event) + ".object")
            loses = words("tell-loses") if named else words("tell-loses-to", foe=house)
            telling.does(hand.seat, loses + how, OUTCOME)


def _house(event: ev.Showdown) -> str:
    return "tell-high-roller" if event.kind == "high_roller" else "tell-dealer"


def _holder(telling: Narrator, event: ev.Showdown, seat: Seat | None) -> str:
    return telling.words(_house(event)) if seat is None else telling.voice.who(seat)


def _faro_dealt(telling: Narrator, event: ev.FaroDealt) -> None:
    telling.promote("🎲", Weight.USUAL)
    telling.does(event.seat, telling.words("tell-faro"))


def _tell_bets(telling: Narrator, punter: ev.Punter | ev.FaroBetsPlaced, kind: str) -> None:
    words = telling.words
    bets = (words("choice-bet", money=words.money(b.stake), rank=b.rank) for b in punter.bets)
    telling.does(punter.seat, words("tell-bets", bets=words.all_of(bets)), kind)


def _faro_bets_placed(telling: Narrator, event: ev.FaroBetsPlaced) -> None:
    _tell_bets(telling, event, "open_bets")


def _faro_stayed(telling: Narrator, event: ev.FaroStayed) -> None:
    text = telling.words("tell-faro-stays" if event.stays else "tell-faro-leaves")
    telling.does(event.seat, text, "stays" if event.stays else PARTICULARS)


def _faro_turned(telling: Narrator, event: ev.FaroTurned) -> None:
    words = telling.words
    telling.promote("🎲", Weight.USUAL)
    telling.retract("joins")
    telling.retract("open_bets")
    for punter in event.punters:
        _tell_bets(telling, punter, PARTICULARS)
    ranks = {bet.rank for punter in event.punters for bet in punter.bets}
    message = "tell-faro-turn" if ranks & {event.loser, event.winner} else "tell-faro-missed"
    telling.say(words(message, loser=event.loser, winner=event.winner), PARTICULARS)


def _faro_bonus(telling: Narrator, event: ev.FaroBonus) -> None:
    telling.promote("🎲", Weight.USUAL)
    telling.retract("stays")
    telling.next_part()  # so that what the second card paid does not seem to be the jackpot's
    names = telling.words.all_of(telling.voice.who(punter.seat) for punter in event.punters)
    telling.say(telling.words("tell-faro-bonus", names=names, jackpot=event.jackpot), PARTICULARS)


TELLERS: Final[Tellers] = {
    ev.PokerBegan: _poker_began,
    ev.Joined: _joined,
    ev.SharedCardsTurned: _shared,
    ev.Folded: _folded,
    ev.Showdown: _showdown,
    ev.FaroDealt: _faro_dealt,
    ev.FaroBetsPlaced: _faro_bets_placed,
    ev.FaroStayed: _faro_stayed,
    ev.FaroTurned: _faro_turned,
    ev.FaroBonus: _faro_bonus,
}

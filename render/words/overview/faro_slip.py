"""A player's bets at Faro and the cards that settled them, for wherever the story is cut short."""

from collections.abc import Sequence

from engine.core.events import Event, FaroBonus, FaroTurned
from engine.core.questions import Seat
from render.words.core.language import Words


def faro_slip(words: Words, seat: Seat, events: Sequence[Event], told: str = "") -> str:
    """Of the latest game in which the seat had a bet. Empty if `told` has all of it already."""
    rounds: list[FaroTurned | FaroBonus] = []
    for event in events:
        if isinstance(event, FaroTurned | FaroBonus) and seat in [p.seat for p in event.punters]:
            rounds = [event] if isinstance(event, FaroTurned) else [*rounds, event]
    if not rounds:
        return ""
    bets = next(punter.bets for punter in rounds[0].punters if punter.seat == seat)
    stakes = [words("choice-bet", money=words.money(bet.stake), rank=bet.rank) for bet in bets]
    ranks = [
        r
        for e in rounds
        for r in ((e.loser, e.winner) if isinstance(e, FaroTurned) else (e.jackpot,))
    ]
    if all(f"**{rank}**" in told for rank in ranks) and all(stake in told for stake in stakes):
        return ""
    return words("slip", bets=words.all_of(stakes), cards=faro_cards(words, rounds))


def faro_cards(words: Words, events: Sequence[Event]) -> str:
    return ", ".join(
        words("slip-turned", loser=event.loser, winner=event.winner)
        if isinstance(event, FaroTurned)
        else words("slip-bonus", rank=event.jackpot)
        for event in events
        if isinstance(event, FaroTurned | FaroBonus)
    )

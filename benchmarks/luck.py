"""How lucky each seat was in a game, so that tuning needs fewer games to tell skill from luck.

Each measure is an outcome less its expectation, and so is near zero on average however one plays.
"""

from collections import defaultdict
from collections.abc import Iterator
from statistics import mean

from benchmarks.self_play import Game
from engine.cards import RANKS, rank_of
from engine.content import Content
from engine.events import Event, FaroBonus, FaroTurned, FightEnded, SawCards, SawLegendary, Showdown
from engine.questions import Seat


def luck_of(content: Content, game: Game, seat: Seat) -> dict[str, float]:
    """With the character and the place in the order of play, which shift a score as well."""
    luck: dict[str, float] = defaultdict(float)
    luck[game.end.players[seat].character] = 1
    luck[f"place {game.end.order.index(seat)}"] = 1
    for event in game.events:
        for measure, amount in _of_the_draw(content, event, seat):
            luck[measure] += amount
    for measure, amount in _against_the_odds(game, seat):
        luck[measure] += amount
    return luck


def _of_the_draw(content: Content, event: Event, seat: Seat) -> Iterator[tuple[str, float]]:
    if isinstance(event, SawCards) and event.seat == seat and event.how == "drew":
        ranks = [rank_of(card) for card in event.cards]
        yield from ((f"drew {r}", ranks.count(r) - len(ranks) / len(RANKS)) for r in RANKS)
    elif isinstance(event, SawLegendary) and event.seat == seat:
        yield "tokens", sum(event.values) - len(event.values) * mean(content.supply.legendary)
    elif isinstance(event, FaroTurned | FaroBonus):
        for bet in (bet for punter in event.punters if punter.seat == seat for bet in punter.bets):
            if isinstance(event, FaroBonus):
                yield "jackpots", (bet.rank == event.jackpot) - 1 / 2
            else:
                yield "bets won", (bet.rank == event.winner) - 1 / 4
                yield "bets lost", (bet.rank == event.loser) - 1 / 4


def _against_the_odds(game: Game, seat: Seat) -> Iterator[tuple[str, float]]:
    """Fights with NPCs and poker with the dealer, against the chance that the player gave them."""
    counted = 0
    for view, decision, first in game.steps:
        question, chance = view.question, decision.reason.amount / 100
        if not question or view.seat != seat or first <= counted or "give_up" in decision.answer:
            continue
        if question.kind == "poker_cards" or (
            question.kind == "fight_card" and question.rival is None
        ):
            counted, end = next(
                (number, event)
                for number, event in enumerate(game.events[first:], first)
                if isinstance(event, FightEnded | Showdown)
            )
            if isinstance(end, FightEnded):
                yield end.kind, end.first_won - chance
            elif any(hand.seat is None for hand in end.hands):
                yield "poker", (seat in end.winners) - chance

"""How lucky each seat was, so that training needs fewer games to tell skill from luck.

Each measure is an outcome less its expectation, and so is near zero on average however one plays.
"""

from collections.abc import Iterator
from statistics import mean
from typing import Final, NamedTuple

from benchmarks.computer.self_play import Game
from engine.box.cards import RANKS, VALUE, rank_of
from engine.box.content import Content
from engine.core import events as ev
from engine.core.questions import Seat

_HIGH: Final = ("J", "Q", "K", "A")


class Stroke(NamedTuple):
    event: int  # its number in the game
    seat: Seat
    measure: str
    amount: float


def luck_in(content: Content, game: Game) -> list[Stroke]:
    drawn = [
        Stroke(number, *found)
        for number, event in enumerate(game.events)
        for found in _of_the_draw(content, event)
    ]
    return [*drawn, *_against_the_odds(game)]


def _of_the_draw(content: Content, event: ev.Event) -> Iterator[tuple[Seat, str, float]]:
    if isinstance(event, ev.SawCards) and event.how == "drew":
        ranks = [rank_of(card) for card in event.cards]
        for rank in _HIGH:
            yield event.seat, f"drew_{rank}", ranks.count(rank) - len(ranks) / len(RANKS)
    elif isinstance(event, ev.SawLegendary):
        usual = len(event.values) * mean(content.supply.legendary)
        yield event.seat, "tokens", sum(event.values) - usual
    elif isinstance(event, ev.Rolled):
        usual = len(event.faces) * mean(face == "nugget" for face in content.supply.die)
        yield event.seat, "nuggets", event.faces.count("nugget") - usual
    elif isinstance(event, ev.FaroTurned | ev.FaroBonus):
        for seat, bet in ((punter.seat, bet) for punter in event.punters for bet in punter.bets):
            if isinstance(event, ev.FaroBonus):
                yield seat, "jackpots", (bet.rank == event.jackpot) - 1 / 2
            else:
                yield seat, "bets_won", (bet.rank == event.winner) - 1 / 4
                yield seat, "bets_lost", (bet.rank == event.loser) - 1 / 4


def _against_the_odds(game: Game) -> Iterator[Stroke]:
    """Fights with NPCs, against the chance that the player gave their card."""
    counted = 0
    for view, decision, first in game.steps:
        question = view.question
        if not question or question.kind != "fight_card" or question.rival is not None:
            continue
        if first > counted and decision.answer[0] in VALUE:
            counted, end = next(
                (number, event)
                for number, event in enumerate(game.events[first:], first)
                if isinstance(event, ev.FightEnded)
            )
            yield Stroke(counted, view.seat, end.kind, end.first_won - decision.reason.amount / 100)

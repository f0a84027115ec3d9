"""FIGHT-5, FIGHT-8: the cards that an NPC draws, and which of them it plays."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine.box.cards import VALUE, Rank
from engine.box.content import FightCard
from engine.core.game import Game
from engine.core.npc_tactics import harm
from engine.core.occasions import FightKind
from engine.core.questions import MAN_IN_BLACK, Seat
from engine.core.views import FightDraw


class Npc(NamedTuple):
    kind: FightKind
    cards: int
    edge: int = 0  # the player's card is worth this much less
    seat: Seat | None = None  # the Man in Black has one
    attacks: bool = False


BANDIT: Final = Npc("bandit", 2)
BANK_GUARD: Final = Npc("bank_guard", 3)
SHERIFF: Final = Npc("sheriff", 4)

#: Enough to have gone through the fight deck twice.
_DRAWS_REMEMBERED: Final = 10


def draw_fight_cards(game: Game, count: int) -> list[Rank]:
    """They go straight back under the deck, shuffled: nothing else draws in between."""
    deck = game.state.fight_deck
    drawn = deck[-count:][::-1]
    game.state.fight_deck = game.chance.shuffled(drawn) + deck[:-count]
    game.state.fight_draws = [*game.state.fight_draws, FightDraw(len(drawn))][-_DRAWS_REMEMBERED:]
    return drawn


def note_shown(game: Game, ranks: Sequence[Rank], by: FightKind | None = None) -> None:
    """The table has seen these cards of the latest draw."""
    draws = game.state.fight_draws
    draws[-1] = FightDraw(draws[-1].count, tuple(dict.fromkeys((*draws[-1].shown, *ranks))), by)


def choose(npc: Npc, drawn: Sequence[FightCard], hand_size: int, edge: int) -> FightCard:
    """The card that costs the player most on average. MIB-2: he plays his highest."""
    if npc.seat == MAN_IN_BLACK:
        return max(drawn, key=lambda card: VALUE[card.id])
    return max(drawn, key=lambda card: harm(card, npc.kind, npc.edge, hand_size, edge))

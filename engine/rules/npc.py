"""FIGHT-5, FIGHT-8: the cards that an NPC draws, and which of them it plays."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine.cards import LOWEST, RANKS, VALUE, Rank
from engine.content import FightCard
from engine.events import FightKind
from engine.game import Game
from engine.questions import Seat
from engine.rewards import worth


class Npc(NamedTuple):
    kind: FightKind
    cards: int
    edge: int = 0  # the player's card is worth this much less
    seat: Seat | None = None  # the Man in Black has one
    attacks: bool = False


BANDIT: Final = Npc("bandit", 2)
BANK_GUARD: Final = Npc("bank_guard", 3)
SHERIFF: Final = Npc("sheriff", 4)

#: In dollars, how much worse losing is for the player than winning.
_STAKES: Final[dict[FightKind, int]] = {
    "bandit": 45,
    "story": 45,
    "bank_guard": 140,
    "train_guard": 120,
    "sheriff": 140,
}
_USUAL_STAKE: Final = 80


def draw_fight_cards(game: Game, count: int) -> list[Rank]:
    """They go straight back under the deck, shuffled: nothing else draws in between."""
    deck = game.state.fight_deck
    drawn = deck[-count:][::-1]
    game.state.fight_deck = game.chance.shuffled(drawn) + deck[:-count]
    return drawn


def choose(npc: Npc, drawn: Sequence[FightCard], hand_size: int, edge: int) -> FightCard:
    """The card that costs the player most on average, judged from public facts alone.

    The player is taken to play the best of `hand_size` random cards, with `edge` in their favour.
    """
    stake = _STAKES.get(npc.kind, _USUAL_STAKE)

    def harm(card: FightCard) -> tuple[float, int]:
        beaten = max(LOWEST, VALUE[card.id] - edge) + npc.edge - LOWEST + 1
        wins = min(1.0, beaten / len(RANKS)) ** hand_size
        if card.voids:
            wins += (1 - wins) / 3  # about its chances in the next fight
        return stake * wins - worth(card.effect), VALUE[card.id]

    return max(drawn, key=harm)

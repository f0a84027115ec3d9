"""FIGHT-8: how an NPC ranks its fight cards, for the rules and for the computer players."""

from typing import Final

from engine.box.cards import LOWEST, RANKS, VALUE
from engine.box.content import FightCard
from engine.box.rewards import worth
from engine.core.occasions import FightKind

#: In dollars, how much worse losing is for the player than winning.
_STAKES: Final[dict[FightKind, int]] = {
    "bandit": 45,
    "story": 45,
    "bank_guard": 140,
    "train_guard": 120,
    "sheriff": 140,
}
_USUAL_STAKE: Final = 80


def harm(
    card: FightCard, kind: FightKind, npc_edge: int, hand_size: int, edge: int
) -> tuple[float, int]:
    """What the card costs a player on average, judged from public facts alone, and its value.

    The player is taken to play the best of `hand_size` random cards, with `edge` in their favour.
    """
    beaten = max(LOWEST, VALUE[card.id] - edge) + npc_edge - LOWEST + 1
    wins = min(1.0, beaten / len(RANKS)) ** hand_size
    if card.voids:
        wins += (1 - wins) / 3  # about its chances in the next fight
    return _STAKES.get(kind, _USUAL_STAKE) * wins - worth(card.effect), VALUE[card.id]

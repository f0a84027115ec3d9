"""A fight in progress, and who is ahead in it."""

from dataclasses import dataclass, field

from engine.box.cards import LOWEST, VALUE
from engine.box.content import FightCard
from engine.core.events import Fighter
from engine.core.occasions import FightKind
from engine.core.questions import Seat
from engine.core.state import Player


@dataclass(slots=True, eq=False)
class Side:
    seat: Seat | None
    player: Player | None = None
    wins_ties: bool = False
    card: str = ""
    lowered: int = 0
    shielded: bool = False  # takes no wounds from this fight
    extra_wounds: int = 0
    tried: set[str] = field(default_factory=set)  # TURN-4: each trick once a fight
    bonus_open: bool = True  # FIGHT-1: no Reaction has been played since its card was revealed

    @property
    def value(self) -> int:
        return self.value_less(0)

    def value_less(self, more: int) -> int:
        return max(LOWEST, VALUE[self.card] - self.lowered - more) if self.card else 0

    @property
    def owner(self) -> Player:
        assert self.player is not None, "an NPC has no hand and no gear"
        return self.player


@dataclass(slots=True, eq=False)
class Fight:
    kind: FightKind
    first: Side  # the attacker, or the player facing an NPC
    second: Side
    fight_card: FightCard | None = None  # the NPC's, until its effect is cancelled
    decided: Side | None = None  # the winner, whatever the cards say
    void: bool = False
    handicap: int = 0  # the NPC lowers the player's card by this much

    def rival(self, side: Side) -> Side:
        return self.second if side is self.first else self.first

    def leads(self, side: Side, lowering: int = 0) -> bool:
        """Whether a side would win now, with the opposing card lowered by that much more."""
        if self.decided:
            return self.decided is side
        own, opposing = side.value, self.rival(side).value_less(lowering)
        return own > opposing or (own == opposing and side.wins_ties)

    @property
    def winner(self) -> Side:
        return self.first if self.leads(self.first) else self.second

    @property
    def player_won(self) -> bool:
        """Against an NPC."""
        return self.winner.player is not None

    @property
    def fighters(self) -> tuple[Fighter, Fighter]:
        first, second = self.first, self.second
        return (
            Fighter(first.seat, first.card, first.value),
            Fighter(second.seat, second.card, second.value),
        )

    def clear(self) -> None:
        """FIGHT-10: ready to commit again."""
        self.fight_card, self.void = None, False
        for side in (self.first, self.second):
            side.card, side.lowered, side.shielded, side.bonus_open = "", 0, False, True

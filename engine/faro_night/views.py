"""What players may see of a night. Views are stored in the outbox, so only add fields."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.cards import Card, Rank
from engine.faro_night.house import NightOptions
from engine.faro_night.wagers import Chip, Plan, Spot, Wager

Phase: TypeAlias = Literal[
    "betting",
    "closed",  # the chips are down, and no card is up yet
    "loser",
    "winner",
    "choice",  # Ante Up: stay or leave
    "jackpot",  # Ante Up: the third card
    "hock",  # Classic: the last card of the deck, which settles the calls
    "quiet",  # nobody bet, so the round's cards were turned all at once
    "over",
]
Ending: TypeAlias = Literal["played", "deserted", "ended"]


class Standing(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    seat: int  # from 0, and theirs for the night
    place: int  # shared on a full tie
    bankroll: int
    loans: int
    gp: int
    rounds_played: int
    chips: tuple[Chip, ...]
    answered: bool  # has bet, or has chosen to stay or leave; never says what
    awaited: bool
    history: tuple[int, ...]  # the result at the start, and after each round so far

    @property
    def result(self) -> int:
        return self.bankroll - self.loans


class NightView(Struct, frozen=True, kw_only=True):
    """What the whole channel may see."""

    options: NightOptions
    seed_hash: str
    seed: str  # empty until the night is over
    round: int
    phase: Phase
    shown: tuple[Rank, ...]  # Ante Up: three of the four cards
    turned: tuple[Card, ...]  # this round's; bare ranks at the Ante Up table
    to_turn: int  # how many cards this round turns in all
    burned: Card  # Classic
    left: dict[Rank, int]  # Classic: the casekeeper
    calls: tuple[Spot, ...]  # Classic: the orders that may be called this round
    call_odds: int
    standings: tuple[Standing, ...]  # best first
    quiet: int  # rounds in a row without a bet
    closes_early: bool  # if everyone has bet
    ending: Ending | None

    @property
    def limit(self) -> int:
        return self.options.limit(self.round)


class PunterView(Struct, frozen=True, kw_only=True):
    """Secret to one player. It is no `NightView`, so posting it in public is a type error."""

    public: NightView
    me: Standing
    wagers: tuple[Wager, ...]
    drafted: bool  # they have answered this round, and not just left bets standing
    chips: tuple[int, ...]  # the stakes within the limit and their purse
    chip: int  # what the next bet will be, or 0 with nothing left to stake
    copper: bool
    plan: Plan
    choice: Plan
    can_repeat: bool
    can_borrow: bool

    @property
    def sitting_out(self) -> bool:
        return self.drafted and not self.wagers

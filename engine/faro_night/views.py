"""What players may see of a night. Views are stored in the outbox, so only add fields."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.box.cards import Card, Rank
from engine.faro_night.house import Habit, NightOptions
from engine.faro_night.wagers import Bonus, Chip, Plan, Spot, Wager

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
    last_played: int = 0  # the round
    habit: Habit | None = None  # only a regular has one
    last: tuple[Wager, ...] = ()  # while bets are open: what they had down in the round before
    bonuses: tuple[Bonus, ...] = ()  # this round's
    bonus_total: int = 0
    out_from: int = 0  # Knockout: the first round without them; 1 for whoever came too late
    backing: int | None = None  # Knockout: a survivor's seat
    posse: int | None = None

    @property
    def result(self) -> int:
        return self.bankroll - self.loans

    @property
    def change(self) -> int:
        """In this round so far."""
        return sum(chip.net for chip in self.chips) + sum(each.amount for each in self.bonuses)


class PosseStanding(Struct, frozen=True):
    number: int
    place: int
    score: int
    change: int  # in this round so far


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
    last_shown: tuple[Rank, ...] = ()  # Ante Up: in the round before
    purse: int = 0  # Pool: still to be won
    keep: int = 0  # Knockout: how many survive the next cut; 0 once there is none to come
    posses: tuple[PosseStanding, ...] = ()  # best first
    wanted: int | None = None  # Posses: the one with a bounty on it
    greeting: int = 0
    level: tuple[int, ...] = ()  # Knockout: seats that tied on the line as this round began

    @property
    def limit(self) -> int:
        return self.options.limit(self.round)

    @property
    def survivors(self) -> list[Standing]:
        return [each for each in self.standings if not each.out_from]

    def in_seat(self, seat: int | None) -> Standing | None:
        return next((each for each in self.standings if each.seat == seat), None)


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
    last_chips: tuple[Chip, ...] = ()  # as the round before ended
    last_bonuses: tuple[Bonus, ...] = ()

    @property
    def sitting_out(self) -> bool:
        return self.drafted and not self.wagers and self.me.backing is None

"""The house rules of a night: its options, its money, and the reasons for a refusal."""

from typing import Final, Literal, TypeAlias, get_args

from msgspec import Struct

from engine.box import faro

Table: TypeAlias = Literal["ante_up", "classic"]
Format: TypeAlias = Literal["standard", "knockout", "pool", "posses"]
#: How each of the house's computer gamblers plays, in the order in which they are seated.
Habit: TypeAlias = Literal["reader", "plunger", "contrarian", "copycat", "miser"]

FORMATS: Final[tuple[Format, ...]] = get_args(Format)
HABITS: Final[tuple[Habit, ...]] = get_args(Habit)

MAX_PLAYERS: Final = 50  # people; regulars sit beside them
MAX_SEATS: Final = MAX_PLAYERS + len(HABITS)
MAX_POSSES: Final = 4
STAKE: Final = 100
LOAN: Final = 100
CHIPS: Final = (*faro.STAKES, 50, 100, 200)
LIMITS: Final = CHIPS[1:]
MAX_BETS: Final[dict[Table, int]] = {"ante_up": faro.MAX_BETS, "classic": 5}
QUIET_ROUNDS: Final = 3

# A Classic night needs one round for the deck and one for calling its last three cards.
MIN_ROUNDS: Final[dict[Table, int]] = {"ante_up": 1, "classic": 2}
MAX_ROUNDS: Final = 25
MIN_SECONDS: Final = 15
MAX_SECONDS: Final = 24 * 60 * 60

Reason: TypeAlias = Literal[
    "rounds", "seconds", "table_full", "night_over", "round_closed", "no_such_bet", "dead_rank",
    "over_limit", "too_many_bets", "already_placed", "not_enough_money", "broke", "not_broke",
    "nothing_to_repeat", "no_choice", "choice_closed", "host_only", "halted", "invitation_over",
    "too_many_guests", "moved", "regulars", "posses", "knocked_out", "still_in", "not_a_survivor",
    "not_weekly", "night_passed", "no_such_hour", "changed_since", "not_asked",
]  # fmt: skip


class HouseRuleError(Exception):
    """The dealer says no, and nothing has changed."""

    def __init__(self, reason: Reason, amount: int = 0) -> None:
        super().__init__(reason)
        self.reason: Reason = reason
        self.amount = amount


class PosseRole(Struct, frozen=True):
    """A Discord role whose members ride together."""

    id: int
    name: str


class NightOptions(Struct, frozen=True, kw_only=True):
    table: Table = "ante_up"
    rounds: int = 10
    seconds: int = 45
    format: Format = "standard"
    regulars: int = 0
    posses: tuple[PosseRole, ...] = ()  # with none, posses are drawn by lot

    def __post_init__(self) -> None:
        fewest = 2 if self.format == "knockout" else MIN_ROUNDS[self.table]
        if not fewest <= self.rounds <= MAX_ROUNDS:
            raise HouseRuleError("rounds", fewest)
        if not 0 <= self.regulars <= len(HABITS):
            raise HouseRuleError("regulars", len(HABITS))
        if len(self.posses) == 1 or len(self.posses) > MAX_POSSES:
            raise HouseRuleError("posses", MAX_POSSES)
        if not MIN_SECONDS <= self.seconds <= MAX_SECONDS:
            raise HouseRuleError("seconds", MIN_SECONDS)

    def limit(self, round_: int) -> int:
        """The most that one bet may be. It rises after each quarter of the night."""
        quarter = -(-self.rounds // len(LIMITS))
        return LIMITS[(round_ - 1) // quarter]

    def next_rise(self, round_: int) -> int | None:
        later = range(round_ + 1, self.rounds + 1)
        return next((each for each in later if self.limit(each) > self.limit(round_)), None)

"""A night as it is stored, secrets and all. A field is only ever added, with a default."""

from collections.abc import Callable

from msgspec import Struct

from engine.box import faro
from engine.faro_night.house import STAKE, Habit, NightOptions
from engine.faro_night.views import Ending, Phase
from engine.faro_night.wagers import Bonus, BonusKind, Chip, Fate, Plan, Wager


class LedgerLine(Struct, omit_defaults=True):
    """One round in a player's ledger."""

    played: bool = False
    won: int = 0
    lost: int = 0
    borrowed: int = 0
    bonus: int = 0  # the part of `net` that came from the format

    @property
    def net(self) -> int:
        return self.won - self.lost


class Player(Struct, omit_defaults=True):
    id: int  # negative for a regular, and once a person has been erased
    name: str
    seat: int
    bankroll: int = STAKE  # FARO-4: a stake stays in it until it is lost
    gp: int = 0
    ledger: dict[int, LedgerLine] = {}  # by round
    chips: list[Chip] = []
    draft: tuple[Wager, ...] | None = None  # secret; None until they answer, empty to sit out
    last: tuple[Wager, ...] = ()
    last_shown: tuple[str, ...] = ()  # the cards on show when `last` was placed
    awaited: bool = False
    chip: int = faro.STAKES[-1]
    copper: bool = False
    plan: Plan = "ask"
    choice: Plan = "ask"  # this round's; secret until the third card
    habit: Habit | None = None  # only a regular has one
    laid: tuple[Wager, ...] = ()  # what they had on the layout when bets last closed
    bonuses: list[Bonus] = []  # this round's
    last_chips: tuple[Chip, ...] = ()  # as the round before ended
    last_bonuses: tuple[Bonus, ...] = ()
    out_from: int = 0  # Knockout: the first round without them; 1 for whoever came too late
    backing: int | None = None  # Knockout: a survivor's seat
    posse: int | None = None

    @property
    def loans(self) -> int:
        return sum(line.borrowed for line in self.ledger.values())

    @property
    def result(self) -> int:
        return self.bankroll - self.loans

    @property
    def rounds_played(self) -> int:
        return sum(line.played for line in self.ledger.values())

    @property
    def standing(self) -> tuple[Wager, ...]:
        return tuple(chip.wager for chip in self.chips if chip.fate == "open")

    @property
    def wagers(self) -> tuple[Wager, ...]:
        """What they will have on the layout if the round closes now."""
        return self.standing if self.draft is None else self.draft

    def line(self, round_: int) -> LedgerLine:
        return self.ledger.setdefault(round_, LedgerLine())

    def pay(self, round_: int, net: int) -> None:
        line = self.line(round_)
        line.won += max(net, 0)
        line.lost += max(-net, 0)
        self.bankroll += net


class Night(Struct):
    options: NightOptions
    seed: str
    round: int = 1
    phase: Phase = "betting"
    turned: int = 0  # cards of this round
    players: list[Player] = []
    quiet: int = 0  # rounds in a row without a bet
    regulars: bool = False  # whether the round began with any person to wait for
    ending: Ending | None = None
    purse: int = 0  # Pool: what has not been won yet
    posses: int = 0  # how many, once the first are drawn
    wanted: int | None = None  # Posses: the one with a bounty on it this round
    greeting: int = 0  # counts a channel's nights, so that the dealer opens each differently
    level: tuple[int, ...] = ()  # Knockout: seats that tied on the line as this round began

    def player(self, user: int) -> Player | None:
        return next((player for player in self.players if player.id == user), None)

    def is_awaited(self, player: Player) -> bool:
        if self.phase == "choice":
            return bool(player.standing) and player.id > 0
        return self.phase == "betting" and player.awaited

    def has_answered(self, player: Player) -> bool:
        """A bet left standing is no answer: its owner has the full time to change it."""
        if self.phase == "choice":
            return bool(player.standing) and player.choice != "ask"
        return self.phase == "betting" and player.draft is not None

    def award(self, player: Player, kind: BonusKind, amount: int) -> None:
        player.pay(self.round, amount)
        player.line(self.round).bonus += amount
        player.bonuses.append(Bonus(kind, amount, self.turned))

    def settle(self, judge: Callable[[Player, Wager], tuple[Fate, int]]) -> None:
        """Pay or collect each open chip as `judge` says, and enter it in the ledger."""
        for player in self.players:
            winner = False
            for index, chip in enumerate(player.chips):
                if chip.fate != "open":
                    continue
                fate, net = judge(player, chip.wager)
                if fate == "open":
                    continue
                player.chips[index] = Chip(chip.wager, fate, net, self.turned)
                player.pay(self.round, net)
                winner = winner or fate == "won"
            # FARO-4, FARO-6: one point, however many bets won.
            player.gp += winner

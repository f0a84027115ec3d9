"""A night as it is stored, secrets and all. A field is only ever added, with a default."""

from collections.abc import Callable

from msgspec import Struct

from engine import faro
from engine.faro_night.house import STAKE, NightOptions
from engine.faro_night.views import Ending, Phase
from engine.faro_night.wagers import Chip, Fate, Plan, Wager


class LedgerLine(Struct, omit_defaults=True):
    """One round in a player's ledger."""

    played: bool = False
    won: int = 0
    lost: int = 0
    borrowed: int = 0


class Player(Struct, omit_defaults=True):
    id: int  # negative once the person has been erased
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


class Night(Struct):
    options: NightOptions
    seed: str
    round: int = 1
    phase: Phase = "betting"
    turned: int = 0  # cards of this round
    players: list[Player] = []
    quiet: int = 0  # rounds in a row without a bet
    regulars: bool = False  # whether the round began with anyone to wait for
    ending: Ending | None = None

    def player(self, user: int) -> Player | None:
        return next((player for player in self.players if player.id == user), None)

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
                line = player.line(self.round)
                line.won += max(net, 0)
                line.lost += max(-net, 0)
                player.bankroll += net
                winner = winner or fate == "won"
            # FARO-4, FARO-6: one point, however many bets won.
            player.gp += winner

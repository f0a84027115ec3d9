"""Seats the regulars and enters their bets. This is the only file here that sees the night."""

from contextlib import suppress
from hashlib import sha256
from typing import Final

from engine.core.chance import Chance
from engine.faro_night import betting, build_views, knockout
from engine.faro_night.house import HABITS, Habit, HouseRuleError
from engine.faro_night.regulars import habits
from engine.faro_night.regulars.slips import Slip
from engine.faro_night.state import Night, Player

NAMES: Final[dict[Habit, str]] = {
    "reader": "Professor", "plunger": "Dutch", "contrarian": "Lone Lil", "copycat": "Parrot Pete",
    "miser": "Widow Pike",
}  # fmt: skip


def seat_regulars(night: Night) -> None:
    for seat, habit in enumerate(HABITS[: night.options.regulars]):
        night.players.append(Player(-1 - seat, NAMES[habit], seat, habit=habit))


def place_bets(night: Night) -> None:
    """As a round opens, before any person has bet."""
    if not night.options.regulars:
        return
    public = build_views.public_view(night)
    for player in night.players:
        if player.habit is None:
            continue
        if betting.is_broke(player):
            betting.borrow(night, player)
        # Hashed, so that their whims are repeatable and yet say nothing of the cards.
        whims = Chance(sha256(f"{night.seed}/{player.habit}/{night.round}".encode()).hexdigest())
        view = build_views.punter_view(night, player, public)
        if player.out_from:
            knockout.back(night, player, habits.favourite(player.habit, view, whims))
        else:
            enter(night, player, habits.BETS[player.habit](view, whims))


def enter(night: Night, player: Player, slip: Slip) -> None:
    """Through the same checks as a person's taps. A bet that the table refuses is left out."""
    betting.sit_out(player)
    player.plan = slip.plan
    for wager in slip.wagers:
        player.chip, player.copper = wager.stake, wager.copper
        beside = sum(each.spot == wager.spot for each in player.wagers)
        with suppress(HouseRuleError):
            betting.place(night, player, wager.spot, beside=beside)

"""Pool: a purse for each round, in equal shares for those who backed the winning card."""

from collections.abc import Sequence
from typing import Final

from engine.box.cards import rank_of
from engine.faro_night.house import NightOptions, Table
from engine.faro_night.state import Night

#: What the house adds for each player who bets, in limits. Tuned in docs/faro-night.md.
PURSE_LIMITS: Final[dict[Table, float]] = {"ante_up": 1, "classic": 0.5}


def stake_in_purse(options: NightOptions, round_: int) -> int:
    return int(PURSE_LIMITS[options.table] * options.limit(round_))


def fill_purse(night: Night) -> None:
    if night.options.format == "pool":
        punters = sum(bool(player.chips) for player in night.players)
        night.purse += punters * stake_in_purse(night.options, night.round)


def share_purse(night: Night, cards: Sequence[str]) -> None:
    """The winner has just been turned. What nobody wins stays in the purse.

    A Classic round has several winning cards, and each is worth an equal part of what is left.
    """
    if not night.purse:
        return
    card = cards[night.turned - 1]
    rank = rank_of(card) if night.options.table == "classic" else card
    winners = [
        player
        for player in night.players
        if any(
            (chip.wager.spot, chip.fate, chip.card) == (rank, "won", night.turned)
            for chip in player.chips
        )
    ]
    parts = 1 + (len(cards) - night.turned) // 2
    share = night.purse // parts // max(1, len(winners))
    for player in winners if share else ():
        night.award(player, "purse", share)
        night.purse -= share

"""Who won and lost what on one card."""

from typing import NamedTuple

from engine.box.cards import rank_of
from engine.faro_night.views import NightView, Standing
from render.faro_night.phrases import some_of, who
from render.words import Words


class Payout(NamedTuple):
    player: Standing
    net: int


def payouts(view: NightView, card: int) -> tuple[list[Payout], list[Payout]]:
    """The winners and the losers when the round's `card`th card came up, largest first."""
    won, lost = [], []
    for player in view.standings:
        nets = [chip.net for chip in player.chips if chip.card == card]
        if gain := sum(net for net in nets if net > 0):
            won.append(Payout(player, gain))
        if loss := sum(net for net in nets if net < 0):
            lost.append(Payout(player, loss))
    return sorted(won, key=lambda each: -each.net), sorted(lost, key=lambda each: each.net)


def total(paid: list[Payout]) -> int:
    return sum(each.net for each in paid)


def paid_to(words: Words, paid: list[Payout], most: int) -> str:
    def told(payout: Payout) -> str:
        return f"{who(words, payout.player)} {words.money(payout.net, signed=True)}"

    return some_of(words, paid, most, told)


def is_split(view: NightView, card: int) -> bool:
    """Whether that card completed a Classic turn of two of a kind."""
    if view.options.table != "classic" or not card or card % 2:
        return False
    return rank_of(view.turned[card - 1]) == rank_of(view.turned[card - 2])

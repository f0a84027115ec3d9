"""Knockout: the poorest drop out each time the limit rises, and then back a survivor."""

from math import ceil
from typing import Final

from engine.faro_night.house import HouseRuleError, NightOptions
from engine.faro_night.shoe import lots
from engine.faro_night.state import Night, Player

DUEL: Final = 2


def survivors(night: Night) -> list[Player]:
    return [player for player in night.players if not player.out_from]


def cuts_after(options: NightOptions, round_: int) -> int:
    """How often the limit has yet to rise."""
    return len({options.limit(each) for each in range(round_, options.rounds + 1)}) - 1


def keep(players: int, cuts: int) -> int:
    """How many survive the next of `cuts`. Each takes the same share: 50, 18, 6, 2."""
    return players if players <= DUEL else ceil(round(players * (DUEL / players) ** (1 / cuts), 6))


def next_cut(night: Night) -> int:
    """How many will survive it, or 0 if there is none to come."""
    cuts = cuts_after(night.options, night.round) if night.options.format == "knockout" else 0
    return keep(len(survivors(night)), cuts) if cuts else 0


def entry_is_closed(night: Night) -> bool:
    """A fresh $100 would be unfair to those who are out, and a duel has no room for a third."""
    if night.options.format != "knockout":
        return False
    left = len(survivors(night))
    return left < len(night.players) or (left >= DUEL and not next_cut(night))


def cut(night: Night) -> None:
    """At the start of a round. Those level on the line all stay, except before the duel."""
    options, before, night.level = night.options, night.round - 1, ()
    if options.format != "knockout" or options.limit(night.round) == options.limit(before):
        return
    cuts, field = cuts_after(options, before), survivors(night)
    if (kept := keep(len(field), cuts)) == len(field):
        return

    def strength(player: Player) -> tuple[int, ...]:
        lot = -lots(night.seed).index(player.seat) if cuts == 1 else 0
        return player.rounds_played > 0, player.result, player.gp, lot

    line, below = sorted(map(strength, field), reverse=True)[kept - 1 : kept + 1]
    if line[:-1] == below[:-1]:
        night.level = tuple(each.seat for each in field if strength(each)[:-1] == line[:-1])
    for player in field:
        if strength(player) < line:
            player.out_from, player.chips = night.round, []
    seats = {player.seat for player in survivors(night)}
    for player in night.players:
        if player.backing is not None and player.backing not in seats:
            player.backing, player.awaited = None, player.id > 0


def back(night: Night, player: Player, seat: int | None) -> None:
    """It holds until it is changed, or that survivor drops out."""
    if not player.out_from:
        raise HouseRuleError("still_in")
    if seat not in {each.seat for each in survivors(night)}:
        raise HouseRuleError("not_a_survivor")
    player.backing, player.draft = seat, ()


def pay_backers(night: Night) -> None:
    """A backer wins or loses what their survivor did in the round."""
    nets = {each.seat: sum(chip.net for chip in each.chips) for each in survivors(night)}
    for player in night.players:
        if player.backing is not None and (net := nets.get(player.backing)):
            night.award(player, "backing", net)

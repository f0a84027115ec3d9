"""Posses: teams with one score each, and a bounty on the team that leads."""

from collections.abc import Collection, Iterable
from statistics import fmean
from typing import Final

from engine.faro_night.house import MAX_POSSES, STAKE, NightOptions, Table
from engine.faro_night.shoe import lots
from engine.faro_night.state import Night, Player
from engine.faro_night.views import PosseStanding

#: The bounty for each rider, in limits.
BOUNTY_LIMITS: Final[dict[Table, float]] = {"ante_up": 0.5, "classic": 0.25}
#: From this many players, there is one more posse than two.
_MORE_POSSES_FROM: Final = (9, 20)


def bounty(options: NightOptions, round_: int) -> int:
    return int(BOUNTY_LIMITS[options.table] * options.limit(round_))


def join_by_role(night: Night, player: Player, roles: Collection[int]) -> None:
    """The first of the night's roles that they have. Nobody changes sides later."""
    if night.options.format == "posses" and player.posse is None:
        own = (number for number, role in enumerate(night.options.posses) if role.id in roles)
        player.posse = next(own, None)


def draw_newcomers(night: Night) -> None:
    """As bets close: in the order of their lots, each joins the smallest posse."""
    if night.options.format != "posses":
        return
    punters = [player for player in night.players if player.rounds_played]
    by_lot = min(MAX_POSSES, 2 + sum(len(punters) >= size for size in _MORE_POSSES_FROM))
    night.posses = night.posses or len(night.options.posses) or by_lot
    sizes = [sum(each.posse == number for each in punters) for number in range(night.posses)]
    for player in sorted(punters, key=lambda each: lots(night.seed).index(each.seat)):
        if player.posse is None:
            player.posse = sizes.index(min(sizes))
            sizes[player.posse] += 1


def standings(night: Night) -> tuple[PosseStanding, ...]:
    """Each round adds the average of the riders who bet, so absent friends cost nothing."""
    scores = {}
    for number in range(night.posses):
        if riders := [p for p in night.players if p.posse == number and p.rounds_played]:
            takings = [_average(riders, round_) for round_ in range(1, night.round + 1)]
            scores[number] = STAKE + sum(takings), 0 if night.phase == "over" else takings[-1]
    ladder = sorted((score for score, _ in scores.values()), reverse=True)
    teams = (
        PosseStanding(number, 1 + ladder.index(score), score, change)
        for number, (score, change) in scores.items()
    )
    return tuple(sorted(teams, key=lambda team: team.place))


def post_bounty(night: Night) -> None:
    """At the start of a round, on a posse that leads alone."""
    teams = standings(night)
    night.wanted = teams[0].number if len(teams) > 1 and teams[1].place > 1 else None


def pay_bounty(night: Night) -> None:
    """To the posse with the round's best average, if that beats the wanted one's."""
    if night.wanted is None:
        return
    takings = {team.number: team.change for team in standings(night)}
    best = max(takings.values())
    if best > takings[night.wanted]:
        for player in night.players:
            if player.chips and player.posse is not None and takings[player.posse] == best:
                night.award(player, "bounty", bounty(night.options, night.round))


def _average(riders: Iterable[Player], round_: int) -> int:
    nets = [line.net for each in riders if (line := each.ledger.get(round_)) and line.played]
    return round(fmean(nets)) if nets else 0

"""Who sees what of a night: no bet before its round closes, and no card before it is turned."""

from itertools import accumulate
from math import inf

from engine.core.names import told_apart
from engine.faro_night import ante_up, betting, classic, knockout, posses
from engine.faro_night.house import STAKE
from engine.faro_night.shoe import ante_up_deal, classic_deck, seed_hash
from engine.faro_night.state import LedgerLine, Night, Player
from engine.faro_night.views import NightView, PosseStanding, PunterView, Standing


def public_view(night: Night) -> NightView:
    is_classic = night.options.table == "classic"
    cards = classic.cards(night) if is_classic else ante_up.cards(night)
    teams = posses.standings(night)
    first = is_classic or night.round == 1
    return NightView(
        options=night.options,
        seed_hash=seed_hash(night.seed),
        seed=night.seed if night.phase == "over" else "",
        round=night.round,
        phase=night.phase,
        shown=() if is_classic else ante_up.deal(night).shown,
        turned=cards[: night.turned],
        to_turn=len(cards),
        burned=classic_deck(night.seed)[0] if is_classic else "",
        left=classic.casekeeper(night) if is_classic else {},
        calls=classic.calls(night) if is_classic else (),
        call_odds=classic.call_odds(night) if is_classic else 0,
        standings=_standings(night, teams),
        quiet=night.quiet,
        closes_early=night.regulars,
        ending=night.ending,
        last_shown=() if first else ante_up_deal(night.seed, night.round - 1).shown,
        purse=night.purse,
        keep=knockout.next_cut(night),
        posses=teams,
        wanted=night.wanted,
        greeting=night.greeting,
        level=night.level,
    )


def punter_view(night: Night, player: Player, public: NightView | None = None) -> PunterView:
    """Pass `public` to build it only once for many players."""
    public = public or public_view(night)
    return PunterView(
        public=public,
        me=next(each for each in public.standings if each.id == player.id),
        wagers=player.wagers,
        drafted=player.draft is not None,
        chips=tuple(chip for chip in betting.stakes(night) if chip <= player.bankroll),
        chip=betting.next_stake(night, player, player.wagers),
        copper=player.copper,
        plan=player.plan,
        choice=player.choice,
        can_repeat=bool(betting.repeated(night, player)),
        can_borrow=betting.is_broke(player),
        last_chips=player.last_chips,
        last_bonuses=player.last_bonuses,
    )


def _standings(night: Night, teams: tuple[PosseStanding, ...]) -> tuple[Standing, ...]:
    """The richest leads, loans taken off, and Gambler points break ties.

    In a knockout, lasting longer comes first. A posse's members all have its place.
    """
    scores = [(player.out_from or inf, player.result, player.gp) for player in night.players]
    ladder = sorted(scores, reverse=True)
    places: dict[int | None, int] = {team.number: team.place for team in teams}
    names = told_apart([player.name for player in night.players])
    standings = [
        Standing(
            id=player.id,
            name=name,
            seat=player.seat,
            place=places.get(player.posse, len(teams) + 1) if teams else 1 + ladder.index(score),
            bankroll=player.bankroll,
            loans=player.loans,
            gp=player.gp,
            rounds_played=player.rounds_played,
            chips=tuple(player.chips),
            answered=night.has_answered(player),
            awaited=night.is_awaited(player),
            history=_history(night, player),
            last_played=max((n for n, line in player.ledger.items() if line.played), default=0),
            habit=player.habit,
            last=player.laid if night.phase == "betting" else (),
            bonuses=tuple(player.bonuses),
            bonus_total=sum(line.bonus for line in player.ledger.values()),
            out_from=player.out_from,
            backing=player.backing,
            posse=player.posse,
        )
        for player, name, score in zip(night.players, names, scores, strict=True)
    ]
    if teams:
        standings.sort(key=lambda each: (each.posse or 0, -each.result))
    return tuple(sorted(standings, key=lambda each: each.place))


def _history(night: Night, player: Player) -> tuple[int, ...]:
    dealt = night.round if night.turned else night.round - 1
    idle = LedgerLine()
    lines = (player.ledger.get(round_, idle) for round_ in range(1, dealt + 1))
    return tuple(accumulate((line.net for line in lines), initial=STAKE))

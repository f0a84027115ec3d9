"""Who sees what of a night: no bet before its round closes, and no card before it is turned."""

from itertools import accumulate

from engine.faro_night import ante_up, betting, classic, dealer
from engine.faro_night.house import STAKE
from engine.faro_night.shoe import classic_deck, seed_hash
from engine.faro_night.state import LedgerLine, Night, Player
from engine.faro_night.views import NightView, PunterView, Standing


def public_view(night: Night) -> NightView:
    cards = dealer.round_cards(night)
    is_classic = night.options.table == "classic"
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
        standings=_standings(night),
        quiet=night.quiet,
        closes_early=night.regulars,
        ending=night.ending,
    )


def punter_view(night: Night, player: Player) -> PunterView:
    public = public_view(night)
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
    )


def _standings(night: Night) -> tuple[Standing, ...]:
    """The richest leads, loans taken off, and Gambler points break ties."""
    scores = [(player.result, player.gp) for player in night.players]
    ladder = sorted(scores, reverse=True)
    standings = [
        Standing(
            id=player.id,
            name=player.name,
            seat=player.seat,
            place=1 + ladder.index(score),
            bankroll=player.bankroll,
            loans=player.loans,
            gp=player.gp,
            rounds_played=player.rounds_played,
            chips=tuple(player.chips),
            answered=dealer.has_answered(night, player),
            awaited=dealer.is_awaited(night, player),
            history=_history(night, player),
        )
        for player, score in zip(night.players, scores, strict=True)
    ]
    return tuple(sorted(standings, key=lambda each: each.place))


def _history(night: Night, player: Player) -> tuple[int, ...]:
    dealt = night.round if night.turned else night.round - 1
    idle = LedgerLine()
    lines = (player.ledger.get(round_, idle) for round_ in range(1, dealt + 1))
    return tuple(accumulate((line.won - line.lost for line in lines), initial=STAKE))

"""What one player reads in private: their purse, their bets, and why the dealer said no."""

from typing import Final

from engine.faro_night.house import LOAN, MAX_BETS, HouseRuleError, Reason
from engine.faro_night.views import PunterView
from engine.faro_night.wagers import HIGH_CARD
from render.faro_night import phrases
from render.faro_night.chips import faces
from render.faro_night.phrases import lines, sentences
from render.words import Family, Words

REFUSAL: Final = Family("faro-night-no-{}", Reason)


def slip_text(words: Words, view: PunterView, when: str, *, last_call: bool) -> str:
    closes = "faro-night-last-call" if last_call else "faro-night-closes"
    letters = faces(words, view.public)[view.me.seat].letters
    return lines(
        f"**{phrases.round_of(words, view.public)}** · {_purse(words, view)}",
        placed(words, view),
        _prompt(words, view),
        f"-# {words(closes, when=when)} {words('faro-night-your-letters', letters=letters)}",
    )


def folded(words: Words, view: PunterView) -> str:
    """All that is left of a panel once its round has closed."""
    bets = placed(words, view) or words("faro-night-no-bet")
    return f"-# {phrases.round_of(words, view.public)} · {bets}"


def placed(words: Words, view: PunterView) -> str:
    if view.wagers:
        bets = phrases.wagers(words, view.wagers)
        return "✅ " + words("faro-night-your-bets", count=len(view.wagers), bets=bets)
    return words("faro-night-sitting-out") if view.sitting_out else ""


def choice_text(words: Words, view: PunterView) -> str:
    chosen = "faro-night-you-stay" if view.choice == "stay" else "faro-night-you-leave"
    return words(chosen, bets=phrases.wagers(words, view.wagers))


def refusal(words: Words, error: HouseRuleError) -> str:
    return words(REFUSAL(error.reason), amount=error.amount, money=words.money(error.amount))


def can_add(view: PunterView) -> bool:
    return view.chip > 0 and len(view.wagers) < MAX_BETS[view.public.options.table]


def _purse(words: Words, view: PunterView) -> str:
    me, standings = view.me, view.public.standings
    bankroll, gap = words.money(me.bankroll), standings[0].result - me.result
    if view.public.round == 1 or len(standings) == 1:
        purse = words("faro-night-purse", bankroll=bankroll)
    else:
        players = len(standings)
        purse = words("faro-night-purse-placed", bankroll=bankroll, place=me.place, players=players)
    return sentences(
        purse,
        words("faro-night-behind", gap=words.money(gap)) if gap else "",
        words("faro-night-debt", loans=words.money(me.loans)) if me.loans else "",
    )


def _prompt(words: Words, view: PunterView) -> str:
    if view.can_borrow:
        return words("faro-night-you-are-broke", loan=words.money(LOAN))
    classic, stake = view.public.options.table == "classic", words.money(view.chip)
    spots = (*view.public.left, HIGH_CARD) if classic else view.public.shown
    lifts = (classic or not can_add(view)) and any(wager.spot in spots for wager in view.wagers)
    lift = words("faro-night-tap-to-lift") if lifts else ""
    if not can_add(view):
        return lift
    if view.copper:
        return words("faro-night-pick-copper", stake=stake)
    if view.wagers:
        return sentences(words("faro-night-pick-another", stake=stake), lift)
    most = view.chips[-1]
    return sentences(
        words("faro-night-pick-rank" if classic else "faro-night-pick-card", stake=stake),
        words("faro-night-bigger-chip", most=words.money(most)) if most > view.chip else "",
    )

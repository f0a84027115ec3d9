"""What one player reads in private: their purse, their bets, and why the dealer said no."""

from typing import Final

from engine.faro_night.house import LOAN, MAX_BETS, HouseRuleError, Reason
from engine.faro_night.views import PunterView
from engine.faro_night.wagers import HIGH_CARD, BonusKind
from render.faro_night import formats, phrases
from render.faro_night.chips import faces
from render.faro_night.public_text import casekeeper
from render.words import Family, Words
from render.words.core.pages import lines, sentences

REFUSAL: Final = Family("faro-night-no-{}", Reason)
BONUS: Final = Family("faro-night-bonus-{}", BonusKind)


def slip_text(words: Words, view: PunterView, when: str, *, last_call: bool) -> str:
    closes = "faro-night-last-call" if last_call else "faro-night-closes"
    letters = faces(words, view.public)[view.me.seat].letters
    marked = "" if view.me.out_from else words("faro-night-your-letters", letters=letters)
    return lines(
        f"**{phrases.round_of(words, view.public)}** · {_purse(words, view)}",
        _last_round(words, view),
        _format_line(words, view),
        placed(words, view),
        _prompt(words, view),
        f"-# {box}" if (box := casekeeper(words, view.public)) and not view.me.out_from else "",
        f"-# {words(closes, when=when)} {marked}".rstrip(),
    )


def folded(words: Words, view: PunterView) -> str:
    """All that is left of a panel once its round has closed."""
    bets = placed(words, view) or words("faro-night-no-bet")
    if view.public.phase == "choice":
        bets = choice_text(words, view)
    return f"-# {phrases.round_of(words, view.public)} · {bets}"


def placed(words: Words, view: PunterView) -> str:
    if view.wagers:
        bets = phrases.wagers(words, view.wagers)
        if view.public.phase == "betting" and not view.drafted:
            return words("faro-night-still-standing", bets=bets)
        return "✅ " + words("faro-night-your-bets", count=len(view.wagers), bets=bets)
    if backed := view.public.in_seat(view.me.backing):
        return "✅ " + words("faro-night-you-back", name=phrases.who(words, backed))
    return words("faro-night-sitting-out") if view.sitting_out else ""


def choice_text(words: Words, view: PunterView) -> str:
    chosen = "faro-night-you-stay" if view.choice == "stay" else "faro-night-you-leave"
    return words(chosen, bets=phrases.wagers(words, view.wagers))


def choice_question(words: Words, view: PunterView, when: str) -> str:
    loser, winner, *_ = view.public.turned
    turn = f"{words('faro-night-loses', card=loser)}, {words('faro-night-wins', card=winner)}"
    question = lines(placed(words, view), words("faro-night-stay-or-leave", when=when))
    return lines(
        f"**{phrases.round_of(words, view.public)}** · {turn}.",
        question if view.choice == "ask" else choice_text(words, view),
    )


def farewell(words: Words, view: PunterView) -> str:
    me, public = view.me, view.public
    return "-# " + words(
        "faro-night-your-posse-finished" if public.posses else "faro-night-you-finished",
        place=me.place,
        players=len(public.posses or public.standings),
        result=words.money(me.result),
    )


def refusal(words: Words, error: HouseRuleError) -> str:
    return words(REFUSAL(error.reason), amount=error.amount, money=words.money(error.amount))


def can_add(view: PunterView) -> bool:
    return view.chip > 0 and len(view.wagers) < MAX_BETS[view.public.options.table]


def _last_round(words: Words, view: PunterView) -> str:
    told = [
        f"{words.money(chip.net, signed=True)} {phrases.bet_on(words, chip.wager)}"
        for chip in view.last_chips
        if chip.net
    ] + [
        words(BONUS(bonus.kind), amount=words.money(bonus.amount, signed=True))
        for bonus in view.last_bonuses
    ]
    return words("faro-night-last-round", results=words.all_of(told)) if told else ""


def _format_line(words: Words, view: PunterView) -> str:
    me, public = view.me, view.public
    if me.out_from and me.backing is not None:
        return formats.next_cut(words, public)
    if me.out_from:
        return words(
            "faro-night-you-are-late" if me.out_from == 1 else "faro-night-you-are-knocked-out"
        )
    if public.options.format == "knockout":
        danger = formats.in_danger(public, me)
        return sentences(
            formats.next_cut(words, public), words("faro-night-danger") if danger else ""
        )
    if team := next((each for each in public.posses if each.number == me.posse), None):
        fellows = [each for each in formats.riders(public, team) if each.seat != me.seat]
        yours = words(
            "faro-night-your-posse",
            posse=phrases.posse_name(words, public.options, team.number),
            place=team.place,
            score=words.money(team.score),
        )
        company = words(
            "faro-night-fellows", count=len(fellows), names=phrases.names(words, fellows, 3)
        )
        return lines(sentences(yours, company), formats.bounty(words, public))
    return formats.at_stake(words, public, 0)


def _purse(words: Words, view: PunterView) -> str:
    me, standings = view.me, view.public.standings
    bankroll, gap = words.money(me.bankroll), standings[0].result - me.result
    if view.public.posses or me.out_from:
        gap = 0  # their place does not follow from their own bankroll
    if view.public.round == 1 or len(standings) == 1 or view.public.posses:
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
    if view.me.out_from:
        return ""
    if view.can_borrow:
        return words("faro-night-you-are-broke", loan=words.money(LOAN))
    classic, stake = view.public.options.table == "classic", words.money(view.chip)
    spots = (*view.public.left, HIGH_CARD) if classic else view.public.shown
    lifts = (classic or not can_add(view)) and any(wager.spot in spots for wager in view.wagers)
    coppered = any(wager.copper for wager in view.wagers)
    lift = (
        words("faro-night-tap-to-lift-copper" if coppered else "faro-night-tap-to-lift")
        if lifts
        else ""
    )
    if not can_add(view):
        return sentences("" if view.chip else words("faro-night-all-in"), lift)
    if view.copper:
        return words("faro-night-pick-copper", stake=stake)
    if view.wagers and not view.drafted:
        return sentences(words("faro-night-ride-or-add", stake=stake), lift)
    if view.wagers:
        return sentences(words("faro-night-pick-another", stake=stake), lift)
    most = view.chips[-1]
    return sentences(
        words("faro-night-pick-rank" if classic else "faro-night-pick-card", stake=stake),
        words("faro-night-bigger-chip", most=words.money(most)) if most > view.chip else "",
    )

"""Labels for the choices that pay: each says what this player will really get."""

from collections import Counter
from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from engine.assist.forecast import Forecast, forecast_if_lost
from engine.box.rewards import NOTHING, Reward
from engine.box.tracks import BEYOND
from engine.core.questions import MAN_IN_BLACK, Choice, Question, Verb
from engine.core.views import SeatView
from render.words.core import describe
from render.words.core.describe import DOT, Label, sentence_case
from render.words.core.language import Family
from render.words.core.voice import Voice
from render.words.questions import promises

_PAID: Final = Family("choice-{}", ("work", "deposit", "wrangle", "rustle", "deliver_longhorns"))
_FIGHT: Final = Family("choice-{}", ("heist_bank", "duel", "arrest", "rob"))
_FIGHT_HIM: Final = Family("choice-{}-man-in-black", ("duel", "rob"))
_TRACK: Final = Family("choice-about-{}", ("wp", "mp", "gp"))
_TRACK_CAUSES: Final = ("marshal", "wanted", "gambler")


def _paid(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words = voice.words
    parts = [words("choice-gain", gains=promises.payout(voice, _found(voice, view, choice)))]
    if choice.verb == "deposit" and (fakes := max(choice.amount - view.me.nuggets, 0)):
        parts.append(words("choice-deposit-fakes", count=fakes, card=voice.power("fools_gold")))
    return Label(words(_PAID(choice.verb), count=choice.amount), DOT.join(parts))


def _fight(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words, verb = voice.words, choice.verb
    win = promises.payout(voice, _found(voice, view, choice))
    loss = promises.payout(voice, forecast_if_lost(voice.content, view, choice))
    if choice.seat == MAN_IN_BLACK:
        title = words(_FIGHT_HIM(verb))
    else:
        title = words(_FIGHT(verb), name="" if choice.seat is None else voice.name(choice.seat))
    won = words("choice-win-arrest" if verb == "arrest" else "choice-win", gains=win)
    return Label(title, won + DOT + words("choice-lose", gains=loss))


def _reward(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words, due, found = voice.words, choice.reward or NOTHING, _found(voice, view, choice)
    over = Counter[str]()
    for each in found.lost:
        over[each.what] += each.amount * (each.cause == question.cause)
    real, bonus = _within_limits(due, over, wanted=view.me.wp > 0), Counter[str]()
    for what, amount, cause in found.changes:
        bonus[what] += amount * (cause in _TRACK_CAUSES and cause != question.cause)
    bonus["lp"] -= real.lp - due.lp
    # Tokens have no cause, so those beyond the reward's own are the track's.
    own_tokens = sum(reward.legendary for reward in (real, *question.besides))
    bonus["legendary"] = found.gains["legendary"] - own_tokens
    extra = words.all_of(promises.gains(words, bonus))
    robbing = question.cause == "fight_card" and view.turn and "heist" in view.turn.once
    notes = [
        words("choice-heist-undoes") if real.mp and robbing else "",
        words("choice-ends-marshal") if due.wp and view.me.mp else "",
        words("choice-fully-wounded") if over["wounds"] else "",
        words("choice-track-full") if (real.lp, real.legendary) != (due.lp, due.legendary) else "",
        words("choice-track-pays", gains=extra) if extra else "",
        *(words(_TRACK(track)) for track in _TRACK.ids if getattr(real, track)),
    ]
    title = (
        words("choice-purse-full")
        if due.money and real == NOTHING
        else describe.reward(voice, real)
    )
    return Label(sentence_case(title), describe.fitting(notes, describe.DESCRIPTION_LENGTH))


def _within_limits(due: Reward, over: Counter[str], *, wanted: bool) -> Reward:
    """Less what is `over` a limit, and with what a full track pays in place of points."""
    amounts = {"lp": due.lp, "legendary": due.legendary}
    for what in ("money", "nuggets", "wounds", "mp", "wp", "gp"):
        cut = min(max(getattr(due, what), 0), over[what])
        amounts[what] = getattr(due, what) - cut
        if what in BEYOND and not (what == "mp" and wanted):
            amounts["lp"] += cut * BEYOND[what].lp
            amounts["legendary"] += cut * BEYOND[what].legendary
    return replace(due, **amounts)


def _found(voice: Voice, view: SeatView, choice: Choice) -> Forecast:
    found = promises.expected(voice.content, view, choice)
    assert found is not None
    return found


PAYOUTS: Final[dict[Verb, Callable[[Voice, SeatView, Question, Choice], Label]]] = {
    **dict.fromkeys(("work", "deposit", "wrangle", "rustle", "deliver_longhorns"), _paid),
    **dict.fromkeys(("heist_bank", "duel", "arrest", "rob"), _fight),
    "reward": _reward,
}

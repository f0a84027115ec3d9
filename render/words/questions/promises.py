"""What a choice pays this player, and what a limit will cut, from the engine's forecast."""

from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from cachetools import LRUCache, cached

from engine.assist.forecast import Forecast, forecast
from engine.box.content import Content
from engine.box.gear import LEGENDARY_LIMIT
from engine.core.events import OverLimit
from engine.core.questions import Choice
from engine.core.views import SeatView
from render.words.core import describe
from render.words.core.language import Family, Words
from render.words.core.voice import Voice

SIGN: Final = "⚠ "

_HOLDS: Final = Family("warning-holds-{}", ("money", "nuggets"))
_MAY_NOT_FIT: Final = Family("warning-may-not-fit-{}", ("money", "nuggets"))
_FORGONE: Final = Family(
    "warning-{}", ("legendary", "mp", "cattle", "item", "upgrade", "longhorns")
)


class Cut(NamedTuple):
    """A limit that a choice runs into."""

    limit: str  # as in "you can hold only $120"
    cost: str = ""  # as in "wastes $30"
    exact: bool = True  # otherwise the cost is a sentence of its own: "a win may not fit"


def expected(content: Content, view: SeatView, choice: Choice) -> Forecast | None:
    """`engine.assist.forecast.forecast`, remembered: a panel words each choice several times."""
    known, _ = _forecasts(view)
    if choice not in known:
        known[choice] = forecast(content, view, choice)
    return known[choice]


@cached(LRUCache(8), key=id)
def _forecasts(view: SeatView) -> tuple[dict[Choice, Forecast | None], SeatView]:
    return {}, view  # the view is kept, so that its id is not used again


def gains(words: Words, counts: Mapping[str, int]) -> list[str]:
    """As in ["4 LP", "$50"]. What is paid is left out, since a choice's title names it."""
    return [
        describe.change(words, what, amount).removeprefix("+")
        for what in describe.TALLY_ORDER
        if (amount := counts.get(what, 0)) > 0 or (amount and what == "wounds")
    ]


def payout(voice: Voice, found: Forecast) -> str:
    """As in "1 Wanted point, and then $40 or 2 nuggets"."""
    words = voice.words
    sure = words.all_of(gains(words, found.gains))
    either = words.one_of(option(voice, each) for each in found.options)
    if sure and either:
        return words("reward-then", sure=sure, either=either)
    return sure or either or words("reward-nothing")


def option(voice: Voice, choice: Choice) -> str:
    """One of a forecast's options."""
    if choice.reward:
        return describe.reward(voice, choice.reward)
    what = "money" if choice.verb == "take_money" else "nuggets"
    return describe.count(voice.words, what, choice.amount)


def cuts(voice: Voice, view: SeatView, choice: Choice) -> list[Cut]:
    words, found = voice.words, expected(voice.content, view, choice)
    if found is None:
        return []
    said = []
    for what in _HOLDS.ids:
        if over := [each for each in found.lost if each.what == what]:
            said.append(_cut(words, over, sure=found.sure))
        elif dropped := sum(-n for stat, n, why in found.changes if (stat, why) == (what, "limit")):
            cost = words("warning-loses", amount=describe.count(words, what, dropped))
            said.append(Cut(words("warning-limit-falls"), cost))
    return said + [Cut(words(_FORGONE(what))) for what in dict.fromkeys(_forgone(found.lost))]


def _cut(words: Words, over: list[OverLimit], *, sure: bool) -> Cut:
    what, cause = over[0].what, over[0].cause
    limit = words(_HOLDS(what), limit=describe.count(words, what, over[0].limit))
    amount = describe.count(words, what, sum(each.amount for each in over))
    if cause in ("found", "rob"):
        return Cut(limit, words("warning-leaves", amount=amount))
    if sure or cause in ("heist", "marshal"):
        return Cut(limit, words("warning-loses", amount=amount))
    # What dice, a hidden reward, a pot or a jackpot will come to is not known.
    return Cut(limit, words(_MAY_NOT_FIT(what)), exact=False)


def _forgone(lost: Iterable[OverLimit]) -> list[str]:
    """A full track still pays, and a goal's spare tokens are the goal's own rule."""
    limits = {"mp": 0, "legendary": LEGENDARY_LIMIT}
    return [
        each.what
        for each in lost
        if each.what in _FORGONE and limits.get(each.what, each.limit) == each.limit
    ]

"""Where a gain or a loss came from, as a phrase to follow it: "+1 card from the Wanted track"."""

from typing import Final

from engine.core import events as ev
from engine.core.occasions import Cause
from engine.core.questions import MAN_IN_BLACK, Seat
from render.words.core.language import Family
from render.words.narration.narrator import Narrator

#: Side effects of a deed, which would puzzle a reader unless their source is named.
_SIDE_EFFECTS: Final = ("fight_card", "marshal", "wanted", "gambler", "limit", "found", "sheriff")
#: The rest are named only where the deed itself was told earlier.
_SOURCE: Final = Family(
    "source-{}",
    (
        *_SIDE_EFFECTS, "prospect", "heist", "train", "frontier", "cattle", "bandit", "outlaw",
        "duel", "arrest", "rob", "fight", "poker", "faro", "high_roller", "story", "card", "item",
        "ability", "man_in_black",
    ),
)  # fmt: skip


def source(telling: Narrator, seat: Seat, cause: Cause) -> str:
    """Empty where the line's own deed explains it."""
    line = telling.line
    if cause in ("card", "item", "ability") and seat in line.perks:
        return line.perks[seat]
    if cause == "man_in_black":  # he scores by his deed, and the players pay by his card
        named = seat == MAN_IN_BLACK
    elif cause == "story" and line.icon != "📖":  # told after somebody's fight with its gunman
        named = any(clause.seat == seat for clause in line.clauses)
    else:
        deeds = [clause for clause in line.clauses if clause.kind != "dice"]
        named = bool(deeds or line.earlier) and cause not in _SIDE_EFFECTS
    return "" if named or cause not in _SOURCE else telling.words(_SOURCE(cause))


def source_of_change(telling: Narrator, event: ev.Changed) -> str:
    words, cause, stat = telling.words, event.cause, event.stat
    if event.amount < 0 and stat in ("mp", "wp") and cause != "arrest":
        return words("source-turned-wanted" if stat == "mp" else "source-pardoned")
    if event.amount < 0 and cause in ("poker", "high_roller"):
        return words("source-paid-in")
    if event.amount < 0 and cause == "faro":
        return words("source-lost-bet")
    if cause == "faro":
        return words("source-hosting" if is_hosts_cut(telling) else "source-won-bet")
    return source(telling, event.seat, cause)


def is_hosts_cut(telling: Narrator) -> bool:
    """Of money at Faro: the cut is paid as the guests sit down, before any card is turned."""
    return isinstance(telling.nearby(-1), ev.Joined)


def source_of_tokens(telling: Narrator, seat: Seat) -> str:
    """Legendary tokens have no cause, but those of the Gambler track follow its point."""
    for back in range(1, telling.position + 1):
        before = telling.nearby(-back)
        if isinstance(before, ev.Acted | ev.Flipped | ev.Showdown | ev.FightEnded):
            break
        stat = getattr(before, "stat", None) or getattr(before, "what", None)
        if stat == "gp":
            return source(telling, seat, "gambler")
    return ""

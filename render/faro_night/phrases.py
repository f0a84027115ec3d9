"""The small pieces that a night's messages and pictures share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, TypeVar

from engine.faro_night.house import Format, NightOptions, Table
from engine.faro_night.views import NightView, Standing
from engine.faro_night.wagers import HIGH_CARD, Spot, Wager, called
from render.words import Family, Words, escape, plain_name

T = TypeVar("T")

TABLE: Final = Family("faro-night-table-{}", Table)
FORMAT: Final = Family("faro-night-format-{}", Format)

_POSSE_BADGES: Final = "🔴🔵🟡🟢"


def name(words: Words, player: Standing) -> str:
    return plain_name(player.name, stranger(words, player))


def who(words: Words, player: Standing) -> str:
    """For message text."""
    return escape(name(words, player)) + (" 🤖" if player.habit else "")


def plain_posse_name(words: Words, options: NightOptions, number: int) -> str:
    by_lot = words("faro-night-posse", number=number)
    return plain_name(options.posses[number].name, by_lot) if options.posses else by_lot


def posse_name(words: Words, options: NightOptions, number: int) -> str:
    """For message text."""
    return f"{_POSSE_BADGES[number]} {escape(plain_posse_name(words, options, number))}"


def the_posse(words: Words, options: NightOptions, number: int) -> str:
    """Within a sentence, where some languages need an article."""
    name = posse_name(words, options, number)
    return words("faro-night-the-posse", name=name, by_role=len(options.posses))


def stranger(words: Words, player: Standing) -> str:
    return words("faro-night-stranger", seat=player.seat + 1)


def some_of(words: Words, things: Sequence[T], most: int, told: Callable[[T], str]) -> str:
    """As in "a, b and 3 more". Never "1 more", which is no shorter than the name."""
    if len(things) <= most + 1:
        return words.all_of(map(told, things)) or words("faro-night-nobody")
    more = words("faro-night-and-more", count=len(things) - most)
    return words.all_of([*map(told, things[:most]), more])


def names(words: Words, players: Sequence[Standing], most: int) -> str:
    return some_of(words, players, most, lambda player: who(words, player))


def out_since(words: Words, player: Standing) -> str:
    """Why a knockout's richer player may stand below a poorer one."""
    return words("faro-night-out-since", round=player.out_from - 1)


def round_of(words: Words, view: NightView) -> str:
    return words("faro-night-round", round=view.round, rounds=view.options.rounds)


def limit_of(words: Words, view: NightView) -> str:
    return words("faro-night-limit", limit=words.money(view.limit))


def spot_name(words: Words, spot: Spot) -> str:
    return words("faro-night-high-card") if spot == HIGH_CARD else " › ".join(called(spot))


def bet_on(words: Words, wager: Wager) -> str:
    """As in "on **4**" or "against **4**"."""
    spot = f"**{spot_name(words, wager.spot)}**"
    return words("faro-night-against" if wager.copper else "faro-night-on", spot=spot)


def wagers(words: Words, placed: Iterable[Wager]) -> str:
    return words.all_of(f"{words.money(wager.stake)} {bet_on(words, wager)}" for wager in placed)


def duration(words: Words, seconds: int) -> str:
    if seconds % 3600 == 0:
        return words("faro-night-hours", count=seconds // 3600)
    if seconds % 60 == 0:
        return words("faro-night-minutes", count=seconds // 60)
    return words("faro-night-seconds", count=seconds)


def terms(words: Words, options: NightOptions) -> str:
    basics = words(
        "faro-night-terms",
        table=words(TABLE(options.table)),
        rounds=options.rounds,
        time=duration(words, options.seconds),
    )
    format_ = words(FORMAT(options.format)) if options.format != "standard" else ""
    regulars = (
        words("faro-night-regulars-count", count=options.regulars) if options.regulars else ""
    )
    return " · ".join(filter(None, (format_, basics, regulars)))

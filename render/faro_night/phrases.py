"""The small pieces that a night's messages and pictures share."""

from collections.abc import Iterable, Sequence
from typing import Final

from engine.faro_night.house import NightOptions, Table
from engine.faro_night.views import NightView, Standing
from engine.faro_night.wagers import HIGH_CARD, Spot, Wager, called
from render.words import Family, Words, escape, plain_name

TABLE: Final = Family("faro-night-table-{}", Table)


def name(words: Words, player: Standing, limit: int = 32) -> str:
    return plain_name(player.name, stranger(words, player), limit)


def who(words: Words, player: Standing, limit: int = 32) -> str:
    """For message text."""
    return escape(name(words, player, limit))


def stranger(words: Words, player: Standing) -> str:
    return words("faro-night-stranger", seat=player.seat + 1)


def some_of(words: Words, parts: Sequence[str], most: int) -> str:
    """As in "a, b and 3 more". Never "1 more", which is no shorter than the name."""
    if len(parts) > most + 1:
        parts = [*parts[:most], words("faro-night-and-more", count=len(parts) - most)]
    return words.all_of(parts) or words("faro-night-nobody")


def round_of(words: Words, view: NightView) -> str:
    return words("faro-night-round", round=view.round, rounds=view.options.rounds)


def limit_of(words: Words, view: NightView) -> str:
    return words("faro-night-limit", limit=words.money(view.limit))


def spot_name(words: Words, spot: Spot) -> str:
    return words("faro-night-high-card") if spot == HIGH_CARD else " › ".join(called(spot))


def wagers(words: Words, placed: Iterable[Wager]) -> str:
    return words.all_of(
        words(
            "faro-night-wager-copper" if wager.copper else "faro-night-wager",
            stake=words.money(wager.stake),
            spot=f"**{spot_name(words, wager.spot)}**",
        )
        for wager in placed
    )


def duration(words: Words, seconds: int) -> str:
    if seconds % 3600 == 0:
        return words("faro-night-hours", count=seconds // 3600)
    if seconds % 60 == 0:
        return words("faro-night-minutes", count=seconds // 60)
    return words("faro-night-seconds", count=seconds)


def terms(words: Words, options: NightOptions) -> str:
    return words(
        "faro-night-terms",
        table=words(TABLE(options.table)),
        rounds=options.rounds,
        time=duration(words, options.seconds),
    )


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))

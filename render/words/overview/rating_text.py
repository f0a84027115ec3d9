"""Ratings and standings in words."""

from collections.abc import Sequence
from typing import Final

from render.words import Words, safe_name
from services.server.season import RatingRow

MEDALS: Final = {1: "🥇", 2: "🥈", 3: "🥉"}


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def place_mark(place: int, *, medals: bool = True) -> str:
    """Not "1.", which Discord would make a list of, and renumber where places are shared."""
    return MEDALS[place] if medals and place in MEDALS else f"`{place:>2}`"


def rating_lines(words: Words, rows: Sequence[RatingRow]) -> list[str]:
    return [
        f"{place_mark(row.place)} **{safe_name(row.name)}** · {rating_summary(words, row)}"
        for row in rows
    ]


def rating_summary(words: Words, row: RatingRow) -> str:
    return words("rating-summary", rating=str(row.rating), record=rated_record(words, row))


def rated_record(words: Words, row: RatingRow) -> str:
    return words("rating-record", games=row.games, wins=row.wins)

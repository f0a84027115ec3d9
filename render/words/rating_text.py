"""Ratings and standings in words."""

from collections.abc import Sequence
from typing import Final

from render.words.language import Words
from render.words.safety import safe_name
from services.server.season import RatingRow

_MEDALS: Final = {1: "🥇", 2: "🥈", 3: "🥉"}


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def place_mark(place: int) -> str:
    """Not "1.", which Discord would make a list of, and renumber where places are shared."""
    return _MEDALS.get(place, f"`{place:>2}`")


def rating_lines(words: Words, rows: Sequence[RatingRow]) -> list[str]:
    return [
        f"{place_mark(row.place)} **{safe_name(row.name)}** · {rating_summary(words, row)}"
        for row in rows
    ]


def rating_summary(words: Words, row: RatingRow) -> str:
    return words("rating-summary", rating=str(row.rating), games=row.games, wins=row.wins)

"""What games and seasons are called."""

from typing import Final

from render.words.language import Family, Words
from render.words.safety import plain_name
from services.server.season import Season

_DEED: Final = Family("table-name-deed-{}", range(24))
_PLACE: Final = Family("table-name-place-{}", range(32))
_LONGEST: Final = 60


def made_up_name(words: Words, number: int) -> str:
    """As in "Showdown at Rattlesnake Creek". The same number always gives the same name."""
    rest, deed = divmod(number, len(_DEED.ids))
    return f"{words(_DEED(deed))} {words(_PLACE(rest % len(_PLACE.ids)))}"


def season_name(words: Words, season: Season | None) -> str:
    """Plain text. None stands for all time."""
    if season is None:
        return words("season-all-time")
    if season.name:
        return plain_name(season.name, limit=_LONGEST)
    began = season.began
    return words("season-quarter", number=(began.month + 2) // 3, year=str(began.year))

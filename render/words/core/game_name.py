"""What games and seasons are called."""

from typing import Final

from render.words import Family, Words, escape, plain_name, words_for
from services.board_game.table.snapshots import GameInfo
from services.board_game.table.table_setup import MAX_NAME_LENGTH
from services.server.season import Season

_DEED: Final = Family("table-name-deed-{}", range(24))
_PLACE: Final = Family("table-name-place-{}", range(32))
_LONGEST: Final = 60


def game_name(game: GameInfo) -> str:
    """Plain text, for labels and pictures. A game without a name goes by one made from its id."""
    given = plain_name(game.setup.name, "", MAX_NAME_LENGTH)
    return given or made_up_name(words_for(game.language), game.id)


def game_title(game: GameInfo) -> str:
    """The name as bold markdown."""
    return f"**{escape(game_name(game))}**"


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


def which_game(words: Words, channel_id: int, here: int | None) -> str:
    """Outside its channel, nothing else says which game a message is about."""
    return "" if channel_id in (0, here) else words("panel-game-in", channel=f"<#{channel_id}>")

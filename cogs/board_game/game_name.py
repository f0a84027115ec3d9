"""A game's name, for messages."""

from render.words import plain_name, words_for
from render.words.safety import escape
from render.words.table_names import made_up_name
from services.board_game.snapshots import GameInfo
from services.board_game.table_setup import MAX_NAME_LENGTH


def game_name(game: GameInfo) -> str:
    """Plain text, for labels and pictures. A game without a name goes by one made from its id."""
    given = plain_name(game.setup.name, "", MAX_NAME_LENGTH)
    return given or made_up_name(words_for(game.language), game.id)


def game_title(game: GameInfo) -> str:
    """The name as bold markdown."""
    return f"**{escape(game_name(game))}**"

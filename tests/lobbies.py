"""Opens a lobby for a test, at a table that asks people unless it is told otherwise."""

from engine.options import GameOptions
from services.board_game.table.new_game import NewGame


async def new_lobby(lobby, guild_id, channel_id, host, language, options=None, **how):
    if how.get("invited") is not None:
        how["invited"] = tuple(how["invited"])
    how = {"interruptions": "ask", "options": options or GameOptions()} | how
    return await lobby.open(guild_id, channel_id, NewGame(host=host, language=language, **how))

"""A person's board games, as `/games` lists them."""

from discord.utils import format_dt

from cogs.board_game.game_name import game_title
from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.replies import channel_link
from render.words import Words, safe_name
from render.words.prompts import topic
from services.board_game.snapshots import GameInfo
from services.board_game.table_news import guests_awaited


async def list_games(interaction: Interaction) -> list[str]:
    words, user_id = words_of(interaction), interaction.user.id
    service = interaction.client.games
    games = [*await service.people.games(user_id), *await service.directory.unseated(user_id)]
    return [_line(words, game, user_id) for game in games]


def _line(words: Words, game: GameInfo, user_id: int) -> str:
    link = f"{game_title(game)} {channel_link(game.guild_id, game.channel_id)}"
    if user_id in guests_awaited(game) and user_id != game.host_id:
        return words("games-invited", link=link, host=f"<@{game.host_id}>")
    if game.status == "lobby":
        return words("games-lobby", link=link, count=len(game.seats))
    if game.status == "paused":
        unreachable = game.pause == "unreachable"
        return words("games-unreachable" if unreachable else "games-paused", link=link)
    if mine := game.waits_on(user_id):
        line = words("games-yours", link=link, topic=topic(words, mine.topic))
        if mine.deadline:
            line += " " + words("courier-deadline", when=format_dt(mine.deadline, "R"))
        return line
    if any(sitter.away for sitter in game.seats if sitter.user_id == user_id):
        return words("games-away", link=link)
    names = words.all_of(safe_name(game.names[awaited.seat]) for awaited in game.awaited)
    return words("games-theirs", link=link, names=names or words("games-computer"))

"""A person's board games, as `/games` lists them."""

from cogs.common.access import still_theirs
from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from render.message.markup import channel_link, timestamp
from render.words import Words, safe_name
from render.words.core.game_name import game_title
from render.words.questions.prompts import topic
from services.board_game.posts.table_news import guests_awaited
from services.board_game.table.snapshots import GameInfo


async def list_games(interaction: Interaction) -> list[str]:
    words, user_id = words_of(interaction), interaction.user.id
    service = interaction.client.games
    games = [*await service.people.games(user_id), *await service.directory.unseated(user_id)]
    return [_line(words, game, user_id) for game in await still_theirs(interaction, games)]


def _line(words: Words, game: GameInfo, user_id: int) -> str:
    link = f"{game_title(game)} {channel_link(game.guild_id, game.channel_id)}"
    if user_id in guests_awaited(game) and user_id != game.host_id:
        return words("games-invited", link=link, host=f"<@{game.host_id}>")
    if game.seat_of(user_id) is None and game.status != "lobby":
        if any(user_id in seat.may_return for seat in game.seats):
            return words("games-given-away", link=link)
        if any(user_id == seat.offered_to for seat in game.seats):
            return words("games-offered", link=link)
    if game.status == "lobby":
        return words("games-lobby", link=link, count=len(game.seats))
    if game.status == "paused":
        unreachable = game.pause == "unreachable"
        return words("games-unreachable" if unreachable else "games-paused", link=link)
    if mine := game.waits_on(user_id):
        line = words("games-yours", link=link, topic=topic(words, mine.topic))
        if mine.deadline:
            line += " " + words("courier-deadline", when=timestamp(mine.deadline, "R"))
        return line
    if any(sitter.away for sitter in game.seats if sitter.user_id == user_id):
        return words("games-away", link=link)
    names = words.all_of(safe_name(game.names[awaited.seat]) for awaited in game.awaited)
    return words("games-theirs", link=link, names=names or words("games-computer"))

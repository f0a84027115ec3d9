"""`/games`: everywhere a person is playing, and first where they are awaited."""

from discord.ext import commands
from discord.utils import format_dt

from cogs.common.commands import slash
from cogs.common.language import words_of
from cogs.common.replies import MESSAGE_LENGTH, answer
from cogs.common.services import Interaction
from data.tables.shapes import GameInfo
from render.words import Words, safe_name
from render.words.pages import paginate
from render.words.prompts import topic


class Games(commands.Cog):
    @slash("command-games", in_dms=True)
    async def games(self, interaction: Interaction) -> None:
        bot, words, user_id = interaction.client, words_of(interaction), interaction.user.id
        lines = [_line(words, game, user_id) for game in await bot.tables.people.games(user_id)]
        for night in await bot.store.tables_of(user_id, "faro-night"):
            lines.append(words("games-faro-night", link=_link(night.guild_id, night.channel_id)))
        lines = [words("games-heading"), *lines] if lines else [words("games-none")]
        for page in paginate(lines, MESSAGE_LENGTH):
            await answer(interaction, page)


def _line(words: Words, game: GameInfo, user_id: int) -> str:
    link = _link(game.guild_id, game.channel_id)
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


def _link(guild_id: int, channel_id: int) -> str:
    """Discord shows it as the channel's name, with the server's where that is another."""
    return f"https://discord.com/channels/{guild_id}/{channel_id}"

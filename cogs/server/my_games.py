"""`/games`: everywhere a person is playing, and first where they are awaited."""

from discord.ext import commands

from cogs.common.base_bot import Interaction
from cogs.common.commands import slash
from cogs.common.language import words_of
from cogs.common.replies import MESSAGE_LENGTH, answer
from render.words.pages import paginate


class Games(commands.Cog):
    @slash("command-games", in_dms=True)
    async def games(self, interaction: Interaction) -> None:
        words, lines = words_of(interaction), []
        for kind in interaction.client.kinds.values():
            lines += await kind.list_for(interaction) if kind.list_for else []
        lines = [words("games-heading"), *lines] if lines else [words("games-none")]
        for page in paginate(lines, MESSAGE_LENGTH):
            await answer(interaction, page)

"""`/help` and `/rules`."""

from contextlib import suppress

from discord import app_commands
from discord.ext import commands

from cogs.board_game.find_game import table_here
from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import slash
from cogs.common.guard import suggesting
from cogs.common.language import private_words, words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import Reply, answer, redraw
from cogs.controls import Address, Press, box, on_press
from cogs.controls.paging import page_buttons
from data.store.errors import DeniedError
from data.store.table import OPEN
from engine.content import Content
from engine.views import PublicView
from render.words import Words, clip, safe_name
from render.words.help import help_pages
from render.words.lookup import look_up, search


class LearningCog(commands.Cog):
    @slash("command-help", in_dms=True)
    async def help(self, interaction: Interaction) -> None:
        await answer(interaction, _help_page(words_of(interaction), 1))

    @slash("command-rules", in_dms=True)
    async def rules(self, interaction: Interaction, topic: str) -> None:
        words = words_of(interaction)
        content, view = await _game_here(interaction)
        text = look_up(words, content, topic, view)
        if text is None:
            raise DeclinedError(words("learning-no-rule", text=safe_name(topic, limit=40)))
        await answer(interaction, text)

    @rules.autocomplete("topic")
    @suggesting
    async def _topics(self, interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
        content, _ = await _game_here(interaction)
        hits = search(await private_words(interaction), content, text)
        return [app_commands.Choice(name=clip(hit.label, 100), value=hit.key) for hit in hits]


@on_press("learn", "help")
async def _turn_page(interaction: Interaction, press: Press) -> None:
    await redraw(interaction, _help_page(words_of(interaction), int(press.detail)))


async def _game_here(interaction: Interaction) -> tuple[Content, PublicView | None]:
    """A game in play keeps the cards it began with, whatever new games get."""
    with suppress(DeniedError, DeclinedError):
        shown = await interaction.client.games.play.public(await table_here(interaction))
        if shown.game.status in OPEN:
            return shown.content, shown.view
    return interaction.client.content, None


def _help_page(words: Words, number: int) -> Reply:
    pages = help_pages(words)
    number = min(number, len(pages))
    title, text = pages[number - 1]
    row = page_buttons(words, Address("learn", "help"), number, len(pages))
    return Reply(embeds=[box(text, title)], rows=[row])


async def setup(bot: Bot) -> None:
    await bot.add_cog(LearningCog())

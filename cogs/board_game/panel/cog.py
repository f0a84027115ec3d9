"""/play, /hand, /board, /undo, /orders and /shortcuts."""

from discord.ext import commands

from cogs.board_game.find_game import table_here, voice_for
from cogs.board_game.panel import order_handlers  # noqa: F401  (registers its controls)
from cogs.board_game.panel.hand_and_board import show_board, show_hand
from cogs.board_game.panel.handlers import open_panel, show_stored
from cogs.board_game.panel.orders import orders_page
from cogs.board_game.panel.switches import switches_page
from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import slash
from cogs.common.language import words_of
from cogs.common.people import person_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer
from engine.questions import RefusedError
from render.words.refusals import refusal


class PanelCog(commands.Cog):
    @slash("command-play", in_dms=True)
    async def play(self, interaction: Interaction) -> None:
        await open_panel(interaction, await table_here(interaction))

    @slash("command-hand", in_dms=True)
    async def hand(self, interaction: Interaction) -> None:
        await show_hand(interaction, await table_here(interaction))

    @slash("command-board", in_dms=True)
    async def board(self, interaction: Interaction, text: bool = False) -> None:
        await show_board(interaction, await table_here(interaction, begun=True), as_text=text)

    @slash("command-undo", posts=True, in_dms=True)
    async def undo(self, interaction: Interaction) -> None:
        play, table = interaction.client.games.play, await table_here(interaction)
        try:
            seen = await play.undo(table, person_of(interaction))
        except RefusedError as error:
            voice = voice_for(interaction, await play.public(table))
            raise DeclinedError(refusal(voice, error.refusal)) from None
        await show_stored(interaction, seen, words_of(interaction)("panel-undone"))

    @slash("command-orders", in_dms=True)
    async def orders(self, interaction: Interaction) -> None:
        table = await table_here(interaction)
        seen = await interaction.client.games.play.look(table, interaction.user.id)
        await answer(interaction, orders_page(words_of(interaction), seen))

    @slash("command-shortcuts", in_dms=True)
    async def shortcuts(self, interaction: Interaction) -> None:
        chosen = await interaction.client.store.preferences(interaction.user.id)
        await answer(interaction, switches_page(words_of(interaction), chosen))


async def setup(bot: Bot) -> None:
    await bot.add_cog(PanelCog())

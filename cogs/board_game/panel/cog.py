"""/play, /hand, /board, /undo, /orders, /way-of-life and /shortcuts."""

from discord import app_commands
from discord.ext import commands

from cogs.board_game.asking_the_map import show_place, suggest_places
from cogs.board_game.find_game import own_table, table_here, voice_for
from cogs.board_game.panel.hand_and_board import show_board, show_hand
from cogs.board_game.panel.handlers import open_panel, show_stored
from cogs.board_game.panel.plan_handlers import show_way
from cogs.board_game.panel.switches import switches_page
from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import slash
from cogs.common.guard import suggesting
from cogs.common.language import words_of
from cogs.common.permissions import person_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer
from engine.core.questions import RefusedError
from render.panel.plan.orders import orders_page
from render.words.core.refusals import refusal


class PanelCog(commands.Cog):
    @slash("command-play", in_dms=True)
    async def play(self, interaction: Interaction) -> None:
        await open_panel(interaction, await own_table(interaction))

    @slash("command-hand", in_dms=True)
    async def hand(self, interaction: Interaction) -> None:
        await show_hand(interaction, await own_table(interaction))

    @slash("command-board", in_dms=True)
    async def board(self, interaction: Interaction, place: str = "", text: bool = False) -> None:
        table = await table_here(interaction, begun=True)
        if place.strip():
            await show_place(interaction, table, place)
        else:
            await show_board(interaction, table, as_text=text)

    @board.autocomplete("place")
    @suggesting
    async def _places(self, interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
        return await suggest_places(interaction, await table_here(interaction, begun=True), text)

    @slash("command-undo", posts=True, in_dms=True)
    async def undo(self, interaction: Interaction) -> None:
        play, table = interaction.client.games.play, await own_table(interaction)
        try:
            seen = await play.undo(table, person_of(interaction))
        except RefusedError as error:
            voice = voice_for(interaction, await play.public(table))
            raise DeclinedError(refusal(voice, error.refusal)) from None
        await show_stored(interaction, seen, words_of(interaction)("panel-undone"))

    @slash("command-orders", in_dms=True)
    async def orders(self, interaction: Interaction) -> None:
        table = await own_table(interaction)
        seen = await interaction.client.games.play.look(table, interaction.user.id)
        await answer(interaction, orders_page(words_of(interaction), seen))

    @slash("command-way", in_dms=True)
    async def way(self, interaction: Interaction) -> None:
        await show_way(interaction, await own_table(interaction))

    @slash("command-shortcuts", in_dms=True)
    async def shortcuts(self, interaction: Interaction) -> None:
        chosen = await interaction.client.store.preferences(interaction.user.id)
        await answer(interaction, switches_page(words_of(interaction), chosen))


async def setup(bot: Bot) -> None:
    await bot.add_cog(PanelCog())

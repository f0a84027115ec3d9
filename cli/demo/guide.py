"""Two commands that exist only in the demo, whose page shows one channel and has no calendar."""

from typing import Final

import discord
import simcord
from discord import app_commands
from simcord.preview import Preview

_A_WEEK: Final = 168  # hours


class Guide:
    """Make one before the bot logs in. The commands only take note, and `catch_up` acts."""

    def __init__(self, tree: app_commands.CommandTree[discord.Client]) -> None:
        self.skipped = 0  # seconds by which the demo's clock is ahead of the real one
        self._destination: int | None = None

        @tree.command(description="Demo only: go to a thread, or back to the channel")
        async def visit(
            interaction: discord.Interaction, place: discord.Thread | discord.TextChannel | None
        ) -> None:
            here = interaction.channel
            home = here.parent_id if isinstance(here, discord.Thread) else interaction.channel_id
            self._destination = place.id if place else home
            await interaction.response.send_message(f"→ <#{self._destination}>", ephemeral=True)

        @tree.command(description="Demo only: let some hours pass")
        async def skip(
            interaction: discord.Interaction, hours: app_commands.Range[int, 1, _A_WEEK]
        ) -> None:
            self.skipped += hours * 3600
            await interaction.response.send_message(f"⏩ {hours} h", ephemeral=True)

    def catch_up(self, preview: Preview) -> bool:
        """Move every tab to where somebody asked to go. Whether anybody had."""
        destination, self._destination = self._destination, None
        if destination is None:
            return False
        channel = preview.env.backend.get_channel(destination)
        preview.channel = simcord.ChannelHandle(preview.env, preview.channel.guild, channel)
        for page in preview._pages.values():
            page.channel_id, page.window_end_id = destination, None
            page.target_id = preview._initial_target(page.viewer, destination)
            page.generation += 1
        return True

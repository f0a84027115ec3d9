"""Whether somebody may know of a table: only if they can see its channel."""

import discord

from cogs.common.base_bot import Interaction
from cogs.common.guard import DISCORD_ERRORS


def sees_cached(interaction: Interaction, channel_id: int) -> bool:
    """For a channel or forum, all of which discord.py keeps. False for any thread."""
    channel = interaction.guild.get_channel(channel_id) if interaction.guild else None
    member = interaction.user
    if channel is None or not isinstance(member, discord.Member):
        return False
    return channel.permissions_for(member).view_channel


async def sees(interaction: Interaction, channel_id: int, parent_id: int | None = None) -> bool:
    """`parent_id` is given for a thread that the bot opened, and so knows to be public."""
    guild, member = interaction.guild, interaction.user
    if channel_id == interaction.channel_id:
        return True
    if guild is None or not isinstance(member, discord.Member):
        return False
    if parent_id or guild.get_channel(channel_id):
        return sees_cached(interaction, parent_id or channel_id)
    try:
        # An archived thread is not in the cache.
        thread = guild.get_thread(channel_id) or await guild.fetch_channel(channel_id)
        if not isinstance(thread, discord.Thread) or not sees_cached(interaction, thread.parent_id):
            return False
        if thread.is_private() and not thread.permissions_for(member).manage_threads:
            await thread.fetch_member(member.id)
    except (*DISCORD_ERRORS, discord.InvalidData):
        return False
    return True


async def is_for_all(
    interaction: Interaction, channel_id: int, parent_id: int | None = None
) -> bool:
    """Whether everybody who reads this channel can see that one too, as far as the bot can tell."""
    guild = interaction.guild
    channel = guild.get_channel(parent_id or channel_id) if guild else None
    if interaction.channel_id in (channel_id, parent_id):
        return True
    return channel is not None and channel.permissions_for(channel.guild.default_role).view_channel

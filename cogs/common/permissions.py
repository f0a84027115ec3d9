"""What the bot needs in a channel, and who counts as a moderator."""

from typing import Final

import discord

from render.words import Family, Words

_IN_A_CHANNEL: Final = ("view_channel", "send_messages", "attach_files")
_IN_A_THREAD: Final = ("view_channel", "send_messages_in_threads", "attach_files")
_NEEDED: Final = sorted({*_IN_A_CHANNEL, *_IN_A_THREAD})

#: Asked for in the invite link. Only a Faro night that moves into a thread creates one.
INVITED_WITH: Final = discord.Permissions(
    embed_links=True, create_public_threads=True, **dict.fromkeys(_NEEDED, True)
)

PERMISSION = Family("permission-{}", _NEEDED)


def is_moderator(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is not None and interaction.permissions.manage_channels


def hindrance(interaction: discord.Interaction, words: Words) -> str | None:
    """Why the bot could not post where this interaction happened, and what would help."""
    if interaction.guild_id is None:
        return None
    if _locked_out(interaction.channel, interaction.app_permissions):
        return words("guard-thread-locked")
    missing = _missing(interaction.channel, interaction.app_permissions)
    if not missing:
        return None
    names = words.all_of(f"**{words(PERMISSION(name))}**" for name in missing)
    return words("guard-missing-permissions", count=len(missing), names=names)


def may_post(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    try:
        allowed = channel.permissions_for(channel.guild.me)
    except discord.ClientException:  # a thread whose channel is gone
        return False
    return not _locked_out(channel, allowed) and not _missing(channel, allowed)


def _locked_out(channel: object, allowed: discord.Permissions) -> bool:
    return isinstance(channel, discord.Thread) and channel.locked and not allowed.manage_threads


def _missing(channel: object, allowed: discord.Permissions) -> list[str]:
    needed = _IN_A_THREAD if isinstance(channel, discord.Thread) else _IN_A_CHANNEL
    return [name for name in needed if not getattr(allowed, name)]

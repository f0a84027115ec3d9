"""What the bot needs in a channel, and who counts as a moderator."""

from typing import Final

import discord

from cogs.common.refusals import DeclinedError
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
    allowed = interaction.app_permissions
    thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
    if thread and thread.locked and not allowed.manage_threads:
        return words("guard-thread-locked")
    needed = _IN_A_THREAD if thread else _IN_A_CHANNEL
    missing = [f"**{words(PERMISSION(name))}**" for name in needed if not getattr(allowed, name)]
    if not missing:
        return None
    return words("guard-missing-permissions", count=len(missing), names=words.all_of(missing))


def require_posting(interaction: discord.Interaction, words: Words) -> None:
    if reason := hindrance(interaction, words):
        raise DeclinedError(reason)

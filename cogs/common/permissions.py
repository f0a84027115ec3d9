"""What the bot needs in a channel, who is asking, and whether they moderate."""

from typing import Final

import discord

from cogs.common import error_codes
from cogs.common.base_bot import Interaction
from data.store.table import Person
from render.words import Family, Words

_IN_A_CHANNEL: Final = ("view_channel", "send_messages", "attach_files")
_IN_A_THREAD: Final = ("view_channel", "send_messages_in_threads", "attach_files")
_NEEDED: Final = sorted({*_IN_A_CHANNEL, *_IN_A_THREAD})

#: Games are played without these too. `/checkup` says what is lost.
OPTIONAL: Final = ("embed_links", "create_public_threads", "read_message_history", "create_events")

INVITED_WITH: Final = discord.Permissions(**dict.fromkeys([*_NEEDED, *OPTIONAL], True))

PERMISSION = Family("permission-{}", [*_NEEDED, *OPTIONAL])


def is_moderator(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is not None and interaction.permissions.manage_channels


def may_organise(interaction: discord.Interaction) -> bool:
    return is_moderator(interaction) or interaction.permissions.manage_events


def on_whole_server(interaction: discord.Interaction) -> discord.Permissions:
    """Managing one channel gives no say over all the others."""
    user = interaction.user
    return user.guild_permissions if isinstance(user, discord.Member) else discord.Permissions()


def hindrance(interaction: discord.Interaction, words: Words) -> str | None:
    """Why the bot could not post where this interaction happened, and what would help."""
    if interaction.guild_id is None:
        return None
    if interaction.client.get_guild(interaction.guild_id) is None:
        return words("delivery-no-bot-user", link=invite_link(interaction.application_id))
    if _locked_out(interaction.channel, interaction.app_permissions):
        return words("guard-thread-locked")
    missing = _missing(interaction.channel, interaction.app_permissions)
    if not missing:
        return None
    names = words.all_of(f"**{words(PERMISSION(name))}**" for name in missing)
    return words("guard-missing-permissions", count=len(missing), names=names)


async def thread_hindrance(interaction: Interaction, words: Words) -> str | None:
    """Permissions do not show whether the bot is in a private thread, so ask if there is doubt."""
    bot, channel = interaction.client, interaction.channel
    if channel is None or channel.type is not discord.ChannelType.private_thread:
        return None
    if bot.get_channel(channel.id) is None or channel.id in bot.refusals:
        try:
            await bot.fetch_channel(channel.id)
        except discord.HTTPException as error:
            if error.code == error_codes.MISSING_ACCESS:
                return why_refused(interaction, words, error.code)
    return None


def why_refused(interaction: discord.Interaction, words: Words, code: int) -> str:
    """What to do about a post that Discord has refused with this code."""
    return known_refusal(interaction, words, code) or words("delivery-refused")


def is_refusal(error: discord.HTTPException) -> bool:
    """Whether a setting or a limit is the cause, which `why_refused` can explain."""
    return error.code in (
        error_codes.MISSING_ACCESS,
        error_codes.MISSING_PERMISSIONS,
        error_codes.THREAD_LOCKED,
        error_codes.BLOCKED_FOR_NOW,
        *error_codes.WORDS_BLOCKED,
        *error_codes.TOO_MANY_THREADS,
    )


def known_refusal(interaction: discord.Interaction, words: Words, code: int) -> str | None:
    if named := hindrance(interaction, words):
        return named
    if code == error_codes.MISSING_ACCESS and isinstance(interaction.channel, discord.Thread):
        me = interaction.client.user
        return words("delivery-private-thread", me=me.mention if me else "")
    if code == error_codes.THREAD_LOCKED:
        return words("guard-thread-locked")
    if code == error_codes.BLOCKED_FOR_NOW:
        return words("delivery-blocked-for-now")
    if code in error_codes.TOO_MANY_THREADS:
        return words("delivery-too-many-threads")
    return words("delivery-words-blocked") if code in error_codes.WORDS_BLOCKED else None


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITED_WITH)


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


def person_of(interaction: discord.Interaction) -> Person:
    user, by_dm = interaction.user, interaction.guild_id is None
    return Person(user.id, user.display_name, is_moderator(interaction), by_dm)

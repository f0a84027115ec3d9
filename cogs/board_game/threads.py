"""Opens a thread for a game: under its card in a text channel, or as a post in a forum."""

from contextlib import suppress
from typing import Final, TypeAlias

import discord
from discord import app_commands

from cogs.common.base_bot import Interaction
from cogs.common.guard import DISCORD_ERRORS
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import post
from render.words import Family, Words, words_for
from render.words.safety import escape

Parent: TypeAlias = discord.TextChannel | discord.ForumChannel

_IN_A_FORUM: Final = ("view_channel", "send_messages", "send_messages_in_threads", "attach_files")
_IN_A_CHANNEL: Final = (*_IN_A_FORUM, "read_message_history", "create_public_threads")
_PERMISSION: Final = Family("permission-{}", _IN_A_CHANNEL)
_A_WEEK: Final = 10080  # minutes of silence before Discord archives a thread: its longest
_HAS_A_THREAD: Final = 160004


class ParentOption(app_commands.Transformer):
    """As an option's type, `Parent` would offer media channels too, which take only pictures."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]

    async def transform(
        self, _: discord.Interaction, value: app_commands.AppCommandChannel, /
    ) -> discord.abc.GuildChannel:
        return value.resolve() or await value.fetch()


def thread_parent(interaction: Interaction, chosen: Parent | None = None) -> Parent:
    """Where this person's next table would get its thread. Raises `DeclinedError` if it cannot."""
    words, here = words_of(interaction), interaction.channel
    parent = chosen or (here.parent if isinstance(here, discord.Thread) else here)
    if not isinstance(parent, Parent):
        raise DeclinedError(words("thread-impossible-here"))
    # The channel that comes with an interaction may lack its permission overwrites.
    cached = parent.guild.get_channel(parent.id)
    parent = cached if isinstance(cached, Parent) else parent
    if chosen and isinstance(interaction.user, discord.Member):
        theirs = parent.permissions_for(interaction.user)
        if not (theirs.view_channel and theirs.send_messages):
            raise DeclinedError(words("thread-not-yours", channel=parent.mention))
    if reason := obstacle(words, parent):
        raise DeclinedError(reason)
    return parent


def obstacle(words: Words, parent: Parent) -> str:
    """Why the bot cannot open a thread there, or nothing."""
    allowed, in_forum = parent.permissions_for(parent.guild.me), is_forum(parent)
    needed = _IN_A_FORUM if in_forum else _IN_A_CHANNEL
    missing = [name for name in needed if not getattr(allowed, name)]
    # discord.py takes the later permissions away along with these two.
    missing = next(([name] for name in needed[:2] if name in missing), missing)
    if missing:
        names = words.all_of(f"**{words(_PERMISSION(name))}**" for name in missing)
        return words("thread-needs", channel=parent.mention, count=len(missing), names=names)
    if isinstance(parent, discord.ForumChannel) and parent.flags.require_tag and not _tags(parent):
        return words("thread-needs-tag", channel=parent.mention)
    return ""


def is_forum(parent: Parent) -> bool:
    return isinstance(parent, discord.ForumChannel)


async def post_card(parent: Parent, name: str, language: str, game_id: int) -> int:
    """A first line, which the courier then makes the game's card. Its id is its thread's too."""
    text = words_for(language)("card-coming", name=escape(name))
    if isinstance(parent, discord.TextChannel):
        return (await post(parent, text, nonce=f"card-{game_id}")).id
    tags = _tags(parent)[:1] if parent.flags.require_tag else []
    made = await parent.create_thread(
        name=name, content=text, auto_archive_duration=_A_WEEK, applied_tags=tags
    )
    return made.thread.id


async def start_thread(parent: Parent, card_id: int, name: str) -> None:
    """Safe to repeat. A forum's post is a thread already."""
    if isinstance(parent, discord.TextChannel):
        card = parent.get_partial_message(card_id)
        try:
            await card.create_thread(name=name, auto_archive_duration=_A_WEEK)
        except discord.HTTPException as error:
            if error.code != _HAS_A_THREAD:
                raise


async def take_down(client: discord.Client, parent: Parent, card_id: int) -> None:
    """The game was not opened after all. Deleting its thread would take Manage Threads."""
    where = client.get_partial_messageable(card_id if is_forum(parent) else parent.id)
    with suppress(*DISCORD_ERRORS):
        await where.get_partial_message(card_id).delete()


def _tags(forum: discord.ForumChannel) -> list[discord.ForumTag]:
    return [tag for tag in forum.available_tags if not tag.moderated]

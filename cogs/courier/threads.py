"""Opens a thread for a table: under its card in a text channel, or as a post in a forum."""

from contextlib import suppress
from typing import Final, TypeAlias

import discord
from cachetools import LRUCache
from discord import app_commands

from cogs.common.base_bot import Bot, Interaction
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import post
from cogs.common.responding import DISCORD_ERRORS
from cogs.courier.failures import Failure, failure_of
from render.words import Family, Words, escape, words_for

Parent: TypeAlias = discord.TextChannel | discord.ForumChannel

_IN_A_FORUM: Final = ("view_channel", "send_messages", "send_messages_in_threads", "attach_files")
_IN_A_CHANNEL: Final = (*_IN_A_FORUM, "read_message_history", "create_public_threads")
_PERMISSION: Final = Family("permission-{}", _IN_A_CHANNEL)
_A_WEEK: Final = 10080  # minutes of silence before Discord archives a thread: its longest
_HAS_A_THREAD: Final = 160004

#: By forum post: the table that it was made for, which the store may not know yet.
_made_for: LRUCache[int, int] = LRUCache(1_000)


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
    if not chosen and isinstance(here, discord.Thread) and here.is_private():
        raise DeclinedError(words("access-private-thread"))
    parent = chosen or (here.parent if isinstance(here, discord.Thread) else here)
    if not isinstance(parent, Parent):
        raise DeclinedError(words("thread-impossible-here"))
    # The channel that comes with an interaction may lack its permission overwrites.
    cached = parent.guild.get_channel(parent.id)
    parent = cached if isinstance(cached, Parent) else parent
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


async def post_card(bot: Bot, parent: Parent, name: str, language: str, game_id: int) -> int:
    """A first line, which the courier then makes the game's card. Its id is its thread's too."""
    text = words_for(language)("card-coming", name=escape(name))
    if isinstance(parent, discord.TextChannel):
        return (await post(parent, text, nonce=f"card-{game_id}")).id
    post_id = await _unclaimed(bot, parent, parent.threads, name, game_id)
    post_id = post_id or await _post_in_forum(bot, parent, name, text, game_id)
    _made_for[post_id] = game_id
    return post_id


async def _post_in_forum(
    bot: Bot, forum: discord.ForumChannel, name: str, text: str, game_id: int
) -> int:
    """A post takes no nonce, so if the reply is lost, look whether it was made all the same."""
    tags = _tags(forum)[:1] if forum.flags.require_tag else []
    try:
        made = await forum.create_thread(
            name=name, content=text, auto_archive_duration=_A_WEEK, applied_tags=tags
        )
    except DISCORD_ERRORS as error:
        if failure_of(error) is Failure.PASSING and (
            found := await _unclaimed(bot, forum, await forum.guild.active_threads(), name, game_id)
        ):
            return found
        raise
    return made.thread.id


async def _unclaimed(
    bot: Bot, forum: discord.ForumChannel, posts: list[discord.Thread], name: str, game_id: int
) -> int | None:
    """A post of that name which the bot made, and which no other table has."""
    for one in posts:
        ours = (one.parent_id, one.owner_id, one.name) == (forum.id, forum.guild.me.id, name)
        free = ours and not await bot.store.table_in(one.id, "game")
        if free and _made_for.get(one.id, game_id) == game_id:
            return one.id
    return None


async def start_thread(parent: Parent, message_id: int, name: str) -> None:
    """Under a message, whose id is the thread's too. Safe to repeat. A forum's post needs none."""
    if isinstance(parent, discord.TextChannel):
        message = parent.get_partial_message(message_id)
        try:
            await message.create_thread(name=name, auto_archive_duration=_A_WEEK)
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

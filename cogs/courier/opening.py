"""Opening a table: who may, where and how many, and what if its first message is refused."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from cogs.common.access import LOOK_UP_ERRORS, Access, access_to, look_up
from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.permissions import is_moderator, why_refused
from cogs.common.refusals import DeclinedError
from cogs.courier.courier import Courier, Progress


@asynccontextmanager
async def opening_table(
    interaction: Interaction, command: str, parent: discord.abc.GuildChannel | None = None
) -> AsyncIterator[None]:
    """Around opening a table in this channel, or in a new thread of `parent`.

    `command` is the top-level command that opens such tables. Raises `DeclinedError`.
    """
    # One at a time, or a burst of commands would all count the same tables.
    async with interaction.client.store.lock(interaction.user.id):
        await check_may_open(interaction, command, parent)
        yield


async def check_may_open(
    interaction: Interaction, command: str, parent: discord.abc.GuildChannel | None = None
) -> None:
    store, words, member = interaction.client.store, words_of(interaction), interaction.user
    assert isinstance(member, discord.Member)
    guild_id, moderator = member.guild.id, is_moderator(interaction)
    role_id = await store.host_role(guild_id)
    if role_id and not moderator and not member.get_role(role_id):
        raise DeclinedError(words("access-hosts-only", role=f"<@&{role_id}>"))
    channel_id = parent.id if parent else interaction.channel_id or 0
    posts = await access_to(interaction, guild_id, channel_id) is Access.POSTS
    if not posts or (parent and not parent.permissions_for(member).send_messages_in_threads):
        raise DeclinedError(words("access-cannot-post", channel=f"<#{channel_id}>"))
    try:
        allowed = await _may_use(interaction, member, command, parent)
    except LOOK_UP_ERRORS:
        raise DeclinedError(words("access-unknown")) from None
    if not allowed:
        raise DeclinedError(words("access-command-off", channel=f"<#{channel_id}>"))
    most = store.limits.tables_per_moderator if moderator else store.limits.tables_per_person
    if await store.count_open(guild_id, host_id=member.id) >= most:
        raise DeclinedError(words("access-too-many-tables", most=most))


async def _may_use(
    interaction: Interaction,
    member: discord.Member,
    command: str,
    parent: discord.abc.GuildChannel | None,
) -> bool:
    """By the server's Integrations settings, which Discord applies only to a command as typed."""
    here, guild_id = interaction.channel, member.guild.id
    here_id = here.parent_id if isinstance(here, discord.Thread) else interaction.channel_id
    channel_id = parent.id if parent else here_id
    typed = interaction.type is discord.InteractionType.application_command
    allowed = parent.permissions_for(member) if parent else interaction.permissions
    if allowed.administrator or (typed and channel_id == here_id):
        return True
    settings = await _settings(interaction, command)

    def verdict(*ranks: list[int | None]) -> bool:
        """The command's setting beats the application's. Within a rank, one yes is enough."""
        for setting in settings:
            for rank in ranks:
                if found := [setting[key] for key in rank if key in setting]:
                    return any(found)
        return True

    # The server's id stands for @everyone, and one less for all channels.
    roles: list[int | None] = [role.id for role in member.roles if role.id != guild_id]
    return (
        allowed.use_application_commands
        and verdict([channel_id], [guild_id - 1])
        and (typed or verdict([member.id], roles, [guild_id]))
    )


async def _settings(interaction: Interaction, name: str) -> list[dict[int | None, bool]]:
    """The command's and then the application's: yes or no, by channel, role or person."""
    bot = interaction.client
    guild_id = interaction.guild_id or 0
    app_id = interaction.application_id

    async def of(target: int) -> dict[int | None, bool]:
        found = await look_up(
            bot,
            ("command settings", guild_id, target),
            lambda: bot.http.get_application_command_permissions(app_id, guild_id, target),
        )
        return {int(one["id"]): one["permission"] for one in found["permissions"]} if found else {}

    commands = await look_up(bot, ("commands",), bot.tree.fetch_commands) or []
    return [await of(one) for one in (*(c.id for c in commands if c.name == name), app_id)]


async def confirm_posted(interaction: Interaction, table_id: int) -> None:
    """Wait for the messages that a new table owes. Raises `DeclinedError` unless they are out."""
    bot = interaction.client
    courier = Courier.of(bot)
    match await courier.wait_for(table_id):
        case Progress.REFUSED:
            code = bot.refusals.get((await bot.store.table(table_id)).channel_id, 0)
            await courier.discard(table_id)
            raise DeclinedError(why_refused(interaction, words_of(interaction), code))
        case Progress.DELAYED:
            raise DeclinedError(words_of(interaction)("delivery-delayed"))


@asynccontextmanager
async def discarded_if_refused(interaction: Interaction, table_id: int) -> AsyncIterator[None]:
    """Around a first message that the handler posts itself.

    After a server error the table stays, since the message may have been posted all the same.
    """
    try:
        yield
    except discord.HTTPException as error:
        if error.status >= 500:
            raise
        await Courier.of(interaction.client).discard(table_id)
        raise DeclinedError(why_refused(interaction, words_of(interaction), error.code)) from None

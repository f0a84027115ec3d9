"""The Discord side of tables that are stuck: the warning, playing on, and clearing one away."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Final

import discord
from msgspec.structs import replace

from cogs.common.access import Access, access_of, moderates
from cogs.common.base_bot import Bot, Interaction
from cogs.common.language import words_of
from cogs.common.permissions import on_whole_server, person_of
from cogs.common.replies import answer, post
from cogs.controls.router import Press, on_press
from cogs.courier.notify import awake_among
from data.store.errors import DeniedError
from data.store.queries import retention
from data.store.table import Table
from render.message.controls import MENU, Address, Control, menu, option
from render.message.markup import timestamp
from render.message.reply import Reply
from render.words import Family, Words, safe_name, words_for
from services.upkeep import stuck

#: Before the warning, unless its channel is deleted.
PATIENCE: Final = timedelta(days=23)
WARNING: Final = timedelta(days=7)
_KIND: Final = Family("stuck-kind-{}", ("game", "faro-night", "faro-schedule"))


async def clear_stuck_tables(bot: Bot) -> None:
    """Not on a server that is down or has removed the bot, where nobody could be warned."""
    if not bot.timekeeper.running:  # the outage has yet to be given back
        return
    store, now = bot.store, bot.store.now()
    await store.database.write(retention.note_stuck, now)
    if await store.database.write(retention.skip_undeliverable, now):
        store.announce()
    for one in await store.database.read(retention.stuck):
        guild = bot.get_guild(one.guild_id)
        if guild is None or guild.unavailable:
            continue
        if one.ends_at is None and (one.channel_deleted or now - one.since >= PATIENCE):
            if cut_off := one.channel_deleted or await store.outbox.is_stuck(one.id):
                await _warn_elsewhere(bot, guild, await store.table(one.id), now + WARNING)
            await stuck.warn(store, bot.kinds, one.id, now + WARNING, in_channel=not cut_off)
        elif one.ends_at and one.ends_at <= now:
            await stuck.end(store, bot.kinds, one.id)


async def _warn_elsewhere(bot: Bot, guild: discord.Guild, table: Table, at: datetime) -> None:
    """By a DM that makes no sound, or else in the channel that held its thread."""

    def warning(words: Words) -> str:
        when, server = timestamp(at, "f"), safe_name(guild.name, limit=60)
        text = words("stuck-warning", table=words(_KIND(table.kind)), server=server, when=when)
        return f"{text} {words('stuck-export')}" if table.kind == "game" and table.save else text

    missed = []
    for user_id in sorted(table.members):
        if await access_of(bot, guild.id, user_id, table.channel_id) in (
            Access.LEFT,
            Access.HIDDEN,
        ):
            continue
        chosen = await bot.store.preferences(user_id)
        text = warning(words_for(chosen.language or chosen.dm_language or table.language))
        try:
            await post(await bot.create_dm(discord.Object(user_id)), Reply(text, silent=True))
        except discord.HTTPException:
            missed.append(user_id)
    if missed and (parent_id := bot.kinds[table.kind].parent_of(table)):
        text = " ".join([*(f"<@{user}>" for user in missed), warning(words_for(table.language))])
        with suppress(discord.HTTPException):
            reply = Reply(text, pings=await awake_among(bot, missed))
            await post(bot.get_partial_messageable(parent_id), reply)


@on_press("game", "play_on", opens=True, posts=True)
async def _play_on(interaction: Interaction, press: Press) -> None:
    """After the warning any player may, since the host may be the one who vanished."""
    bot, who = interaction.client, person_of(interaction)
    game = await bot.games.info(press.table)
    seated = game.seat_of(who.id) is not None
    if seated and await stuck.is_ending(bot.store, press.table):
        who = replace(who, moderator=True)
    if not (seated and game.status == "running"):
        await bot.games.host.resume(press.table, who)
    await bot.store.database.write(retention.count_afresh, press.table)
    await answer(interaction, words_of(interaction)("game-you-resumed"))


async def clearing_menu(interaction: Interaction) -> list[Control]:
    """For `/tables`: the tables in deleted channels, if this person may end them."""
    store, words, guild_id = interaction.client.store, words_of(interaction), interaction.guild_id
    if not on_whole_server(interaction).manage_channels:
        return []
    found = await store.database.read(retention.stuck)
    lost = [one.id for one in found if one.channel_deleted and one.guild_id == guild_id]
    options = [
        option(
            str(table.id),
            words(_KIND(table.kind)),
            words("stuck-opened", day=f"{table.created_at:%Y-%m-%d}"),
        )
        for table in [await store.table(table_id) for table_id in lost[:MENU]]
    ]
    return [menu(Address("stuck", "end"), words("stuck-menu"), options)] if options else []


@on_press("stuck", "end", opens=True)
async def _clear(interaction: Interaction, press: Press) -> None:
    table = await interaction.client.store.table(int(press.values[0]))
    if not await moderates(interaction, table.guild_id, table.channel_id):
        raise DeniedError("host_only")
    await stuck.end(interaction.client.store, interaction.client.kinds, table.id)
    await answer(interaction, words_of(interaction)("stuck-cleared"))

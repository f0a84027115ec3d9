"""Finds a new game its place, in this channel or a thread of its own, and offers rematches."""

import asyncio
import re
from math import ceil
from weakref import WeakValueDictionary

import discord
from msgspec.structs import replace

from cogs.board_game.game_commands import lobby
from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.permissions import person_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer
from cogs.controls.router import Press, on_press
from cogs.courier import threads
from cogs.courier.opening import confirm_posted, discarded_if_refused, opening_table
from data.store.errors import DeniedError
from render.words import clip, plain_name, words_for
from render.words.core.game_name import game_name, game_title, made_up_name
from services.board_game.posts.messages import LOBBY_KEY
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.new_game import NewGame, rematch_of
from services.board_game.table.snapshots import GameInfo
from services.board_game.table.table_setup import MAX_NAME_LENGTH

#: So that two people who press Rematch at once get one lobby.
_rematching: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


def named(wanted: NewGame, typed: str = "") -> NewGame:
    name = plain_name(typed, "", MAX_NAME_LENGTH)
    name = name or made_up_name(words_for(wanted.language), wanted.id)
    return replace(wanted, setup=replace(wanted.setup, name=name))


async def open_table(
    interaction: Interaction, wanted: NewGame, *, thread: bool, parent: threads.Parent | None = None
) -> None:
    """In this channel if it is free and no thread is asked for."""
    words = words_of(interaction)
    if not thread and not parent:
        async with opening_table(interaction, "game"):
            if await _open_here(interaction, wanted):
                return
    try:
        place = threads.thread_parent(interaction, parent)
    except DeclinedError as error:
        why = "" if thread or parent else words("thread-channel-taken") + " "
        raise DeclinedError(f"{why}{error}") from None
    try:
        async with opening_table(interaction, "game", place):
            game = await _open_in_thread(interaction, wanted, place)
    except discord.RateLimited as error:
        raise DeclinedError(words("access-thread-wait", seconds=ceil(error.retry_after))) from None
    await _point_to(interaction, game)


async def _open_here(interaction: Interaction, wanted: NewGame) -> bool:
    bot, channel_id = interaction.client, interaction.channel_id or 0
    try:
        game = await bot.games.lobby.open(interaction.guild_id or 0, channel_id, wanted)
    except DeniedError as error:
        if error.code != "channel_taken":
            raise
        there = await bot.store.table(await bot.games.find(channel_id))
        if there.status != "lobby" or there.host_id != wanted.host.id:
            return False
        if await bot.store.outbox.message_id(there.id, LOBBY_KEY):
            return False
        # Their last try opened this lobby, but Discord lost its message.
        await lobby.show_lobby(interaction, there.id)
        return True
    if wanted.setup.rematch_of:
        await confirm_posted(interaction, game.id)
    else:
        async with discarded_if_refused(interaction, game.id):
            await lobby.show_lobby(interaction, game.id)
    return True


async def _open_in_thread(
    interaction: Interaction, wanted: NewGame, parent: threads.Parent
) -> GameInfo:
    bot, name = interaction.client, wanted.setup.name
    most = bot.store.limits.open_tables_per_server
    if await bot.store.count_open(parent.guild.id) >= most:
        raise DeniedError("too_many_games", most)
    setup = replace(wanted.setup, parent_id=parent.id, in_forum=threads.is_forum(parent))
    card_id = await threads.post_card(bot, parent, name, wanted.language, wanted.id)
    try:
        await threads.start_thread(parent, card_id, name)
        game = await bot.games.lobby.open(parent.guild.id, card_id, replace(wanted, setup=setup))
        await confirm_posted(interaction, game.id)
    except Exception:
        if not await bot.games.directory.exists(wanted.id):
            await threads.take_down(bot, parent, card_id)
        raise
    return game


async def _point_to(interaction: Interaction, game: GameInfo) -> None:
    words, channel = words_of(interaction), f"<#{game.channel_id}>"
    await answer(interaction, words("thread-opened", name=game_title(game), channel=channel))


@on_press("game", "rematch", opens=True, posts=True)
async def _rematch(interaction: Interaction, press: Press) -> None:
    """The first to press opens the lobby, and the others join it."""
    bot, who = interaction.client, person_of(interaction)
    async with _rematching.setdefault(press.table, asyncio.Lock()):
        old = await bot.games.info(press.table)
        if old.status != "finished":
            raise GameDeniedError("not_finished")
        if old.seat_of(who.id) is None and who.id != old.host_id:
            raise DeclinedError(words_of(interaction)("rematch-players-only"))
        for game in await bot.games.directory.open_on(old.guild_id):
            if game.setup.rematch_of == old.id:
                if game.status == "lobby" and game.seat_of(who.id) is None:
                    await lobby.join(interaction, game.id)
                else:
                    await _point_to(interaction, game)
                return
        wanted = named(rematch_of(old, who), _next_name(game_name(old)))
        await open_table(interaction, wanted, thread=_had_a_thread(interaction, old))


def _had_a_thread(interaction: Interaction, old: GameInfo) -> bool:
    """If so its rematch gets one too, with a card of its own, as long as the bot may open it."""
    parent = interaction.client.get_channel(old.setup.parent_id or 0)
    words = words_of(interaction)
    return isinstance(parent, threads.Parent) and not threads.obstacle(words, parent)


def _next_name(name: str) -> str:
    """The name "High Noon" is followed by "High Noon (2)", and that by "High Noon (3)"."""
    found = re.fullmatch(r"(.+) \(([0-9]{1,3})\)", name)
    stem, number = (found[1], int(found[2])) if found else (name, 1)
    suffix = f" ({number + 1})"
    return clip(stem, MAX_NAME_LENGTH - len(suffix)) + suffix

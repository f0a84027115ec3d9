"""The lobby's public message, which is edited in place, and its buttons."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

import discord
from discord import ButtonStyle

from cogs.board_game.game_commands.summary import option_lines, seat_lines
from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.people import person_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import Control, Reply, announce, answer, edit, redraw
from cogs.controls import Address, Press, button, on_press
from data.store.errors import DeniedError
from engine.content import Content
from engine.options import MAX_PLAYERS, MIN_PLAYERS
from render.words import Words, words_for
from services.board_game.denials import GameDeniedError
from services.board_game.messages import LOBBY_KEY
from services.board_game.snapshots import GameInfo

#: So that the last edit to arrive shows the latest state.
_editing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


def lobby_message(content: Content, game: GameInfo) -> Reply:
    words = words_for(game.language)
    table = [*seat_lines(words, game), "", *option_lines(words, content, game)]
    if game.status == "ended":
        return Reply(words("lobby-closed"))
    if game.status != "lobby":
        return Reply("\n".join([words("lobby-started"), *table]))
    assert game.closes_at is not None
    lines = [
        words("lobby-heading", count=len(game.seats), most=MAX_PLAYERS),
        *table,
        _admission(words, game),
        words("lobby-next", count=max(MIN_PLAYERS - len(game.seats), 0)),
        words("lobby-closes", when=discord.utils.format_dt(game.closes_at, "R")),
    ]

    def control(deed: str, label: str, style: ButtonStyle = ButtonStyle.secondary) -> Control:
        return button(Address("game", deed, game.id), label, style)

    anyone = [
        control("join", words("lobby-join"), ButtonStyle.primary),
        control("leave", words("lobby-leave")),
    ]
    host = [
        control("computer", words("lobby-add-computer")),
        control("options", words("lobby-options")),
        control("start", words("lobby-start"), ButtonStyle.success),
    ]
    return Reply("\n".join(lines), rows=[anyone, host])


async def show_lobby(interaction: Interaction, table: int) -> None:
    """Bring its message up to date, or post one if there is none."""
    bot = interaction.client
    async with _editing.setdefault(table, asyncio.Lock()):
        game = await bot.games.info(table)
        reply = lobby_message(bot.content, game)
        message_id = await bot.store.outbox.message_id(table, LOBBY_KEY)
        if interaction.message and interaction.message.id == message_id:
            await redraw(interaction, reply)
            return
        if message_id:
            channel = bot.get_partial_messageable(game.channel_id)
            with suppress(discord.NotFound):
                await edit(channel.get_partial_message(message_id), reply)
                return
        if game.status == "lobby":
            message = await announce(interaction, reply)
            await bot.store.outbox.remember(table, LOBBY_KEY, message.id)


async def join(interaction: Interaction, table: int) -> None:
    """Once the game has begun, this takes back a seat that the person gave away."""
    tables, words = interaction.client.games, words_of(interaction)
    if (await tables.info(table)).status == "lobby":
        await tables.lobby.join(table, person_of(interaction))
        await show_lobby(interaction, table)
        await _confirm(interaction, words("lobby-you-joined"))
        return
    try:
        await tables.seats.take_back(table, person_of(interaction))
    except DeniedError as error:
        raise (
            GameDeniedError("already_started") if error.code == "no_seat_to_take" else error
        ) from None
    await answer(interaction, words("game-seat-taken-back"))


async def start(interaction: Interaction, table: int) -> None:
    await interaction.client.games.lobby.start(table, person_of(interaction))
    await show_lobby(interaction, table)


@on_press("game", "join", posts=True)
async def _join(interaction: Interaction, press: Press) -> None:
    await join(interaction, press.table)


@on_press("game", "leave", posts=True)
async def _leave(interaction: Interaction, press: Press) -> None:
    """A button that was not removed in time must not give up a seat in a running game."""
    tables = interaction.client.games
    if (await tables.info(press.table)).status in ("running", "paused"):
        raise DeclinedError(words_of(interaction)("lobby-leave-by-command"))
    await tables.seats.leave(press.table, person_of(interaction))
    await show_lobby(interaction, press.table)


@on_press("game", "computer", posts=True)
async def _add_computer(interaction: Interaction, press: Press) -> None:
    await interaction.client.games.lobby.add_computer(press.table, person_of(interaction))
    await show_lobby(interaction, press.table)


@on_press("game", "start", posts=True)
async def _start(interaction: Interaction, press: Press) -> None:
    await start(interaction, press.table)


async def _confirm(interaction: Interaction, sentence: str) -> None:
    """Whoever pressed a button sees the lobby change. A command may be typed far below it."""
    if interaction.message is None:
        await answer(interaction, sentence)


def _admission(words: Words, game: GameInfo) -> str:
    if game.invited is None:
        return words("lobby-open")
    guests = [f"<@{user}>" for user in game.invited if game.seat_of(user) is None]
    return words("lobby-invited", count=len(guests), people=words.all_of(guests))

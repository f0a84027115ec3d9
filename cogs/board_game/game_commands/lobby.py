"""The lobby's public message, which is edited in place, and its buttons."""

import asyncio
from functools import partial
from weakref import WeakValueDictionary

import discord
from discord import ButtonStyle

from cogs.board_game.game_commands.summary import option_lines, seat_lines
from cogs.board_game.game_name import game_name, game_title
from cogs.common.base_bot import Bot, Interaction
from cogs.common.error_codes import CANNOT_EDIT
from cogs.common.language import words_of
from cogs.common.people import person_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import Control, Reply, answer, edit, post, redraw
from cogs.controls import Address, Press, button, on_press
from cogs.courier.rejected_words import despite_automod
from data.store.errors import DeniedError
from engine.content import Content
from engine.options import MIN_PLAYERS
from render.words import Words, words_for
from render.words.safety import escape
from services.board_game.denials import GameDeniedError
from services.board_game.messages import LOBBY_KEY
from services.board_game.snapshots import GameInfo
from services.board_game.table_news import guests_awaited

#: So that the last edit to arrive shows the latest state.
_editing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


def lobby_message(content: Content, game: GameInfo) -> Reply:
    words, name = words_for(game.language), escape(game_name(game))
    table = [*seat_lines(words, game), "", *option_lines(words, content, game)]
    if game.status == "ended":
        return Reply(words("lobby-closed"))
    if game.status != "lobby":
        return Reply("\n".join([words("lobby-started", name=name), *table]))
    assert game.closes_at is not None
    lines = [
        words("lobby-heading", name=name, count=len(game.seats), most=game.setup.size),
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
    pressed = interaction if await _is_on_lobby(interaction, table) else None
    try:
        await refresh_lobby(interaction.client, table, nonce=str(interaction.id), pressed=pressed)
    except discord.Forbidden:
        if not await interaction.client.store.outbox.message_id(table, LOBBY_KEY):
            raise
        raise DeclinedError(words_of(interaction)("delivery-lobby-behind")) from None


async def refresh_lobby(
    bot: Bot, table: int, *, nonce: str, pressed: Interaction | None = None
) -> None:
    """`pressed` is a press on the lobby's own message, which is redrawn in reply."""
    async with _editing.setdefault(table, asyncio.Lock()):
        game = await bot.games.info(table)
        reply = lobby_message(bot.content, game)
        if pressed:
            await despite_automod(partial(redraw, pressed), reply, game.language)
            return
        channel = bot.get_partial_messageable(game.channel_id)
        if message_id := await bot.store.outbox.message_id(table, LOBBY_KEY):
            try:
                posted = channel.get_partial_message(message_id)
                await despite_automod(partial(edit, posted), reply, game.language)
            except discord.HTTPException as error:
                if error.code not in CANNOT_EDIT and error.status != 404:
                    raise
            else:
                return
        if game.status == "lobby":
            message = await despite_automod(
                partial(post, channel, nonce=nonce), reply, game.language
            )
            await bot.store.outbox.remember(table, LOBBY_KEY, message.id)


async def join(interaction: Interaction, table: int) -> None:
    """Once the game has begun, this takes back a seat that the person gave away."""
    tables, words = interaction.client.games, words_of(interaction)
    if (await tables.info(table)).status == "lobby":
        game = await tables.lobby.join(table, person_of(interaction))
        # Whoever pressed the lobby's own button sees it change.
        if not await _is_on_lobby(interaction, table):
            elsewhere = f" <#{game.channel_id}>" * (game.channel_id != interaction.channel_id)
            await answer(interaction, words("lobby-you-joined") + elsewhere)
        await show_lobby(interaction, table)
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


@on_press("game", "decline", posts=True)
async def _decline(interaction: Interaction, press: Press) -> None:
    await interaction.client.games.lobby.decline(press.table, person_of(interaction))
    await answer(interaction, words_of(interaction)("lobby-you-declined"))
    await show_lobby(interaction, press.table)


@on_press("game", "extend", posts=True)
async def _keep_open(interaction: Interaction, press: Press) -> None:
    game = await interaction.client.games.lobby.keep_open(press.table, person_of(interaction))
    await redraw(interaction, words_for(game.language)("news-kept-open", name=game_title(game)))
    await show_lobby(interaction, press.table)


async def _is_on_lobby(interaction: Interaction, table: int) -> bool:
    message, outbox = interaction.message, interaction.client.store.outbox
    return message is not None and message.id == await outbox.message_id(table, LOBBY_KEY)


def _admission(words: Words, game: GameInfo) -> str:
    if game.invited is None:
        return words("lobby-open")
    guests = [f"<@{user}>" for user in guests_awaited(game)]
    return words("lobby-invited", count=len(guests), people=words.all_of(guests))

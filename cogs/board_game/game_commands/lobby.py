"""The lobby's public message, which is edited in place, and its buttons."""

import asyncio
from functools import partial
from weakref import WeakValueDictionary

import discord

from cogs.board_game.game_commands.summary import option_lines, seat_lines
from cogs.board_game.learn import offer_lesson
from cogs.board_game.messages.buttons import game_button
from cogs.common.base_bot import Bot, Interaction
from cogs.common.error_codes import CANNOT_EDIT
from cogs.common.language import words_of
from cogs.common.permissions import person_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer, edit, post, redraw
from cogs.controls.router import Press, on_button, on_press
from cogs.courier.fallbacks import send_what_goes
from data.store.errors import DeniedError
from engine.box.content import Content
from engine.options import MIN_PLAYERS
from render.message.controls import Style
from render.message.markup import timestamp
from render.message.reply import Reply
from render.words import Words, escape, words_for
from render.words.core.game_name import game_name, game_title
from services.board_game.posts.messages import LOBBY_KEY
from services.board_game.posts.table_news import guests_awaited
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.snapshots import GameInfo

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
        words("lobby-closes", when=timestamp(game.closes_at, "R")),
    ]
    anyone = [
        game_button(game.id, "join", words("lobby-join"), Style.primary),
        game_button(game.id, "leave", words("lobby-leave")),
    ]
    host = [
        game_button(game.id, "computer", words("lobby-add-computer")),
        game_button(game.id, "options", words("lobby-options")),
        game_button(game.id, "start", words("lobby-start"), Style.success),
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
        # With no buttons left it must still be edited, so that the old ones go.
        send = partial(
            send_what_goes, bot, game, link="" if reply.rows else f"<#{game.channel_id}>"
        )
        if pressed:
            await send(partial(redraw, pressed), reply)
            return
        channel = bot.get_partial_messageable(game.channel_id)
        if message_id := await bot.store.outbox.message_id(table, LOBBY_KEY):
            try:
                posted = channel.get_partial_message(message_id)
                await send(partial(edit, posted), reply)
            except discord.HTTPException as error:
                if error.code not in CANNOT_EDIT and error.status != 404:
                    raise
            else:
                return
        if game.status == "lobby":
            message = await send_what_goes(bot, game, partial(post, channel, nonce=nonce), reply)
            await bot.store.outbox.remember(table, LOBBY_KEY, message.id)


@on_button("game", "join", posts=True)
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
        await offer_lesson(interaction, table)
        return
    try:
        await tables.seats.take_back(table, person_of(interaction))
    except DeniedError as error:
        raise (
            GameDeniedError("already_started") if error.code == "no_seat_to_take" else error
        ) from None
    await answer(interaction, words("game-seat-taken-back"))


@on_button("game", "start", posts=True)
async def start(interaction: Interaction, table: int) -> None:
    await interaction.client.games.lobby.start(table, person_of(interaction))
    await show_lobby(interaction, table)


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

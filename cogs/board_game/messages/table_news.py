"""Sends what a game owes about its table: its card and lobby, invitations, calls to the host."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from discord import ButtonStyle
from discord.utils import format_dt

from cogs.board_game.game_commands.lobby import refresh_lobby
from cogs.board_game.game_commands.summary import terms_line
from cogs.board_game.game_name import game_title
from cogs.board_game.messages.table_card import table_card
from cogs.common.base_bot import Bot
from cogs.common.guard import DISCORD_ERRORS, describe_failure
from cogs.common.replies import Control, Reply, edit
from cogs.controls import Address, button
from cogs.courier.delivery import Delivery
from cogs.courier.failures import Failure, failure_of
from cogs.courier.quiet_pings import asleep_until, awake_among
from cogs.courier.rejected_words import despite_automod
from data.store.errors import DeniedError, StorageError
from data.store.table import OPEN
from render.words import words_for
from services.board_game.snapshots import GameInfo
from services.board_game.table_news import (
    CARD_KEY,
    TableNews,
    decode_news,
    guests_awaited,
    is_complete,
)

log = logging.getLogger(__name__)


async def present_table_news(bot: Bot, delivery: Delivery) -> None:
    """For messages owed under `CARD_KEY` or `NEWS_KEY`. What is no longer true is not sent."""
    try:
        game = await bot.games.info(delivery.owed.table_id)
    except StorageError:
        raise
    except DeniedError:
        return
    if delivery.owed.key == CARD_KEY:
        await _update_card(bot, delivery, game)
        return
    news = decode_news(delivery.owed.payload)
    if news.code == "gathered":
        await _gathered(bot, delivery, game)
    elif game.status != "lobby":
        return
    elif news.code == "lobby":
        await refresh_lobby(bot, game.id, nonce=delivery.owed.nonce)
    elif news.code == "invited":
        guests = [user for user in news.people if user in guests_awaited(game)]
        await _call(delivery, news, guests, partial(_invitation, game))
    elif news.code == "closing":
        await _call(delivery, news, [game.host_id], partial(_closing, game))
    elif is_complete(game):
        await _call(delivery, news, [game.host_id], partial(_full, game))


async def _call(
    delivery: Delivery, news: TableNews, people: list[int], message: Callable[[str], Reply]
) -> None:
    """`message` is given the mentions. Whoever is in their quiet hours gets it afterwards."""
    asleep = await asleep_until(delivery.bot, people)
    if awake := [user for user in people if user not in asleep]:
        reply = message(" ".join(f"<@{user}>" for user in awake))
        await delivery.post(replace(reply, pings=awake))
    if asleep:
        await delivery.bot.games.lobby.hold_news(delivery.owed.table_id, news.code, asleep)


async def _update_card(bot: Bot, delivery: Delivery, game: GameInfo) -> None:
    """The game goes on without its card: trouble in the parent channel never pauses it."""
    view = None
    with suppress(DeniedError):
        view = (await bot.games.play.public(game.id)).view
    setup = game.setup
    channel = bot.get_partial_messageable(
        game.channel_id if setup.in_forum else setup.parent_id or 0
    )
    change, link = (
        partial(edit, channel.get_partial_message(game.channel_id)),
        f"<#{game.channel_id}>",
    )
    try:
        await despite_automod(change, table_card(game, view), game.language, link)
    except DISCORD_ERRORS as error:
        # A game that is over has no later update to catch up with, and nothing to hold up.
        last = game.status not in OPEN
        if failure_of(error) is Failure.PASSING and (last or not delivery.owed.attempts):
            raise
        log.info("Game %d: its card is not updated (%s)", game.id, describe_failure(error))


async def _gathered(bot: Bot, delivery: Delivery, game: GameInfo) -> None:
    """Whoever must pick a character is pinged by the next message, and not twice."""
    words = words_for(game.language)
    people = [seat.user_id for seat in game.seats if seat.user_id]
    text = words(
        "news-gathered",
        name=game_title(game),
        people=words.all_of(f"<@{user}>" for user in people),
        host=f"<@{game.host_id}>",
    )
    pings = await awake_among(bot, [user for user in people if not game.waits_on(user)])
    reply = Reply(f"{text}\n-# {terms_line(words, game)}", pings=pings)
    await delivery.post(replace(reply, silent=not pings))


def _invitation(game: GameInfo, people: str) -> Reply:
    words = words_for(game.language)
    text = words(
        "news-rematch" if game.setup.rematch_of else "news-invited",
        people=people,
        host=f"<@{game.host_id}>",
        name=game_title(game),
    )
    join = _button(game, "join", words("lobby-join"), ButtonStyle.primary)
    return Reply(text, rows=[[join, _button(game, "decline", words("news-decline"))]])


def _full(game: GameInfo, host: str) -> Reply:
    words = words_for(game.language)
    full = len(game.seats) >= game.setup.size
    text = words("news-full" if full else "news-all-came", host=host, name=game_title(game))
    return Reply(text, rows=[[_button(game, "start", words("lobby-start"), ButtonStyle.success)]])


def _closing(game: GameInfo, host: str) -> Reply:
    assert game.closes_at is not None
    words, when = words_for(game.language), format_dt(game.closes_at, "R")
    buttons = [
        _button(game, "start", words("lobby-start"), ButtonStyle.success),
        _button(game, "extend", words("news-keep-open")),
    ]
    return Reply(words("news-closing", host=host, name=game_title(game), when=when), rows=[buttons])


def _button(
    game: GameInfo, deed: str, label: str, style: ButtonStyle = ButtonStyle.secondary
) -> Control:
    return button(Address("game", deed, game.id), label, style)

"""Sends what a game owes about its table: its card and lobby, invitations, calls to the host."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cogs.board_game.game_commands.lobby import refresh_lobby
from cogs.board_game.game_commands.summary import terms_line
from cogs.board_game.messages.buttons import game_button
from cogs.board_game.messages.ending import replay_button
from cogs.common.replies import edit
from cogs.common.responding import DISCORD_ERRORS, describe_failure
from cogs.courier.delivery import Delivery
from cogs.courier.failures import Failure, failure_of
from cogs.courier.fallbacks import send_what_goes
from cogs.courier.notify import Readers, awake_among, notify
from data.store.errors import DeniedError, StorageError
from data.store.table import OPEN
from engine.core.views import PublicView
from render.message.controls import Address, Control, Style, button
from render.message.markup import timestamp
from render.message.reply import Reply
from render.words import Words, escape, safe_name, words_for
from render.words.core.game_name import game_name, game_title
from render.words.overview.who_played import final_names
from services.board_game.posts.table_news import CARD_KEY, decode_news, guests_awaited, is_complete
from services.board_game.table.snapshots import GameInfo

log = logging.getLogger(__name__)


async def present_table_news(delivery: Delivery) -> None:
    """For messages owed under `CARD_KEY` or `NEWS_KEY`. What is no longer true is not sent."""
    try:
        game = await delivery.bot.games.info(delivery.owed.table_id)
    except StorageError:
        raise
    except DeniedError:
        return
    if delivery.owed.key == CARD_KEY:
        await _update_card(delivery, game)
        return
    news = decode_news(delivery.owed.payload)
    if news.code == "gathered":
        await _gathered(delivery, game)
    elif game.status != "lobby":
        return
    elif news.code == "lobby":
        await refresh_lobby(delivery.bot, game.id, nonce=delivery.owed.nonce)
    elif news.code == "invited":
        guests = [user for user in news.people if user in guests_awaited(game)]
        await notify(delivery, guests, partial(_invitation, game), in_channel=True)
    elif news.code == "closing":
        await notify(delivery, [game.host_id], partial(_closing, game), in_channel=True)
    elif is_complete(game):
        await notify(delivery, [game.host_id], partial(_full, game), in_channel=True)


async def _update_card(delivery: Delivery, game: GameInfo) -> None:
    """The game goes on without its card: trouble in the parent channel never pauses it."""
    view = None
    with suppress(DeniedError):
        view = (await delivery.bot.games.play.public(game.id)).view
    setup = game.setup
    channel = delivery.bot.get_partial_messageable(
        game.channel_id if setup.in_forum else setup.parent_id or 0
    )
    change = partial(edit, channel.get_partial_message(game.channel_id))
    link = f"<#{game.channel_id}>"
    try:
        await send_what_goes(delivery.bot, game, change, _card(game, view), link=link)
    except DISCORD_ERRORS as error:
        # A game that is over has no later update to catch up with, and nothing to hold up.
        last = game.status not in OPEN
        if failure_of(error) is Failure.PASSING and (last or not delivery.owed.attempts):
            raise
        log.info("Game %d: its card is not updated (%s)", game.id, describe_failure(error))


async def _gathered(delivery: Delivery, game: GameInfo) -> None:
    """Whoever must pick a character is pinged by the next message, and not twice."""
    words = words_for(game.language)
    people = [seat.user_id for seat in game.seats if seat.user_id]
    text = words(
        "news-gathered",
        name=game_title(game),
        people=words.all_of(f"<@{user}>" for user in people),
        host=f"<@{game.host_id}>",
    )
    pings = await awake_among(delivery.bot, [user for user in people if not game.waits_on(user)])
    reply = Reply(f"{text}\n-# {terms_line(words, game)}", pings=pings)
    await delivery.post(replace(reply, silent=not pings))


def _invitation(game: GameInfo, guests: Readers) -> Reply:
    words = guests.words
    text = words(
        "news-rematch" if game.setup.rematch_of else "news-invited",
        people=guests.who,
        host=f"<@{game.host_id}>",
        name=game_title(game),
    )
    join = game_button(game.id, "join", words("lobby-join"), Style.primary)
    return Reply(text, rows=[[join, game_button(game.id, "decline", words("news-decline"))]])


def _full(game: GameInfo, host: Readers) -> Reply:
    words = host.words
    full = len(game.seats) >= game.setup.size
    text = words("news-full" if full else "news-all-came", host=host.who, name=game_title(game))
    return Reply(text, rows=[[game_button(game.id, "start", words("lobby-start"), Style.success)]])


def _closing(game: GameInfo, host: Readers) -> Reply:
    assert game.closes_at is not None
    words, when = host.words, timestamp(game.closes_at, "R")
    buttons = [
        game_button(game.id, "start", words("lobby-start"), Style.success),
        game_button(game.id, "extend", words("news-keep-open")),
    ]
    return Reply(
        words("news-closing", host=host.who, name=game_title(game), when=when), rows=[buttons]
    )


def _card(game: GameInfo, view: PublicView | None) -> Reply:
    """`view` is None before the game has begun, and if it cannot be read."""
    words = words_for(game.language)
    players = ", ".join(map(safe_name, game.names))
    buttons: list[Control] = []
    if game.status == "lobby":
        free = game.setup.size - len(game.seats)
        state = words("card-lobby", free=free, host=f"<@{game.host_id}>")
        join = Address("game", "join", game.id)
        buttons = [button(join, words("lobby-join"), Style.primary, disabled=not free)]
    elif view and view.scores:
        state, players = _result(words, game, view)
        buttons = [replay_button(words, game.id)]
    elif game.status == "running":
        state = words("card-running", round=view.round if view and view.turn else 0)
    else:
        state = words("card-paused" if game.status == "paused" else "card-ended")
    lines = [
        f"### 🤠 {escape(game_name(game))}",
        state if game.setup.in_forum else f"{state} <#{game.channel_id}>",
        players,
        f"-# {terms_line(words, game)}",
    ]
    return Reply("\n".join(filter(None, lines)), rows=[buttons])


def _result(words: Words, game: GameInfo, view: PublicView) -> tuple[str, str]:
    names = final_names(words, game)
    scores = [
        (safe_name(names[score.seat]) if score.seat >= 0 else words("man-in-black"), score)
        for score in view.scores or ()
    ]
    winners = [f"**{name}**" for name, score in scores if score.place == 1]
    return (
        words("card-finished", who=words.all_of(winners), count=len(winners)),
        ", ".join(words("card-score", name=name, lp=score.total) for name, score in scores),
    )

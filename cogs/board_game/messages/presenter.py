"""Sends a board game's queued reports, pings, reminders and notices to Discord."""

from msgspec.structs import replace

from cogs.board_game.listing import list_games
from cogs.board_game.messages.buttons import play_button
from cogs.board_game.messages.ending import ending
from cogs.board_game.messages.reminder_text import nudge_line
from cogs.board_game.messages.table_news import present_table_news
from cogs.board_game.messages.turn_message import follow_turn, post_final, post_result, post_turn
from cogs.board_game.panel.showing import keep_panels_in_reach
from cogs.common.access import notice_departure
from cogs.common.base_bot import Bot
from cogs.courier.courier import add_table_kind
from cogs.courier.delivery import Delivery
from cogs.courier.notify import Readers, notify, present_notice
from render.message.reply import Reply
from render.panel.income import income_buttons
from render.words import words_for
from render.words.core.game_name import game_title
from render.words.core.voice import Voice
from services.board_game.posts.messages import TURN_KEY, Nudge, PreparedPost, Progress, Report
from services.board_game.posts.table_news import CARD_KEY, NEWS_KEY
from services.board_game.table.snapshots import GameInfo
from services.runtime.notices import Notice


async def present(delivery: Delivery) -> None:
    if delivery.owed.key in (CARD_KEY, NEWS_KEY):
        await present_table_news(delivery)
        return
    match await delivery.bot.games.before_send.prepare(delivery.owed):
        case Notice() as notice:
            await present_notice(delivery, notice)
        case Progress() as progress:
            await follow_turn(delivery, progress)
        case PreparedPost(post=Nudge() as nudge, game=game):
            await _nudge(delivery, game, nudge)
        case PreparedPost(post=Report() as report) as letter:
            await _report(delivery, letter, report)


async def _report(delivery: Delivery, letter: PreparedPost, report: Report) -> None:
    game = letter.game
    calls = [
        call
        for call in report.calls
        if not (call.ping and await notice_departure(delivery.bot, game, call.user_id))
    ]
    report = replace(report, calls=calls)
    voice = Voice.at(words_for(game.language), letter.content, report.view, game.names)
    if report.kind == "final":
        history = await delivery.bot.games.history.events(game.id)
        await post_final(delivery, voice, game, report, history, await ending(delivery.bot, game))
    elif report.kind == "result":
        await post_result(delivery, voice, game, report)
    else:
        await post_turn(delivery, voice, game, report)
    if delivery.reached_channel:
        await keep_panels_in_reach(delivery.bot, game, report)


async def _nudge(delivery: Delivery, game: GameInfo, nudge: Nudge) -> None:
    user_id = nudge.call.user_id
    if await notice_departure(delivery.bot, game, user_id):
        return
    if await _repost_if_deleted(delivery, nudge, ping=not nudge.dm) and not nudge.dm:
        return
    table = await delivery.bot.games.play.public(game.id) if nudge.call.income else None

    def write(reader: Readers) -> Reply:
        words = reader.words
        text = nudge_line(words, nudge, game_title(game))
        rows = [[play_button(game.id, words.language)]]
        if table and reader.by_dm:
            voice = Voice.at(words, table.content, table.view, game.names)
            rows.append(income_buttons(game.id, voice, table.view))
        elif nudge.reminder == 1 and not nudge.dm:
            text += f"\n-# {words('courier-reminders-hint')}"
        if nudge.reminder and nudge.call.deadline and game.seats[nudge.call.seat].rated:
            text += f"\n-# {words('absence-warning')}"
        return Reply(text, rows=rows)

    await notify(delivery, [user_id], write, at_once=True)


async def _repost_if_deleted(delivery: Delivery, nudge: Nudge, *, ping: bool) -> bool:
    """Whether it was posted again. Discord does not tell this bot of deletions, so it asks."""
    table_id, outbox = delivery.owed.table_id, delivery.bot.store.outbox
    message_id = await outbox.message_id(table_id, TURN_KEY) if nudge.reminder else None
    if message_id is None or not await delivery.is_deleted(message_id):
        return False
    now = await delivery.bot.games.play.public(table_id)
    game, calls = now.game, [replace(nudge.call, ping=ping)]
    report = Report(kind="turn" if game.turn else "draft", view=now.view, events=[], calls=calls)
    voice = Voice.at(words_for(game.language), now.content, now.view, game.names)
    await post_turn(delivery, voice, game, report)
    await outbox.remember(table_id, TURN_KEY, delivery.message_id or message_id)
    return True


async def setup(bot: Bot) -> None:
    add_table_kind(bot, bot.games, present, list_games)

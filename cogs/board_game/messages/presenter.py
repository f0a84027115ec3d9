"""Sends a board game's queued reports, pings, reminders and notices to Discord."""

from msgspec.structs import replace

from cogs.board_game.game_name import game_title
from cogs.board_game.listing import list_games
from cogs.board_game.messages.buttons import play_button
from cogs.board_game.messages.deleted_turn_message import repost_if_deleted
from cogs.board_game.messages.ending import ending
from cogs.board_game.messages.reminder_text import nudge_line
from cogs.board_game.messages.table_news import present_table_news
from cogs.board_game.messages.turn_message import post_final, post_result, post_turn
from cogs.board_game.panel.income import income_buttons
from cogs.common.base_bot import Bot
from cogs.common.people import notice_departure
from cogs.common.replies import Reply
from cogs.courier.delivery import Delivery
from render.words import Family, safe_name, words_for
from render.words.prompts import topic
from render.words.voice import Voice
from services.board_game.messages import LOBBY_KEY, Notice, NoticeCode, Nudge, PreparedPost, Report
from services.board_game.snapshots import GameInfo
from services.board_game.table_news import CARD_KEY, NEWS_KEY

NOTICE = Family("courier-notice-{}", NoticeCode)

#: Pressing Play is what undoes these.
_WITH_PLAY: tuple[NoticeCode, ...] = ("away", "paused_away", "rules_changed")


class BoardGamePresenter:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    async def present(self, delivery: Delivery) -> None:
        if delivery.owed.key in (CARD_KEY, NEWS_KEY):
            await present_table_news(self._bot, delivery)
            return
        match await self._bot.games.before_send.prepare(delivery.owed):
            case Notice() as notice:
                await self._announce(delivery, notice)
            case PreparedPost(post=Nudge() as nudge, game=game):
                await self._nudge(delivery, game, nudge)
            case PreparedPost(post=Report() as report) as letter:
                await self._report(delivery, letter, report)

    async def _report(self, delivery: Delivery, letter: PreparedPost, report: Report) -> None:
        game = letter.game
        calls = [
            call
            for call in report.calls
            if not (call.ping and await notice_departure(self._bot, game, call.user_id))
        ]
        report = replace(report, calls=calls)
        voice = Voice.at(words_for(game.language), letter.content, report.view, game.names)
        if report.kind == "final":
            history = await self._bot.games.history.events(game.id)
            await post_final(delivery, voice, report, history, await ending(self._bot, game))
        elif report.kind == "result":
            await post_result(delivery, voice, game, report)
        else:
            await post_turn(delivery, voice, game, report)

    async def _nudge(self, delivery: Delivery, game: GameInfo, nudge: Nudge) -> None:
        user_id = nudge.call.user_id
        if await notice_departure(self._bot, game, user_id):
            return
        whispered = nudge.dm and await self._whisper(delivery, game, nudge)
        if await repost_if_deleted(delivery, nudge, ping=not whispered) or whispered:
            return
        words = words_for(game.language)
        text = nudge_line(words, nudge, game_title(game))
        if nudge.dm:
            text += f"\n-# {words('courier-dm-failed')}"
        elif nudge.reminder == 1:
            text += f"\n-# {words('courier-reminders-hint')}"
        button = play_button(game.id, words.language)
        await delivery.post(Reply(text, rows=[[button]], pings=[user_id]))

    async def _whisper(self, delivery: Delivery, game: GameInfo, nudge: Nudge) -> bool:
        user_id = nudge.call.user_id
        preferred = await self._bot.store.preferences(user_id)
        words = words_for(preferred.language or preferred.dm_language or game.language)
        guild = self._bot.get_guild(game.guild_id)
        where = words(
            "courier-dm-game",
            channel=f"<#{game.channel_id}>",
            server=safe_name(guild.name if guild else "", limit=60),
        )
        text = f"{nudge_line(words, nudge, game_title(game))}\n{where}"
        rows = [[play_button(game.id, words.language)]]
        if nudge.call.income:
            table = await self._bot.games.play.public(game.id)
            voice = Voice.at(words, table.content, table.view, game.names)
            rows.append(income_buttons(game.id, voice, table.view))
        return await delivery.whisper(user_id, Reply(text, rows=rows, pings=[user_id]))

    async def _announce(self, delivery: Delivery, notice: Notice) -> None:
        words, table_id = words_for(delivery.owed.language), delivery.owed.table_id
        text = words(
            NOTICE(notice.code),
            name=f"**{safe_name(notice.name)}**",
            other=f"**{safe_name(notice.other)}**",
            topic=topic(words, notice.topic),
        )
        buttons = [play_button(table_id, words.language)] if notice.code in _WITH_PLAY else []
        reply = Reply(text, rows=[buttons], silent=True)
        if notice.code == "lobby_expired":
            lobby = await self._bot.store.outbox.message_id(table_id, LOBBY_KEY)
            if await delivery.amend(reply, message_id=lobby):
                return
        await delivery.post(reply)


async def setup(bot: Bot) -> None:
    bot.add_table_kind("game", bot.games, BoardGamePresenter(bot).present, list_games)

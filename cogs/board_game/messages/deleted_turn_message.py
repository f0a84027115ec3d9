"""A turn message that somebody has deleted comes back in place of the next reminder."""

from msgspec.structs import replace

from cogs.board_game.messages.turn_message import post_turn
from cogs.courier.delivery import Delivery
from render.words import words_for
from render.words.voice import Voice
from services.board_game.messages import TURN_KEY, Nudge, Report


async def repost_if_deleted(delivery: Delivery, nudge: Nudge, *, ping: bool) -> bool:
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

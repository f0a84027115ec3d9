"""Who may be pinged now, for pings that have no deadline behind them."""

from collections.abc import Sequence
from datetime import datetime

from cogs.common.base_bot import Bot
from data.store import preferences
from services.board_game.quiet_hours import Day


async def asleep_until(bot: Bot, user_ids: Sequence[int]) -> dict[int, datetime]:
    """Those who are in their quiet hours, and when these end."""
    chosen = await bot.store.database.read(lambda db: preferences.load(db, user_ids))
    now = bot.store.now()
    waking = {user: Day.of(theirs).awake_from(now) for user, theirs in chosen.items()}
    return {user: at for user, at in waking.items() if at > now}


async def awake_among(bot: Bot, user_ids: Sequence[int]) -> list[int]:
    asleep = await asleep_until(bot, user_ids)
    return [user for user in user_ids if user not in asleep]

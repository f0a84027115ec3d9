"""Pings that have no deadline behind them, and so never break into quiet hours."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cogs.common.base_bot import Bot
from cogs.common.replies import Reply
from cogs.courier.delivery import Delivery
from data.store import preferences
from services.board_game.quiet_hours import Day


async def awake_among(bot: Bot, user_ids: Sequence[int]) -> list[int]:
    chosen = await bot.store.database.read(lambda db: preferences.load(db, user_ids))
    now = bot.store.now()
    return [u for u in user_ids if u not in chosen or Day.of(chosen[u]).awake_from(now) == now]


async def ping(
    delivery: Delivery, user_ids: Sequence[int], message: Callable[[str], Reply]
) -> None:
    """`message` is given the mentions. Sleepers get a silent copy, which waits for them unread."""
    awake = await awake_among(delivery.bot, user_ids)
    asleep = [user for user in user_ids if user not in awake]
    for part, people in (("", awake), ("asleep", asleep)):
        if people:
            reply = message(" ".join(f"<@{user}>" for user in people))
            await delivery.post(replace(reply, pings=people, silent=people is asleep), part=part)

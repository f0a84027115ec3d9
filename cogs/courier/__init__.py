"""Sends the messages queued in the outbox: turn messages, reminders and Faro rounds."""

from cogs.common.base_bot import Bot
from cogs.courier.channel_watch import ChannelWatch
from cogs.courier.courier import Courier


async def setup(bot: Bot) -> None:
    watch = ChannelWatch(bot)
    await bot.add_cog(watch)
    await bot.add_cog(Courier(bot, watch))

"""Faro night in Discord: `/faro-night`, its buttons, and the messages that a night owes."""

from cogs.common.base_bot import Bot
from cogs.faro_night import booking_forms  # noqa: F401 (for its routes)
from cogs.faro_night.cog import FaroNight
from cogs.faro_night.handlers import add_routes


async def setup(bot: Bot) -> None:
    await bot.add_cog(FaroNight(bot))
    add_routes()

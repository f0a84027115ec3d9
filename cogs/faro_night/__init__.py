"""Faro night in Discord: `/faro-night`, its buttons, and the messages that a night owes."""

from cogs.common.services import Bot
from cogs.faro_night.cog import FaroNight
from cogs.faro_night.presses import Presses


async def setup(bot: Bot) -> None:
    await bot.add_cog(FaroNight(bot))
    bot.add_dynamic_items(Presses)

"""Everything that the bot says unprompted. It is stored first, as a message owed."""

from cogs.common.services import Bot
from cogs.courier.courier import Courier
from cogs.courier.lookout import Lookout


async def setup(bot: Bot) -> None:
    lookout = Lookout(bot)
    await bot.add_cog(lookout)
    await bot.add_cog(Courier(bot, lookout))

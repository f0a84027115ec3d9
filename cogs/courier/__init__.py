"""Everything that the bot says unprompted. It is stored first, as a message owed."""

from cogs.common.services import Bot
from cogs.courier.courier import Courier


async def setup(bot: Bot) -> None:
    await bot.add_cog(Courier(bot))

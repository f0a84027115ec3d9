"""Commands about a whole server and a person's games across it."""

from cogs.common.base_bot import Bot
from cogs.server.my_games import Games
from cogs.server.stats import StatsCog


async def setup(bot: Bot) -> None:
    await bot.add_cog(Games())
    await bot.add_cog(StatsCog())

"""What a person sets for themselves, and what is kept about them."""

from cogs.common.services import Bot
from cogs.preferences.games import Games
from cogs.preferences.privacy import Erase, Privacy
from cogs.preferences.reminders import Reminders
from cogs.preferences.settings import Settings


async def setup(bot: Bot) -> None:
    for cog in (Games(), Privacy(), Reminders(), Settings()):
        await bot.add_cog(cog)
    bot.add_dynamic_items(Erase)

"""What a person sets for themselves, and what is kept about them."""

from cogs.common.base_bot import Bot
from cogs.preferences.privacy import Privacy
from cogs.preferences.reminders import Reminders
from cogs.preferences.settings import SettingsCog


async def setup(bot: Bot) -> None:
    for cog in (Privacy(), Reminders(), SettingsCog()):
        await bot.add_cog(cog)

"""Commands about a whole server, and about a person's games across it."""

from functools import partial

from cogs.common.base_bot import Bot
from cogs.courier.courier import add_table_kind
from cogs.server.leaderboard import LeaderboardCog
from cogs.server.queue import list_tickets
from cogs.server.queue_messages import QueuePresenter
from cogs.server.seasons import SeasonCog, present_season
from cogs.server.stats import StatsCog
from cogs.server.tables import TablesCog
from services.server.queue import Queue
from services.server.season_service import Seasons


async def setup(bot: Bot) -> None:
    add_table_kind(bot, Queue(bot.store), QueuePresenter(bot).present, list_tickets)
    add_table_kind(bot, Seasons(bot.store), partial(present_season, bot))
    for cog in (TablesCog(), StatsCog(), LeaderboardCog(), SeasonCog()):
        await bot.add_cog(cog)

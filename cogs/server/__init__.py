"""Commands about a whole server, and about a person's games across it."""

from functools import partial
from typing import Final

from cogs.common.base_bot import Bot
from cogs.common.refusals import explain
from cogs.server.leaderboard import LeaderboardCog
from cogs.server.my_games import Games
from cogs.server.queue import list_tickets
from cogs.server.queue_messages import QueuePresenter
from cogs.server.seasons import SeasonCog, present_season
from cogs.server.stats import StatsCog
from cogs.server.tables import TablesCog
from render.words import Family, Words
from services.server.denials import ServerDenialCode, ServerDeniedError
from services.server.queue import Queue
from services.server.season_service import Seasons

_DENIAL: Final = Family("denied-{}", ServerDenialCode)


@explain.register
def _denial(error: ServerDeniedError, words: Words) -> str:
    return words(_DENIAL(error.code))


async def setup(bot: Bot) -> None:
    bot.add_table_kind(Queue.name, Queue(bot.store), QueuePresenter(bot).present, list_tickets)
    bot.add_table_kind(Seasons.name, Seasons(bot.store), partial(present_season, bot))
    for cog in (Games(), TablesCog(), StatsCog(), LeaderboardCog(), SeasonCog()):
        await bot.add_cog(cog)

"""Crowns a season's champions, and names them."""

from typing import Final, NamedTuple

from cogs.common.access import Access, access_of
from cogs.common.base_bot import Bot
from render.words import Words
from render.words.overview.rating_text import rating_summary
from services.server.season import RatingRow, Season
from services.server.titles import crown

_MOST_CHAMPIONS: Final = 12  # of those who are level


class Crowning(NamedTuple):
    lines: list[str]  # one for each game
    standings: list[RatingRow]
    legends: list[int]  # the champions of the board game
    gamblers: list[int]


async def crowning(bot: Bot, words: Words, guild_id: int, season: Season, here: int) -> Crowning:
    async def has_left(user_id: int) -> bool:
        return await access_of(bot, guild_id, user_id, here) is Access.LEFT

    def mentions(user_ids: list[int]) -> str:
        return words.all_of(f"<@{user}>" for user in user_ids)

    result = await crown(bot.store, guild_id, season, has_left)
    legends = result.champions["board_game"][:_MOST_CHAMPIONS]
    gamblers = result.champions["faro"][:_MOST_CHAMPIONS]
    lines = [words("season-no-champion"), words("season-no-faro-champion")]
    if legends:
        records = [rating_summary(words, r) for r in result.board_game if r.user_id in legends]
        lines[0] = words("season-champion", who=mentions(legends))
        lines[0] += f" ({records[0]})" if records else ""
        if any(row.place == 1 and row.user_id not in legends for row in result.board_game):
            lines[0] += "\n" + words("season-title-rule")
    if gamblers:
        points = next((row.points for row in result.faro if row.user_id in gamblers), 0)
        lines[1] = words("season-faro-champion", who=mentions(gamblers), points=points)
    return Crowning(lines, result.board_game, legends, gamblers)

"""`/faro-night leaderboard`: a public summary, and private pages for each month and season."""

from datetime import datetime
from typing import Final, NamedTuple

from discord.utils import utcnow

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.replies import redraw
from cogs.controls.router import Press, on_press
from data.store.queries import faro
from render.faro_night import standings
from render.message.controls import Address, Control, button, menu, option
from render.message.paging import batches, turn_to
from render.message.reply import Reply
from render.words import Words, escape
from render.words.core.game_name import season_name
from services.faro_night import leaderboard
from services.server.season import ALL_TIME
from services.server.season_list import all_seasons

_AREA: Final = "faroboard"
#: Of a menu's 25 options. One is for all time, and the others for months.
_MOST_SEASONS: Final = 10
_MOST_MONTHS: Final = 14


class Period(NamedTuple):
    key: str
    name: str  # plain text
    since: datetime | None = None
    until: datetime | None = None


async def summary(interaction: Interaction, words: Words, guild_id: int) -> Reply:
    me, month = interaction.user, leaderboard.month_of(utcnow())
    periods = await _periods(interaction, words, guild_id)
    season, read = periods[1], interaction.client.store.database.read
    this_season, this_month, ever = [
        await read(leaderboard.standings, guild_id, since, until)
        for since, until in ((season.since, season.until), (month, None), (None, None))
    ]
    top = standings.season_line(words, escape(season.name), this_season, me.id, me.display_name)
    text = standings.leaderboard(words, month, this_month, ever, me.id, top)
    return Reply(text, rows=[[_menu(words, "open", periods)]] if ever else [])


@on_press(_AREA, "open", opens=True)
@on_press(_AREA, "page")
@on_press(_AREA, "mine")
async def _show_page(interaction: Interaction, press: Press) -> None:
    """A period that has just been picked opens at the top. Page 0 is the reader's own."""
    words, me, guild_id = words_of(interaction), interaction.user.id, interaction.guild_id or 0
    key = press.values[0] if press.values else press.question
    periods = await _periods(interaction, words, guild_id)
    period = next((each for each in periods if each.key == key), periods[0])
    read = interaction.client.store.database.read
    rows = await read(leaderboard.standings, guild_id, period.since, period.until)
    pages = batches(rows, standings.PAGE) or [[]]
    own = next((n // standings.PAGE + 1 for n, row in enumerate(rows) if row.user_id == me), 0)
    wanted = int(press.detail) if press.detail.isdecimal() else 1
    address = Address(_AREA, "page", question=period.key)
    _, page, turn = turn_to(words, address, pages, wanted or own)
    if own not in (0, page):
        to_mine = Address(_AREA, "mine", question=period.key, detail="0")
        turn.append(button(to_mine, words("faro-night-button-my-place")))
    text = standings.leaderboard_page(words, escape(period.name), rows, page, me)
    await redraw(interaction, Reply(text, rows=[turn, [_menu(words, "page", periods, period.key)]]))


async def _periods(interaction: Interaction, words: Words, guild_id: int) -> list[Period]:
    """All time, then the seasons with the current one first, then the months."""
    now = utcnow()
    seasons, played = await interaction.client.store.database.read(
        lambda db: (all_seasons(db, guild_id, now)[:_MOST_SEASONS], faro.months(db, guild_id))
    )
    months = dict.fromkeys([leaderboard.month_of(now), *played])
    return [
        Period(ALL_TIME, words("faro-night-all-time")),
        *(Period(each.key, season_name(words, each), each.began, each.ends) for each in seasons),
        *(
            Period(f"{at:%Y-%m}", standings.month_name(words, at), at, leaderboard.month_after(at))
            for at in list(months)[:_MOST_MONTHS]
        ),
    ]


def _menu(words: Words, deed: str, periods: list[Period], chosen: str = "") -> Control:
    options = [option(each.key, each.name, chosen=each.key == chosen) for each in periods]
    return menu(Address(_AREA, deed), words("faro-night-pick-period"), options)

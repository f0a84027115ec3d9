"""`/faro-night leaderboard`: a public summary, and private pages for each month and season."""

import sqlite3
from datetime import datetime
from typing import Final, NamedTuple

from discord.utils import utcnow

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.replies import Control, Reply, redraw
from cogs.controls import Address, Press, button, menu, on_press, option
from cogs.controls.paging import page_buttons
from render.faro_night import standings
from render.words import Words, escape
from render.words.table_names import season_name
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
    now = utcnow()

    def read(db: sqlite3.Connection) -> Reply:
        periods = _periods(db, words, guild_id, now)
        season = periods[1]
        this_season = leaderboard.standings(db, guild_id, season.since, season.until)
        this_month, ever = (leaderboard.standings(db, guild_id, since) for since in (month, None))
        top = standings.season_line(words, escape(season.name), this_season, me.id, me.display_name)
        text = standings.leaderboard(words, month, this_month, ever, me.id, top)
        return Reply(text, rows=[[_menu(words, "open", periods)]] if ever else [])

    return await interaction.client.store.database.read(read)


async def _show_page(interaction: Interaction, press: Press) -> None:
    """A period that has just been picked opens at the top. Page 0 is the reader's own."""
    words, now, me = words_of(interaction), utcnow(), interaction.user.id
    key = press.values[0] if press.values else press.question
    guild_id = interaction.guild_id or 0

    def read(db: sqlite3.Connection) -> Reply:
        periods = _periods(db, words, guild_id, now)
        period = next((each for each in periods if each.key == key), periods[0])
        rows = leaderboard.standings(db, guild_id, period.since, period.until)
        pages = max(1, -(-len(rows) // standings.PAGE))
        own = next((n // standings.PAGE + 1 for n, row in enumerate(rows) if row.user_id == me), 0)
        wanted = int(press.detail) if press.detail.isdecimal() else 1
        page = max(1, min(wanted or own, pages))
        turn = page_buttons(words, Address(_AREA, "page", question=period.key), page, pages)
        if own not in (0, page):
            to_mine = Address(_AREA, "mine", question=period.key, detail="0")
            turn.append(button(to_mine, words("faro-night-button-my-place")))
        text = standings.leaderboard_page(words, escape(period.name), rows, page, me)
        return Reply(text, rows=[turn, [_menu(words, "page", periods, period.key)]])

    await redraw(interaction, await interaction.client.store.database.read(read))


def _periods(db: sqlite3.Connection, words: Words, guild_id: int, now: datetime) -> list[Period]:
    """All time, then the seasons with the current one first, then the months."""
    seasons = all_seasons(db, guild_id, now)[:_MOST_SEASONS]
    months = dict.fromkeys([leaderboard.month_of(now), *leaderboard.months(db, guild_id)])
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


def add_routes() -> None:
    on_press(_AREA, "open", opens=True)(_show_page)
    on_press(_AREA, "page")(_show_page)
    on_press(_AREA, "mine")(_show_page)

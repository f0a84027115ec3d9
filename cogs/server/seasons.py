"""`/season`: starting and ending a server's season, and the messages that open and close it."""

import asyncio
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import partial
from typing import Final

from discord import app_commands
from discord.ext import commands

from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import group, slash
from cogs.common.drawing import draw
from cogs.common.language import server_language, words_of
from cogs.common.permissions import on_whole_server
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer, redraw
from cogs.controls.router import Press, on_press
from cogs.courier.delivery import Delivery
from cogs.courier.notify import awake_among
from cogs.courier.opening import confirm_posted
from cogs.parsing.booking_times import read_day
from cogs.parsing.readings import TypedTimeError
from cogs.server.champions import crowning
from cogs.server.leaderboard import ROWS_A_PAGE
from data.store.preferences import zone_named
from render.message.controls import Address, Style, button
from render.message.markup import timestamp
from render.message.reply import Reply
from render.pictures.leaderboard import leaderboard_picture
from render.words import Family, Words, escape, plain_name, words_for
from render.words.core.game_name import season_name
from render.words.overview.rating_text import rating_lines
from services.server.denials import ServerDeniedError
from services.server.season import Season
from services.server.season_service import BEGUN, Seasons

_LONGEST_NAME: Final = 60
_LONGEST_SEASON: Final = timedelta(days=731)
_BAD_DAY: Final = Family("season-day-{}", ("unreadable", "ambiguous", "wrong_weekday"))


class SeasonCog(commands.Cog):
    season = group("command-season")

    @slash("command-season-start", parent=season, posts=True)
    async def start(
        self,
        interaction: Interaction,
        name: app_commands.Range[str, 1, _LONGEST_NAME],
        last_day: str = "",
    ) -> None:
        _check_organiser(interaction)
        words, name = words_of(interaction), plain_name(name, "", _LONGEST_NAME)
        if not name:
            raise DeclinedError(words("season-needs-name"))
        seasons = Seasons(interaction.client.store)
        season = await seasons.start(
            interaction.guild_id or 0,
            interaction.channel_id or 0,
            await server_language(interaction),
            name,
            await _end_of(interaction, last_day) if last_day.strip() else None,
        )
        try:
            await confirm_posted(interaction, int(season.key))
        except DeclinedError:
            await seasons.forget_if_discarded(season)
            raise
        await answer(interaction, f"{words('season-you-started')} {_until(words, season)}")

    @slash("command-season-end", parent=season, posts=True)
    async def end(self, interaction: Interaction) -> None:
        _check_organiser(interaction)
        season = await Seasons(interaction.client.store).current(interaction.guild_id or 0)
        if not season.name:
            raise ServerDeniedError("no_season")
        words = words_of(interaction)
        buttons = [
            button(Address("season", "end", int(season.key)), words("season-end"), Style.danger),
            button(Address("game", "keep"), words("game-end-no")),
        ]
        question = words("season-end-sure", name=escape(season_name(words, season)))
        await answer(interaction, Reply(question, rows=[buttons]))


@on_press("season", "end", posts=True)
async def _end(interaction: Interaction, press: Press) -> None:
    _check_organiser(interaction)
    seasons = Seasons(interaction.client.store)
    await seasons.end(interaction.guild_id or 0, press.table, interaction.channel_id or 0)
    await redraw(interaction, words_of(interaction)("season-you-ended"))


async def present_season(bot: Bot, delivery: Delivery) -> None:
    owed, words = delivery.owed, words_for(delivery.owed.language)
    season = await Seasons(bot.store).find(owed.guild_id, owed.table_id)
    if season is None:
        return
    title = season_name(words, season)
    standings = Address("leaderboard", "open", question=season.key)
    rows = [[button(standings, words("season-leaderboard"))]]
    if owed.payload == BEGUN:
        text = words("season-begun", name=escape(title), until=_until(words, season))
        await delivery.post(Reply(text, rows=rows))
        return
    lines, best, legends, gamblers = await crowning(
        bot, words, owed.guild_id, season, owed.channel_id
    )
    text = "\n".join([words("season-over", name=escape(title)), *lines])
    reply = Reply(text, rows=rows, pings=await awake_among(bot, [*{*legends, *gamblers}]))
    plain = replace(reply, text="\n".join([text, *rating_lines(words, best[:ROWS_A_PAGE])]))
    job = partial(leaderboard_picture, words, title, best[:ROWS_A_PAGE], None, legends)
    picture = await draw(job) if best and delivery.may_upload else None
    await delivery.post(replace(reply, picture=picture) if picture else plain, plain=plain)


def _until(words: Words, season: Season) -> str:
    if season.ends is None:
        return words("season-open-ended")
    return words("season-until", when=timestamp(season.ends - timedelta(minutes=1), "F"))


def _check_organiser(interaction: Interaction) -> None:
    may = on_whole_server(interaction)
    if not (may.manage_events or may.manage_channels):
        raise DeclinedError(words_of(interaction)("season-organisers-only"))


async def _end_of(interaction: Interaction, last_day: str) -> datetime:
    """Midnight after that day, in the organiser's time zone."""
    store = interaction.client.store
    zone = (await store.preferences(interaction.user.id)).time_zone
    try:
        day = await asyncio.to_thread(read_day, last_day, zone, store.now())
    except TypedTimeError as error:
        if error.trouble == "past":
            raise ServerDeniedError("last_day_passed") from None
        raise DeclinedError(words_of(interaction)(_BAD_DAY(error.trouble))) from None
    if day > store.now().date() + _LONGEST_SEASON:
        raise DeclinedError(words_of(interaction)("season-day-too-far"))
    return datetime.combine(day + timedelta(days=1), time(), zone_named(zone))

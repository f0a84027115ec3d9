"""The `/faro-night` commands."""

from contextlib import suppress
from functools import partial
from typing import Final

import discord
from discord import app_commands
from discord.ext import commands
from discord.utils import format_dt, utcnow

from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import choices, group, slash
from cogs.common.guard import suggesting
from cogs.common.language import server_language, words_of
from cogs.common.people import person_of
from cogs.common.refusals import DeclinedError, explain
from cogs.common.replies import Reply, announce, answer, channel_link
from cogs.controls import Style, button
from cogs.courier.first_post import confirm_posted
from cogs.faro_night import booking, leaderboard
from cogs.faro_night.addresses import faro_address
from cogs.faro_night.open_panels import OpenPanels
from cogs.faro_night.options import ROTATE, given_options, role_to_ping
from cogs.faro_night.presenter import bet_button, present
from cogs.faro_night.scheduling import LONGEST_TIME
from cogs.parsing.zones import zone_choices
from data.store.errors import DeniedError
from engine.faro_night import house
from engine.faro_night.house import HouseRuleError, NightOptions
from render.faro_night import formats, private_text
from render.faro_night.phrases import duration
from render.words import Words, words_for
from services.faro_night.booking_changes import Change
from services.faro_night.bookings import Bookings
from services.faro_night.saves import UnreadableError
from services.faro_night.service import FaroNights, Venue

Rounds = app_commands.Range[int, 1, house.MAX_ROUNDS]
Seconds = app_commands.Range[int, house.MIN_SECONDS, house.MAX_SECONDS]
Typed = app_commands.Range[str, 1, LONGEST_TIME]
Regulars = app_commands.Range[int, 0, len(house.HABITS)]
Roles = app_commands.Range[str, 1, 400]

_USUAL: Final = NightOptions()
_USUAL_SECONDS: Final = (20, 30, 45, 60, 120, 300, 3600, 6 * 3600, 12 * 3600, house.MAX_SECONDS)
_TABLES: Final = {"ante_up": "faro-night-choice-ante_up", "classic": "faro-night-choice-classic"}
_FORMATS: Final[dict[str, str]] = {each: formats.CHOICE(each) for each in house.FORMATS}


class FaroNight(commands.Cog):
    night = group("command-faro-night")

    def __init__(self, bot: Bot) -> None:
        self.nights = FaroNights(bot.store, bot.new_seed)
        self.schedules = Bookings(bot.store, self.nights)
        self.panels = OpenPanels()
        bot.add_table_kind("faro-night", self.nights, partial(present, self.panels), _list_nights)
        bot.add_table_kind(
            "faro-schedule", self.schedules, partial(present, self.panels), self._list_bookings
        )

    @slash("command-faro-night-start", parent=night, posts=True)
    @app_commands.choices(table=choices(_TABLES), format=choices(_FORMATS))
    async def start(
        self,
        interaction: Interaction,
        table: str = _USUAL.table,
        rounds: Rounds = _USUAL.rounds,
        seconds: Seconds = _USUAL.seconds,
        format: str | None = None,  # noqa: A002
        regulars: Regulars = _USUAL.regulars,
        posses: Roles | None = None,
    ) -> None:
        words, venue = words_of(interaction), await _venue(interaction)
        given = given_options(
            interaction,
            posses,
            table=table,
            rounds=rounds,
            seconds=seconds,
            format=format,
            regulars=regulars,
        )
        in_thread = getattr(interaction.channel, "parent_id", None) is not None
        try:
            night_id = await self.nights.start(
                venue, interaction.user.id, NightOptions(**given), in_thread=in_thread
            )
        except DeniedError as error:
            running = await self.nights.open_in(venue.channel_id)
            if error.code != "channel_taken" or running is None:
                raise
            night_id, said = running.id, words("faro-night-already-running")
        else:
            await confirm_posted(interaction, night_id)
            said = words("faro-night-started")
        await answer(interaction, Reply(said, rows=[[bet_button(words, night_id, in_place=True)]]))
        await self.panels.take_over(night_id, 1, interaction, "")

    @slash("command-faro-night-schedule", parent=night, posts=True)
    @app_commands.choices(
        table=choices(_TABLES),
        format=choices(_FORMATS | {ROTATE: "faro-night-format-about-rotate"}),
    )
    async def schedule(
        self,
        interaction: Interaction,
        when: Typed | None = None,
        weekly: bool | None = None,
        timezone: Typed | None = None,
        table: str | None = None,
        rounds: Rounds | None = None,
        seconds: Seconds | None = None,
        format: str | None = None,  # noqa: A002
        regulars: Regulars | None = None,
        posses: Roles | None = None,
        role: discord.Role | None = None,
    ) -> None:
        given = given_options(
            interaction,
            posses,
            table=table,
            rounds=rounds,
            seconds=seconds,
            format=format,
            regulars=regulars,
        )
        change = Change(
            options=given,
            rotate=None if format is None else format == ROTATE,
            role_id=role_to_ping(interaction, role) if role else None,
        )
        venue = await _venue(interaction)
        reply = await booking.book(
            interaction, self.schedules, venue, change, when, timezone, weekly
        )
        await answer(interaction, reply)

    @slash("command-faro-night-end", parent=night)
    async def end(self, interaction: Interaction) -> None:
        words = words_of(interaction)
        table = await self.nights.open_in(interaction.channel_id or 0)
        if table is None:
            raise DeclinedError(words("faro-night-none-running"))
        await self.nights.check_host(table.id, person_of(interaction))
        confirm = button(
            faro_address(table.id, "end"), words("faro-night-button-end"), Style.danger
        )
        await answer(interaction, Reply(words("faro-night-ask-end"), rows=[[confirm]]))

    @slash("command-faro-night-leaderboard", parent=night, posts=True)
    async def leaderboard(self, interaction: Interaction) -> None:
        venue = await _venue(interaction)
        summary = await leaderboard.summary(interaction, words_for(venue.language), venue.guild_id)
        await announce(interaction, summary)

    @start.autocomplete("seconds")
    @schedule.autocomplete("seconds")
    @suggesting
    async def lengths(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
        """What was typed as seconds, minutes and hours, since few know a day as 86400."""
        number = int(typed) if (typed := str(typed)).isdecimal() and len(typed) < 7 else 0
        offered = [number * unit for unit in (1, 60, 3600)] if number else _USUAL_SECONDS
        return [
            app_commands.Choice(name=duration(words_of(interaction), seconds), value=seconds)
            for seconds in offered
            if house.MIN_SECONDS <= seconds <= house.MAX_SECONDS
        ]

    @schedule.autocomplete("timezone")
    @suggesting
    async def zones(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return zone_choices(typed, utcnow())

    async def _list_bookings(self, interaction: Interaction) -> list[str]:
        words, me, listed = words_of(interaction), interaction.user.id, []
        for table in await interaction.client.store.tables_of(me, "faro-schedule"):
            with suppress(UnreadableError):
                booked = self.schedules.booking(table)
                link, when = (
                    channel_link(table.guild_id, table.channel_id),
                    format_dt(booked.at, "F"),
                )
                coming = int(me in booked.guests)
                listed.append(words("faro-night-in-games", link=link, when=when, coming=coming))
        return listed


async def _list_nights(interaction: Interaction) -> list[str]:
    nights = await interaction.client.store.tables_of(interaction.user.id, "faro-night")
    links = (channel_link(night.guild_id, night.channel_id) for night in nights)
    return [words_of(interaction)("games-faro-night", link=link) for link in links]


async def _venue(interaction: Interaction) -> Venue:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise DeclinedError(words_of(interaction)("faro-night-none-running"))
    return Venue(interaction.guild_id, interaction.channel_id, await server_language(interaction))


@explain.register
def _house_rule(error: HouseRuleError, words: Words) -> str:
    return private_text.refusal(words, error)


@explain.register
def _unreadable(_: UnreadableError, words: Words) -> str:
    return words("faro-night-unreadable")

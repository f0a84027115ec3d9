"""The `/faro-night` commands."""

from contextlib import suppress
from functools import partial
from typing import Final

import discord
from discord import app_commands
from discord.ext import commands
from discord.utils import utcnow

from cogs.common.access import own_tables
from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import choices, group, slash
from cogs.common.guard import suggesting
from cogs.common.language import private_words, server_language, words_of
from cogs.common.permissions import person_of
from cogs.common.refusals import DeclinedError, explain
from cogs.common.replies import announce, answer
from cogs.courier.courier import add_table_kind
from cogs.courier.opening import confirm_posted, opening_table
from cogs.faro_night import leaderboard
from cogs.faro_night.addresses import faro_address
from cogs.faro_night.booking_replies import booked
from cogs.faro_night.open_panels import OpenPanels
from cogs.faro_night.options import ROTATE, given_options, role_to_ping
from cogs.faro_night.presenter import bet_button, present
from cogs.faro_night.scheduling import LONGEST_TIME, Request
from cogs.parsing.zones import zone_choices
from data.store.errors import DeniedError
from engine.faro_night import house
from render.faro_night import formats, private_text
from render.faro_night.phrases import duration
from render.message.controls import Style, button
from render.message.markup import channel_link, timestamp
from render.message.reply import Reply
from render.words import Words, words_for
from services.faro_night.booking_parts import Change
from services.faro_night.bookings import Bookings
from services.faro_night.saves import UnreadableError
from services.faro_night.service import FaroNights
from services.runtime.kinds import Venue

Rounds = app_commands.Range[int, 1, house.MAX_ROUNDS]
Seconds = app_commands.Range[int, house.MIN_SECONDS, house.MAX_SECONDS]
Typed = app_commands.Range[str, 1, LONGEST_TIME]
Regulars = app_commands.Range[int, 0, len(house.HABITS)]
Roles = app_commands.Range[str, 1, 400]

_USUAL: Final = house.NightOptions()
_USUAL_SECONDS: Final = (20, 30, 45, 60, 120, 300, 3600, 6 * 3600, 12 * 3600, house.MAX_SECONDS)
_TABLES: Final = {"ante_up": "faro-night-choice-ante_up", "classic": "faro-night-choice-classic"}
_FORMATS: Final[dict[str, str]] = {each: formats.CHOICE(each) for each in house.FORMATS}


class FaroNight(commands.Cog):
    night = group("command-faro-night")

    def __init__(self, bot: Bot) -> None:
        self.nights = FaroNights(bot.store, bot.new_seed)
        self.schedules = Bookings(bot.store, self.nights)
        self.panels = OpenPanels()
        add_table_kind(bot, self.nights, partial(present, self.panels), _list_nights)
        add_table_kind(bot, self.schedules, partial(present, self.panels), self._list_bookings)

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
            async with opening_table(interaction, "faro-night"):
                night_id = await self.nights.start(
                    venue, interaction.user.id, house.NightOptions(**given), in_thread=in_thread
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
            weeks=None if weekly is None else int(weekly),
            rotate=None if format is None else format == ROTATE,
            role_id=role_to_ping(interaction, role) if role else None,
        )
        venue = await _venue(interaction)
        if when or timezone or change != Change():
            reply = await Request(self.schedules, venue, change, when, timezone).run(interaction)
        else:
            reply = booked(
                interaction, self.schedules, await self.schedules.open_in(venue.channel_id)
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
        words = await private_words(interaction)
        number = int(typed) if (typed := str(typed)).isdecimal() and len(typed) < 7 else 0
        offered = [number * unit for unit in (1, 60, 3600)] if number else _USUAL_SECONDS
        return [
            app_commands.Choice(name=duration(words, seconds), value=seconds)
            for seconds in offered
            if house.MIN_SECONDS <= seconds <= house.MAX_SECONDS
        ]

    @schedule.autocomplete("timezone")
    @suggesting
    async def zones(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return zone_choices(typed, utcnow())

    async def _list_bookings(self, interaction: Interaction) -> list[str]:
        words, me, listed = words_of(interaction), interaction.user.id, []
        for table in await own_tables(interaction, "faro-schedule"):
            with suppress(UnreadableError):
                booking = self.schedules.booking(table)
                if me not in (table.host_id, *booking.guests, *booking.excused):
                    continue
                link = channel_link(table.guild_id, table.channel_id)
                when = timestamp(booking.at, "F")
                coming = int(me in booking.guests)
                listed.append(words("faro-night-in-games", link=link, when=when, coming=coming))
        return listed


async def _list_nights(interaction: Interaction) -> list[str]:
    nights = await own_tables(interaction, "faro-night")
    links = (channel_link(night.guild_id, night.channel_id) for night in nights)
    return [words_of(interaction)("games-faro-night", link=link) for link in links]


async def _venue(interaction: Interaction) -> Venue:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise DeclinedError(words_of(interaction)("faro-night-none-running"))
    return Venue(interaction.guild_id, interaction.channel_id, await server_language(interaction))


@explain.register
def _house_rule(error: house.HouseRuleError, words: Words) -> str:
    return private_text.refusal(words, error)


@explain.register
def _unreadable(_: UnreadableError, words: Words) -> str:
    return words("faro-night-unreadable")

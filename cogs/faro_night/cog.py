"""The `/faro-night` commands."""

from functools import partial
from typing import Final

from discord import app_commands
from discord.ext import commands
from discord.utils import utcnow

from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import choices, group, slash
from cogs.common.guard import suggesting
from cogs.common.language import server_language, words_of
from cogs.common.people import person_of
from cogs.common.refusals import DeclinedError, explain
from cogs.common.replies import Reply, announce, answer, channel_link
from cogs.controls import Style, button
from cogs.faro_night import booking
from cogs.faro_night.addresses import faro_address
from cogs.faro_night.open_panels import OpenPanels
from cogs.faro_night.presenter import bet_button, present
from cogs.parsing.zones import zone_choices
from data.store.errors import DeniedError
from engine.faro_night import house
from engine.faro_night.house import HouseRuleError, NightOptions
from render.faro_night import private_text, standings
from render.faro_night.phrases import duration
from render.words import Words, words_for
from services.faro_night import leaderboard
from services.faro_night.bookings import Bookings
from services.faro_night.saves import UnreadableError
from services.faro_night.service import FaroNights, Venue

Rounds = app_commands.Range[int, 1, house.MAX_ROUNDS]
Seconds = app_commands.Range[int, house.MIN_SECONDS, house.MAX_SECONDS]
Typed = app_commands.Range[str, 1, booking.LONGEST_TIME]

_USUAL: Final = NightOptions()
_USUAL_SECONDS: Final = (20, 30, 45, 60, 120, 300, 3600, 6 * 3600, 12 * 3600, house.MAX_SECONDS)
_TABLES: Final = {"ante_up": "faro-night-choice-ante_up", "classic": "faro-night-choice-classic"}


class FaroNight(commands.Cog):
    night = group("command-faro-night")

    def __init__(self, bot: Bot) -> None:
        self.nights = FaroNights(bot.store, bot.new_seed)
        self.schedules = Bookings(bot.store, self.nights)
        self.panels = OpenPanels()
        bot.add_table_kind("faro-night", self.nights, partial(present, self.panels), _list_nights)
        bot.add_table_kind("faro-schedule", self.schedules, partial(present, self.panels))

    @slash("command-faro-night-start", parent=night, posts=True)
    @app_commands.choices(table=choices(_TABLES))
    async def start(
        self,
        interaction: Interaction,
        table: str = _USUAL.table,
        rounds: Rounds = _USUAL.rounds,
        seconds: Seconds = _USUAL.seconds,
    ) -> None:
        words, venue = words_of(interaction), await _venue(interaction)
        options = _options(table, rounds, seconds)
        in_thread = getattr(interaction.channel, "parent_id", None) is not None
        try:
            await self.nights.start(venue, interaction.user.id, options, in_thread=in_thread)
        except DeniedError as error:
            running = await self.nights.open_in(venue.channel_id)
            if error.code != "channel_taken" or running is None:
                raise
            join = bet_button(words, running.id)
            await answer(interaction, Reply(words("faro-night-already-running"), rows=[[join]]))
        else:
            await answer(interaction, words("faro-night-started"))

    @slash("command-faro-night-schedule", parent=night, posts=True)
    @app_commands.choices(table=choices(_TABLES))
    async def schedule(
        self,
        interaction: Interaction,
        when: Typed | None = None,
        weekly: bool | None = None,
        timezone: Typed | None = None,
        table: str = _USUAL.table,
        rounds: Rounds = _USUAL.rounds,
        seconds: Seconds = _USUAL.seconds,
    ) -> None:
        venue, schedules = await _venue(interaction), self.schedules
        if when is not None:
            options = _options(table, rounds, seconds)
            reply = await booking.book(
                interaction, schedules, venue, options, when, timezone, weekly
            )
        elif booked := await schedules.open_in(venue.channel_id):
            reply = booking.booked(interaction, schedules, booked, "faro-night-booked")
        else:
            reply = Reply(words_of(interaction)("faro-night-none-booked"))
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
        venue, month = await _venue(interaction), leaderboard.month_of(utcnow())
        this_month, ever = await self.nights.regulars(venue.guild_id, month)
        words, me = words_for(venue.language), interaction.user.id
        await announce(interaction, standings.leaderboard(words, month, this_month, ever, me))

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


async def _list_nights(interaction: Interaction) -> list[str]:
    nights = await interaction.client.store.tables_of(interaction.user.id, "faro-night")
    links = (channel_link(night.guild_id, night.channel_id) for night in nights)
    return [words_of(interaction)("games-faro-night", link=link) for link in links]


async def _venue(interaction: Interaction) -> Venue:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise DeclinedError(words_of(interaction)("faro-night-none-running"))
    return Venue(interaction.guild_id, interaction.channel_id, await server_language(interaction))


def _options(table: str, rounds: int, seconds: int) -> NightOptions:
    kind: house.Table = "classic" if table == "classic" else "ante_up"
    return NightOptions(table=kind, rounds=rounds, seconds=seconds)


@explain.register
def _house_rule(error: HouseRuleError, words: Words) -> str:
    return private_text.refusal(words, error)


@explain.register
def _unreadable(_: UnreadableError, words: Words) -> str:
    return words("faro-night-unreadable")

"""`/reminders`: how often, where and when a person hears from the bot."""

import asyncio
from datetime import datetime, timedelta

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from cogs.common.base_bot import Interaction
from cogs.common.commands import choices, slash
from cogs.common.guard import suggesting
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer, post
from cogs.common.responding import DISCORD_ERRORS
from cogs.parsing.durations import means_off, parse_length, parse_quiet_hours
from cogs.parsing.readings import TypedTimeError
from cogs.parsing.until import read_until
from cogs.parsing.zones import parse_zone, suggest_zones, zone_choices
from data.locales import language_of
from data.store.errors import DeniedError
from data.store.preferences import MAX_REMINDER_HOURS, Preferences, QuietHours
from render.message.markup import timestamp
from render.words import Words
from services.board_game.clocks import holidays

Typed = app_commands.Range[str, 1, 100]


class Reminders(commands.Cog):
    @slash("command-reminders", in_dms=True)
    @app_commands.choices(where=choices({"channel": "reminders-channel", "dm": "reminders-dm"}))
    async def reminders(
        self,
        interaction: Interaction,
        every: Typed | None = None,
        timezone: Typed | None = None,
        quiet: Typed | None = None,
        where: str | None = None,
        snooze: Typed | None = None,
        plan: bool | None = None,
        away: Typed | None = None,
        stand_in: bool | None = None,
    ) -> None:
        bot, words, now = interaction.client, words_of(interaction), discord.utils.utcnow()
        wanted = before = await bot.store.preferences(interaction.user.id)
        if every is not None:
            wanted = replace(wanted, reminder_hours=_interval(every))
        if timezone is not None:
            wanted = replace(wanted, time_zone=_zone(words, timezone, now))
        if quiet is not None:
            wanted = replace(wanted, quiet=_quiet_hours(words, quiet))
        if where is not None:
            spoken = language_of(interaction.locale.value) if where == "dm" else ""
            wanted = replace(wanted, dm=where == "dm", dm_language=spoken)
        if snooze is not None:
            wanted = replace(wanted, snoozed_until=await _until(words, snooze, wanted, now))
        if plan is not None:
            wanted = replace(wanted, plan_pings=plan)
        if away is not None or stand_in is not None:
            wanted = await _holiday(words, wanted, away, stand_in, now)
        if wanted != before:
            await bot.games.people.set_preferences(interaction.user.id, wanted)
        lines = _summary(words, wanted, now, saved=wanted != before)
        if where == "dm" and not await _dms_arrive(interaction):
            lines.append(words("reminders-dms-closed"))
        await answer(interaction, "\n".join(lines))

    @reminders.autocomplete("timezone")
    @suggesting
    async def zones(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return zone_choices(typed, discord.utils.utcnow())


def _interval(typed: str) -> int:
    if means_off(typed):
        return 0
    hours, rest = divmod(parse_length(typed) or timedelta(), timedelta(hours=1))
    if rest or not hours:
        raise DeniedError("bad_interval", MAX_REMINDER_HOURS)
    return hours


def _zone(words: Words, typed: str, now: datetime) -> str:
    try:
        return parse_zone(typed, now)
    except DeniedError:
        if not (near := suggest_zones(typed, now)[:4]):
            raise
    raise DeclinedError(words("reminders-which-zone", zones=words.one_of(f"`{z}`" for z in near)))


def _quiet_hours(words: Words, typed: str) -> QuietHours | None:
    if means_off(typed):
        return None
    meant = parse_quiet_hours(typed)
    if len(meant) > 1:
        spans = words.one_of(f"`{span.start:%H:%M}-{span.end:%H:%M}`" for span in meant)
        raise DeclinedError(words("reminders-which-quiet", spans=spans))
    if not meant:
        raise DeclinedError(words("reminders-bad-quiet"))
    return meant[0]


async def _until(words: Words, typed: str, chosen: Preferences, now: datetime) -> datetime | None:
    if means_off(typed):
        return None
    try:
        return await asyncio.to_thread(read_until, typed, chosen.time_zone, now)
    except TypedTimeError:
        raise DeclinedError(words("holiday-unreadable")) from None


async def _holiday(
    words: Words, chosen: Preferences, typed: str | None, stand_in: bool | None, now: datetime
) -> Preferences:
    """Either option alone changes a holiday that is under way."""
    current = chosen.holiday_at(now)
    if typed is not None:
        until = await _until(words, typed, chosen, now)
    elif current:
        until = current.ends
    else:
        raise DeclinedError(words("holiday-needs-date"))
    if stand_in is None:
        stand_in = current is not None and current.stand_in
    return holidays.away_until(chosen, now, until, stand_in=stand_in)


def _summary(words: Words, chosen: Preferences, now: datetime, *, saved: bool) -> list[str]:
    """It says how each thing was read, so that a misreading shows at once."""
    lines = [words("reminders-saved" if saved else "reminders-heading")]
    lines += settings_lines(words, chosen, now)
    if chosen.time_zone.startswith("UTC") and chosen.quiet:
        lines.append(words("reminders-name-a-city"))
    return lines if saved else [*lines, words("reminders-how")]


def settings_lines(words: Words, chosen: Preferences, now: datetime) -> list[str]:
    lines = [
        words("reminders-every", hours=chosen.reminder_hours),
        words("reminders-by-dm" if chosen.dm else "reminders-in-channel"),
        words("reminders-plan-pings" if chosen.plan_pings else "reminders-no-plan-pings"),
        words("reminders-zone", zone=chosen.time_zone, time=f"{now.astimezone(chosen.zone):%H:%M}"),
    ]
    if quiet := chosen.quiet:
        lines.append(
            words("reminders-quiet", start=f"{quiet.start:%H:%M}", end=f"{quiet.end:%H:%M}")
        )
    else:
        lines.append(words("reminders-no-quiet"))
    if chosen.snoozed_until and chosen.snoozed_until > now:
        lines.append(words("reminders-snoozed", until=timestamp(chosen.snoozed_until)))
    if holiday := chosen.holiday_at(now):
        said = "holiday-stand-in" if holiday.stand_in else "holiday-clocks-stand"
        lines.append(words(said, until=timestamp(holiday.ends, "F")))
    else:
        lines.append(words("holiday-days-left", days=holidays.time_left(chosen, now).days))
    return lines


async def _dms_arrive(interaction: Interaction) -> bool:
    """Send a first DM, so that closed DMs are noticed before a turn depends on one."""
    try:
        await post(interaction.user, words_of(interaction)("reminders-first-dm"))
    except DISCORD_ERRORS:
        return False
    return True

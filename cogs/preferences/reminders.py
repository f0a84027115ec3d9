"""`/reminders`: how often, where and when a person hears from the bot."""

from datetime import datetime, timedelta

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from cogs.common.base_bot import Interaction
from cogs.common.commands import choices, slash
from cogs.common.guard import DISCORD_ERRORS, suggesting
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer, post
from cogs.parsing.durations import means_off, parse_length, parse_quiet_hours
from cogs.parsing.zones import parse_zone, suggest_zones, zone_choices
from data.store.errors import DeniedError
from data.store.preferences import MAX_REMINDER_HOURS, Preferences, QuietHours
from render.words import Words, language_of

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
            wanted = replace(wanted, snoozed_until=_snooze(words, snooze, now))
        if plan is not None:
            wanted = replace(wanted, plan_pings=plan)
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
    quiet = parse_quiet_hours(typed)
    if quiet is None and not means_off(typed):
        raise DeclinedError(words("reminders-bad-quiet"))
    return quiet


def _snooze(words: Words, typed: str, now: datetime) -> datetime | None:
    if means_off(typed):
        return None
    if not (length := parse_length(typed)):
        raise DeclinedError(words("reminders-bad-snooze"))
    return now + length


def _summary(words: Words, chosen: Preferences, now: datetime, *, saved: bool) -> list[str]:
    """It says how each thing was read, so that a misreading shows at once."""
    lines = [
        words("reminders-saved" if saved else "reminders-heading"),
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
        lines.append(
            words("reminders-snoozed", until=discord.utils.format_dt(chosen.snoozed_until))
        )
    if chosen.time_zone.startswith("UTC") and quiet:
        lines.append(words("reminders-name-a-city"))
    return lines if saved else [*lines, words("reminders-how")]


async def _dms_arrive(interaction: Interaction) -> bool:
    """Send a first DM, so that closed DMs are noticed before a turn depends on one."""
    try:
        await post(interaction.user, words_of(interaction)("reminders-first-dm"))
    except DISCORD_ERRORS:
        return False
    return True

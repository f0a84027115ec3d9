"""`/faro-night schedule`: booking a night, and saying how its time was read."""

import asyncio
from typing import Final

from discord.utils import format_dt, utcnow

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.permissions import is_moderator
from cogs.common.refusals import DeclinedError
from cogs.common.replies import Reply
from cogs.controls import Style, button
from cogs.faro_night.addresses import faro_address
from cogs.parsing.booking_times import Reading, Trouble, TypedTimeError, read_time
from cogs.parsing.zones import parse_zone
from data.store.errors import DeniedError
from data.store.table import Table
from engine.faro_night.house import NightOptions
from render.faro_night.phrases import lines, sentences
from render.words import Family, Words, safe_name
from services.faro_night.bookings import Bookings
from services.faro_night.messages import Booking
from services.faro_night.service import Venue

TROUBLE: Final = Family("faro-night-time-{}", Trouble)

LONGEST_TIME: Final = 100


def may_organise(interaction: Interaction) -> bool:
    return is_moderator(interaction) or interaction.permissions.manage_events


def require_organiser(interaction: Interaction) -> None:
    if not may_organise(interaction):
        raise DeclinedError(words_of(interaction)("faro-night-organisers-only"))


async def book(
    interaction: Interaction,
    schedules: Bookings,
    venue: Venue,
    options: NightOptions,
    typed: str,
    zone: str | None,
    weekly: bool | None,
) -> Reply:
    require_organiser(interaction)
    words, now = words_of(interaction), utcnow()
    if table := await schedules.open_in(venue.channel_id):
        return booked(interaction, schedules, table, "faro-night-already-booked")
    own = (await interaction.client.store.preferences(interaction.user.id)).time_zone
    quoted = safe_name(typed, limit=LONGEST_TIME)
    try:
        reading = await asyncio.to_thread(
            lambda: read_time(typed, parse_zone(zone, now) if zone else own, now)
        )
    except TypedTimeError as error:
        raise DeclinedError(words(TROUBLE(error.trouble), typed=quoted)) from None
    weekly = reading.weekly if weekly is None else weekly
    schedule_id, booking = await schedules.book(
        venue, interaction.user.id, options, reading.wall_time, reading.zone, weekly=weekly
    )
    text = lines(
        words("faro-night-read-as", typed=quoted, local=_local(words, reading), zone=reading.zone),
        _when(words, booking, "faro-night-booked"),
        words("faro-night-zone-hint") if not zone and reading.zone == own == "UTC" else "",
    )
    return _with_cancel(words, schedule_id, text)


def booked(interaction: Interaction, schedules: Bookings, table: Table, message: str) -> Reply:
    words = words_of(interaction)
    try:
        text = _when(words, schedules.booking(table), message)
    except DeniedError:
        text = words("faro-night-booking-unreadable")
    return _with_cancel(words, table.id, text) if may_organise(interaction) else Reply(text)


def _when(words: Words, booking: Booking, message: str) -> str:
    return sentences(
        words(message, when=format_dt(booking.at, "F"), relative=format_dt(booking.at, "R")),
        words("faro-night-every-week") if booking.weekly else "",
    )


def _with_cancel(words: Words, schedule_id: int, text: str) -> Reply:
    cancel = button(
        faro_address(schedule_id, "cancel"), words("faro-night-button-cancel"), Style.danger
    )
    return Reply(text, rows=[[cancel]])


def _local(words: Words, reading: Reading) -> str:
    """In words, since Discord would show a timestamp in the device's zone and not the one used."""
    at = reading.wall_time
    return words(
        "faro-night-local-time",
        weekday=words("faro-night-weekday", number=at.weekday()),
        day=at.day,
        month=words("faro-night-month", number=at.month),
        year=str(at.year),
        clock=f"{at:%H:%M}",
    )

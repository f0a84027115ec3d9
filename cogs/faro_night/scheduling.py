"""`/faro-night schedule` with options: settles any doubt with buttons, then books or changes.

A wrong booking is public at once, so nothing is stored while a question is open.
"""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Final

from discord.utils import format_dt, utcnow
from msgspec import structs

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import Reply
from cogs.courier.first_post import confirm_posted
from cogs.faro_night.booking_replies import local_time, overview, require_organiser
from cogs.faro_night.questions import Questions
from cogs.parsing.booking_times import check, is_only_a_clock, read_time
from cogs.parsing.readings import Reading, Trouble, TypedTimeError
from cogs.parsing.zones import suggest_zones, zones_named
from data.store.errors import DeniedError
from data.store.preferences import zone_named
from engine.faro_night.house import NightOptions
from render.faro_night.phrases import lines, terms
from render.words import Family, Words, safe_name
from services.faro_night.booking_changes import Change
from services.faro_night.bookings import Bookings
from services.faro_night.messages import Booking
from services.faro_night.service import Venue

TROUBLE: Final = Family("faro-night-time-{}", Trouble)
LONGEST_TIME: Final = 100


@dataclass(frozen=True)
class Request:
    """One use of the command. Each method is a step, and may ask a question before the next."""

    schedules: Bookings
    questions: Questions
    venue: Venue
    change: Change  # all but the time and the zone
    when: str | None
    timezone: str | None

    async def run(self, interaction: Interaction) -> Reply:
        require_organiser(interaction)
        words, now = words_of(interaction), utcnow()
        if self.when is None and await self._booked() is None:
            raise DeclinedError(words("faro-night-nothing-to-change"))
        if self.timezone is None:
            return await self._read_time(None, interaction)
        if len(zones := zones_named(self.timezone, now)) == 1:
            return await self._read_time(zones[0], interaction)
        if not (zones := zones or suggest_zones(self.timezone, now)):
            raise DeniedError("bad_time_zone")
        answers = [
            (f"{zone} ({now.astimezone(zone_named(zone)):%H:%M})", partial(self._read_time, zone))
            for zone in zones
        ]
        text = words("faro-night-which-zone", typed=safe_name(self.timezone, limit=LONGEST_TIME))
        return self.questions.ask(interaction, text, answers)

    async def _read_time(self, zone: str | None, interaction: Interaction) -> Reply:
        if self.when is None:
            change = structs.replace(self.change, zone=zone)
            return await replace(self, change=change)._offer_change("", interaction)
        words, now, booked = words_of(interaction), utcnow(), await self._booked()
        own = (await interaction.client.store.preferences(interaction.user.id)).time_zone
        zone = zone or (booked[1].zone if booked and own == "UTC" else own)
        if booked and is_only_a_clock(self.when):
            now = max(now, _start_of_day(booked[1].at, zone))  # "21:00" moves it within its day
        try:
            reading = await asyncio.to_thread(read_time, self.when, zone, now)
        except TypedTimeError as error:
            if not error.choices:
                raise DeclinedError(words(TROUBLE(error.trouble), typed=self._quoted)) from None
            zoned = error.trouble == "which_zone"
            answers = [
                (local_time(words, each, short=True, zoned=zoned), partial(self._use, each))
                for each in error.choices
            ]
            text = words("faro-night-which-time", typed=self._quoted, count=len(answers))
            return self.questions.ask(interaction, text, answers)
        return await self._use(reading, interaction)

    async def _use(self, reading: Reading, interaction: Interaction) -> Reply:
        require_organiser(interaction)
        words = words_of(interaction)
        try:
            check(reading, utcnow())  # the question may have been left open for a while
        except TypedTimeError as error:
            raise DeclinedError(words(TROUBLE(error.trouble), typed=self._quoted)) from None
        weeks = self.change.weeks
        if reading.weekly and weeks != 0:
            weeks = 2 if reading.fortnightly else 1
        change = structs.replace(
            self.change, wall_time=reading.wall_time, zone=reading.zone, weeks=weeks
        )
        local = local_time(words, reading)
        read_as = words("faro-night-read-as", typed=self._quoted, local=local, zone=reading.zone)
        if await self._booked():
            return await replace(self, change=change)._offer_change(read_as, interaction)
        schedule_id, booking = await self.schedules.book(
            self.venue,
            interaction.user.id,
            NightOptions(**change.options),
            reading.wall_time,
            reading.zone,
            weekly=bool(weeks),
            more=change,
        )
        await confirm_posted(interaction, schedule_id)
        hint = words("faro-night-zone-hint") if not self.timezone and reading.zone == "UTC" else ""
        return overview(interaction, schedule_id, booking, read_as, hint)

    async def _offer_change(self, read_as: str, interaction: Interaction) -> Reply:
        words, change = words_of(interaction), self.change
        if (booked := await self._booked()) is None:
            raise DeclinedError(words("faro-night-nothing-to-change"))
        schedule_id, booking = booked

        async def apply(once: bool, press: Interaction) -> Reply:
            require_organiser(press)
            changed = await self.schedules.change(schedule_id, booking.number, change, once=once)
            return overview(press, schedule_id, changed, words_of(press)("faro-night-you-changed"))

        answers = [(words("faro-night-button-change"), partial(apply, False))]
        if booking.weekly and change.suits_one_night:
            answers = [
                (words("faro-night-button-change-once"), partial(apply, True)),
                (words("faro-night-button-change-all"), partial(apply, False)),
            ]
        text = lines(
            words("faro-night-already-booked", when=format_dt(booking.at, "F")),
            read_as,
            *_what_changes(words, booking, change),
            words("faro-night-ask-change"),
        )
        return self.questions.ask(interaction, text, answers)

    async def _booked(self) -> tuple[int, Booking] | None:
        table = await self.schedules.open_in(self.venue.channel_id)
        return (table.id, self.schedules.booking(table)) if table else None

    @property
    def _quoted(self) -> str:
        return safe_name(self.when or "", limit=LONGEST_TIME)


def _what_changes(words: Words, booking: Booking, change: Change) -> Iterator[str]:
    if change.options:
        options = structs.replace(booking.options, **change.options)
        yield words("faro-night-new-terms", terms=terms(words, options))
    if change.zone and not change.wall_time:
        yield words("faro-night-new-zone", zone=change.zone, old=booking.zone)
    if change.weeks is not None:
        yield words("faro-night-new-repeat", weeks=change.weeks)
    if change.rotate:
        yield words("faro-night-rotates")
    if change.role_id:
        yield words("faro-night-role-pinged", role=f"<@&{change.role_id}>")


def _start_of_day(moment: datetime, zone: str) -> datetime:
    return moment.astimezone(zone_named(zone)).replace(hour=0, minute=0, second=0, microsecond=0)

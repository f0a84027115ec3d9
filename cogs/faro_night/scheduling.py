"""`/faro-night schedule` with options: settles any doubt with buttons, then books or changes.

A wrong booking is public at once, so nothing is stored while a question is open.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Final

from discord.utils import utcnow
from msgspec import structs

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.courier.opening import confirm_posted, opening_table
from cogs.faro_night.booking_replies import overview, require_organiser
from cogs.faro_night.questions import ask
from cogs.parsing.booking_changes import read_changes
from cogs.parsing.booking_times import check, read_time
from cogs.parsing.readings import Reading, Trouble, TypedTimeError
from cogs.parsing.zones import suggest_zones, zones_named
from data.store.errors import DeniedError
from data.store.preferences import zone_named
from data.store.table import Table
from engine.faro_night.house import HouseRuleError, NightOptions
from render.faro_night.booking_text import differences, local_time
from render.message.markup import timestamp
from render.message.reply import Reply
from render.words import Family, Words, safe_name
from render.words.core.pages import lines
from services.faro_night.booking_parts import Change, NightParts, Parts, changed
from services.faro_night.bookings import Bookings
from services.runtime.kinds import Venue

TROUBLE: Final = Family("faro-night-time-{}", Trouble)
LONGEST_TIME: Final = 100


@dataclass(frozen=True)
class Request:
    """One use of the command or a form. Each method may ask a question before the next."""

    schedules: Bookings
    venue: Venue
    change: Change  # all but the time and the zone
    when: str | None
    timezone: str | None

    async def run(self, interaction: Interaction) -> Reply:
        require_organiser(interaction)
        words, now = words_of(interaction), utcnow()
        if self.timezone is None:
            return await self._in_zone(None, interaction)
        if len(zones := zones_named(self.timezone, now)) == 1:
            return await self._in_zone(zones[0], interaction)
        if not (zones := zones or suggest_zones(self.timezone, now)):
            raise DeniedError("bad_time_zone")
        answers = [
            (f"{zone} ({now.astimezone(zone_named(zone)):%H:%M})", partial(self._in_zone, zone))
            for zone in zones
        ]
        text = words("faro-night-which-zone", typed=safe_name(self.timezone, limit=LONGEST_TIME))
        return ask(interaction, text, answers)

    async def _in_zone(self, zone: str | None, interaction: Interaction) -> Reply:
        own = (await interaction.client.store.preferences(interaction.user.id)).time_zone
        if table := await self.schedules.open_in(self.venue.channel_id):
            request = replace(self, change=structs.replace(self.change, zone=zone))
            return await request._change(table, own, interaction)
        if self.when is None:
            raise DeclinedError(words_of(interaction)("faro-night-nothing-to-change"))
        try:
            reading = await asyncio.to_thread(read_time, self.when, zone or own, utcnow())
        except TypedTimeError as error:
            words = words_of(interaction)
            if not error.choices:
                raise self._refusal(words, error) from None
            labels = _labels(words, error.choices)
            books = (partial(self._book, each) for each in error.choices)
            return ask(interaction, self._which(words, labels), [*zip(labels, books, strict=True)])
        return await self._book(reading, interaction)

    async def _change(self, table: Table, own_zone: str, interaction: Interaction) -> Reply:
        words, now, parts = words_of(interaction), utcnow(), self.schedules.parts(table)
        meant = [self.change]
        if self.when is not None:
            read = partial(read_changes, self.when, self.change, parts.usual.zone, own_zone, now)
            try:
                meant = await asyncio.to_thread(read)
            except TypedTimeError as error:
                raise self._refusal(words, error) from None
        possible: list[tuple[Change, NightParts]] = []
        for change in meant:
            with suppress(HouseRuleError):
                possible.append((change, changed(parts, change, now).coming))
        offer = partial(_offer_change, self.schedules, table.id)
        if len(possible) < 2:
            return await offer(possible[0][0] if possible else meant[0], interaction)
        labels = _labels(words, [Reading(night.wall_time, night.zone) for _, night in possible])
        offers = (partial(offer, change) for change, _ in possible)
        return ask(interaction, self._which(words, labels), [*zip(labels, offers, strict=True)])

    async def _book(self, reading: Reading, interaction: Interaction) -> Reply:
        require_organiser(interaction)
        words = words_of(interaction)
        try:
            check(reading, utcnow())  # the question may have been left open for a while
        except TypedTimeError as error:
            raise self._refusal(words, error) from None
        weeks = self.change.weeks
        if reading.weekly and weeks != 0:
            weeks = 2 if reading.fortnightly else 1
        night = NightParts.of(reading.wall_time, reading.zone, NightOptions(**self.change.options))
        async with opening_table(interaction, "faro-night"):
            schedule_id, booking = await self.schedules.book(
                self.venue, interaction.user.id, night, structs.replace(self.change, weeks=weeks)
            )
        await confirm_posted(interaction, schedule_id)
        local = local_time(words, reading.wall_time)
        read_as = words("faro-night-read-as", typed=self._quoted, local=local, zone=reading.zone)
        assumed = reading.zone == "UTC" and not self.timezone and "UTC" not in self._quoted.upper()
        hint = words("faro-night-zone-hint") if assumed else ""
        return overview(interaction, schedule_id, booking, read_as, hint)

    def _refusal(self, words: Words, error: TypedTimeError) -> DeclinedError:
        return DeclinedError(words(TROUBLE(error.trouble), typed=self._quoted))

    def _which(self, words: Words, labels: list[str]) -> str:
        return words("faro-night-which-time", typed=self._quoted, count=len(labels))

    @property
    def _quoted(self) -> str:
        return safe_name(self.when or "", limit=LONGEST_TIME)


def _labels(words: Words, readings: Sequence[Reading]) -> list[str]:
    if len({each.zone for each in readings}) > 1:
        return [f"{each.zone}, {each.wall_time:%H:%M}" for each in readings]
    return [local_time(words, each.wall_time, short=True) for each in readings]


async def _offer_change(
    schedules: Bookings, schedule_id: int, change: Change, interaction: Interaction
) -> Reply:
    """The confirmation, which lists every part that would change."""
    words, table = words_of(interaction), await schedules.store.table(schedule_id)
    was, number = schedules.parts(table), schedules.booking(table).number

    async def confirm(wanted: Parts, press: Interaction) -> Reply:
        require_organiser(press)
        booking = await schedules.change(schedule_id, number, was, wanted)
        return overview(press, schedule_id, booking, words_of(press)("faro-night-you-changed"))

    ways = {words("faro-night-button-change"): False}
    if was.weeks and change.suits_one_night:
        ways = {words("faro-night-button-change-once"): True}
        ways[words("faro-night-button-change-all")] = False
    text, answers, refusal = [], [], None
    for label, once in ways.items():
        try:
            wanted = changed(was, change, utcnow(), once=once)
        except HouseRuleError as error:
            refusal = error
            continue
        if wanted != was:
            when, stays = timestamp(wanted.coming.at, "F"), wanted.coming.at == was.coming.at
            outcome = words("faro-night-would-begin", when=when, stays=int(stays))
            text += [f"### {label}", *differences(words, was, wanted), f"-# {outcome}"]
            answers.append((label, partial(confirm, wanted)))
    if not answers:
        raise refusal or DeclinedError(words("faro-night-already-so"))
    return ask(interaction, lines(words("faro-night-ask-change"), *text), answers)

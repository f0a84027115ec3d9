"""Nights booked ahead. A schedule is a table of its own, so the clock and the courier serve it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from typing import Final

from msgspec.structs import replace

from data.store.edit import Edit
from data.store.errors import DeniedError, StorageError
from data.store.store import Store
from data.store.table import OPEN, Table
from engine.faro_night.house import HouseRuleError
from services.faro_night import guest_list, messages, pace, privacy, saves
from services.faro_night.booking_parts import Change, NightParts, Parts, changed
from services.faro_night.messages import Booking, CalledOff, Hitch, Invitation, InvitationState
from services.faro_night.saves import ScheduleSave
from services.faro_night.service import FaroNights
from services.runtime.kinds import Superseded, TableKind, Venue

NOTICE: Final = timedelta(minutes=10)
#: A night that the bot could not open within this much of its time is called off.
GRACE: Final = timedelta(minutes=15)
_MINUTE: Final = timedelta(minutes=1)


class Bookings(TableKind):
    """Every method may raise `DeniedError` or `HouseRuleError`. Who may book is for the caller."""

    name = "faro-schedule"

    def __init__(self, store: Store, nights: FaroNights) -> None:
        super().__init__(store)
        self._nights = nights

    async def book(
        self, venue: Venue, organiser_id: int, night: NightParts, series: Change
    ) -> tuple[int, Booking]:
        save = ScheduleSave(
            options=night.options, wall_time=night.wall_time, zone=night.zone, weekly=False
        )
        save.set_parts(changed(save.parts, series, self.store.now()))
        table = self.new_table(venue, organiser_id)
        async with self.store.create(table) as edit:
            _set_clock(edit, save)
            _invite(edit, save)
            _keep(edit, save)
        return table.id, _booking(save)

    def booking(self, table: Table) -> Booking:
        return _booking(saves.load(table.save, ScheduleSave))

    def parts(self, table: Table) -> Parts:
        _require_open(table)
        return saves.load(table.save, ScheduleSave).parts

    async def note_called(self, schedule_id: int, at: datetime, people: Sequence[int]) -> None:
        """They had the call for the night at `at` without being guests, and need no second one."""
        async with self.store.edit(schedule_id) as edit:
            save = saves.load(edit.table.save, ScheduleSave)
            if save.at == at:
                save.pinged = [*dict.fromkeys([*save.pinged, *people])]
                _keep(edit, save)

    async def answer(self, schedule_id: int, number: int, user_id: int, *, coming: bool) -> Booking:
        async with self._coming_night(schedule_id, number) as (edit, save):
            (guest_list.sign_up if coming else guest_list.sign_off)(save, user_id)
            _amend(edit, save, "open")
            return _booking(save)

    async def excuse(self, schedule_id: int, number: int, user_id: int) -> bool:
        """From one night of a series. Returns whether they are in for those after it."""
        async with self._coming_night(schedule_id, number) as (edit, save):
            guest_list.excuse(save, user_id)
            _amend(edit, save, "open")
            return user_id in save.guests

    async def change(self, schedule_id: int, number: int, was: Parts, wanted: Parts) -> Booking:
        """Refused unless the booking is still as it `was`. The guests stay, and are told."""
        async with self._coming_night(schedule_id, number) as (edit, save):
            if save.parts != was:
                raise HouseRuleError("changed_since")
            if wanted.coming.at <= edit.now:
                raise HouseRuleError("night_passed")
            save.set_parts(wanted)
            if wanted.coming.at != was.coming.at:
                invite = {name: at for name, at in edit.table.due.items() if name == "invite"}
                _set_clock(edit, save)
                edit.table.due |= invite
                save.pinged, save.away = [], []
            if replace(wanted, role_id=was.role_id) != was:
                news = messages.Changed(_booking(save), was.coming.at, (was, wanted))
                edit.owe(messages.encode(news), key="last-call")
                _list(edit, save)
            _amend(edit, save, "open")
            return _booking(save)

    async def skip(self, schedule_id: int, number: int) -> Booking:
        """One night of a series. Returns the one after it."""
        async with self._coming_night(schedule_id, number) as (edit, save):
            if not save.weekly:
                raise HouseRuleError("not_weekly")
            _call_off(edit, save, "skipped")
            save.move_on(edit.now)
            _set_clock(edit, save)
            _invite(edit, save)
            return _booking(save)

    async def cancel(self, schedule_id: int) -> None:
        """This night and all later ones. Even a schedule that cannot be read can be cancelled."""
        async with self.store.edit(schedule_id) as edit:
            _require_open(edit.table)
            edit.table.status, edit.table.due = "ended", {}
            try:
                save = saves.load(edit.table.save, ScheduleSave)
            except DeniedError:
                return
            _call_off(edit, save, "cancelled")
            _list(edit, save)

    async def wake(self, table_id: int) -> None:
        """Unlike a deadline, the hour of a night does not move back for an outage."""
        async with self.store.edit(table_id) as edit:
            save = saves.load(edit.table.save, ScheduleSave)
            due = {name for name, at in edit.table.due.items() if at <= edit.now}
            await self._take_attendance(edit, save)
            if "start" in due:
                await self._open_night(edit, save)
            elif "invite" in due:
                await self._invite_after_the_podium(edit, save)
            elif "ping" in due:
                del edit.table.due["ping"]
                save.pinged = save.coming
                call = messages.LastCall(save.at, tuple(save.pinged), save.role_id, (*save.away,))
                edit.owe(messages.encode(call), key="last-call", fleeting=True)
            _keep(edit, save)

    def halt(self, edit: Edit) -> None:
        edit.table.status = "ended"
        edit.owe(messages.encode(messages.Halt()))

    def abandon(self, edit: Edit) -> None:
        super().abandon(edit)
        with suppress(DeniedError):
            _list(edit, saves.load(edit.table.save, ScheduleSave))  # its scheduled event goes too

    async def erase(self, user_id: int) -> None:
        await privacy.erase(self.store, user_id, self.name)

    @staticmethod
    def restore(edit: Edit, superseded: Superseded | None) -> None:
        if superseded and superseded.status not in OPEN:
            edit.drop_owed()
            edit.table.status, edit.table.due = "ended", {}

    @asynccontextmanager
    async def _coming_night(
        self, schedule_id: int, number: int
    ) -> AsyncIterator[tuple[Edit, ScheduleSave]]:
        """`number` is the night that was on the screen, so that a late click spares the next."""
        async with self.store.edit(schedule_id) as edit:
            _require_open(edit.table)
            save = saves.load(edit.table.save, ScheduleSave)
            if number != save.number:
                raise HouseRuleError("invitation_over")
            yield edit, save
            _keep(edit, save)

    async def _take_attendance(self, edit: Edit, save: ScheduleSave) -> None:
        if not save.last_night_id:
            return
        try:
            if (await self.store.table(save.last_night_id)).open:
                return
            view = await self._nights.view(save.last_night_id)
        except StorageError:
            raise
        except DeniedError:
            view = None
        # A night that is gone or has no result counts against nobody.
        if view and view.phase == "over":
            guest_list.take_attendance(save, {each.id for each in view.standings})
        if save.dropped and "invite" not in edit.table.due:
            _amend(edit, save, "open")
        save.last_night_id, save.expected = 0, []

    async def _open_night(self, edit: Edit, save: ScheduleSave) -> None:
        if hitch := await self._try_to_open(edit, save):
            _call_off(edit, save, hitch)
        else:
            _amend(edit, save, "begun")
            spared = (*save.guests, *save.pinged, *save.away)
            call = messages.LastCall(save.at, (), spared=spared, opened=True)
            edit.owe(messages.encode(call), key="open-now")
        if not save.weekly:
            edit.table.status, edit.table.due = "finished", {}
            return
        save.move_on(edit.now, played=hitch is None)
        _set_clock(edit, save)
        edit.table.due["invite"] = edit.now

    async def _try_to_open(self, edit: Edit, save: ScheduleSave) -> Hitch | None:
        table = edit.table
        latest = await self.store.table_in(table.channel_id, "faro-night")
        if latest and latest.id == save.night_id:
            return None
        shut = any(each.table_id == table.id for each in await self.store.outbox.parked())
        if shut or edit.now - save.at > GRACE:
            return "missed"
        try:
            await self._nights.start(
                Venue(table.guild_id, table.channel_id, table.language),
                table.host_id,
                save.next_options,
                night_id=save.night_id,
                guests=[guest for guest in save.coming if guest not in save.pinged],
            )
        except StorageError:
            raise
        except DeniedError:
            return "busy"
        return None

    async def _invite_after_the_podium(self, edit: Edit, save: ScheduleSave) -> None:
        """That is when people are there to see it, and it cannot get in the way of a round."""
        night = await self._nights.open_in(edit.table.channel_id)
        live = night is not None and night.status == "running" and not pace.is_slow(save.options)
        if live and save.at - edit.now > timedelta(days=6):
            edit.table.due["invite"] = edit.now + _MINUTE
        else:
            del edit.table.due["invite"]
            _invite(edit, save)


def _require_open(table: Table) -> None:
    if table.kind != "faro-schedule" or not table.open:
        raise HouseRuleError("invitation_over")


def _set_clock(edit: Edit, save: ScheduleSave) -> None:
    notice = NOTICE if save.at - edit.now > 2 * NOTICE else _MINUTE
    edit.table.due = {"ping": save.at - notice, "start": save.at}


def _booking(save: ScheduleSave) -> Booking:
    return Booking(
        number=save.number,
        options=save.next_options,
        at=save.at,
        zone=save.zone,
        weekly=save.weekly,
        guests=tuple(save.coming),
        fortnightly=save.fortnightly,
        rotate=save.rotate,
        role_id=save.role_id,
        exception=bool(save.moved_to or save.once),
        dropped=tuple(save.dropped),
        excused=tuple(guest for guest in save.guests if guest in save.away),
    )


def _keep(edit: Edit, save: ScheduleSave) -> None:
    edit.table.save = saves.dump(save)
    edit.table.members = {
        edit.table.host_id,
        *save.guests,
        *save.pinged,
        *save.away,
        *save.dropped,
    } - {0}


def _invite(edit: Edit, save: ScheduleSave) -> None:
    edit.owe(messages.encode(Invitation(_booking(save), fresh=True)), key=_key(save))
    _list(edit, save)


def _list(edit: Edit, save: ScheduleSave) -> None:
    listing = messages.Listing(save.at if edit.table.open else None, save.next_options)
    edit.owe(messages.encode(listing), key="listing", fleeting=True)


def _amend(edit: Edit, save: ScheduleSave, state: InvitationState) -> None:
    at = edit.now + timedelta(seconds=3) if state == "open" else None
    invitation = messages.encode(Invitation(_booking(save), state))
    edit.owe(invitation, key=_key(save), not_before=at, fleeting=True)


def _call_off(edit: Edit, save: ScheduleSave, hitch: Hitch) -> None:
    _amend(edit, save, "called_off")
    # Nobody wants a ping about a night whose hour has passed.
    told = {"cancelled": save.guests, "skipped": save.coming}.get(hitch, ())
    edit.owe(messages.encode(CalledOff(save.at, hitch, (*told,), save.weekly)), key="last-call")


def _key(save: ScheduleSave) -> str:
    return f"invitation-{save.number}"

"""Nights booked ahead. A schedule is a table of its own, so the clock and the courier serve it."""

from datetime import datetime, timedelta
from typing import Final

from data.store.edit import Edit
from data.store.errors import DeniedError, StorageError
from data.store.store import Store
from data.store.table import OPEN, Table
from engine.faro_night.house import HouseRuleError, NightOptions
from services.faro_night import messages, pace, privacy, saves
from services.faro_night.messages import Booking, CalledOff, Hitch, Invitation, InvitationState
from services.faro_night.saves import ScheduleSave
from services.faro_night.service import FaroNights, Venue
from services.kinds import Superseded, TableKind

MAX_GUESTS: Final = 200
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
        self,
        venue: Venue,
        organiser_id: int,
        options: NightOptions,
        wall_time: datetime,
        zone: str,
        *,
        weekly: bool,
    ) -> tuple[int, Booking]:
        save = ScheduleSave(options=options, wall_time=wall_time, zone=zone, weekly=weekly)
        table = Table(
            kind="faro-schedule",
            guild_id=venue.guild_id,
            channel_id=venue.channel_id,
            host_id=organiser_id,
            language=venue.language,
            created_at=self.store.now(),
        )
        async with self.store.create(table) as edit:
            _set_clock(edit, save)
            _invite(edit, save)
            _keep(edit, save)
        return table.id, _booking(save)

    async def open_in(self, channel_id: int) -> Table | None:
        table = await self.store.table_in(channel_id, "faro-schedule")
        return table if table and table.open else None

    def booking(self, table: Table) -> Booking:
        return _booking(saves.load(table.save, ScheduleSave))

    async def answer(self, schedule_id: int, number: int, user_id: int, *, coming: bool) -> Booking:
        async with self.store.edit(schedule_id) as edit:
            _require_open(edit.table)
            save = saves.load(edit.table.save, ScheduleSave)
            if number != save.number:
                raise HouseRuleError("invitation_over")
            if coming != (user_id in save.guests):
                if coming and len(save.guests) >= MAX_GUESTS:
                    raise HouseRuleError("too_many_guests", MAX_GUESTS)
                (save.guests.append if coming else save.guests.remove)(user_id)
                _amend(edit, save, "open")
                _keep(edit, save)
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

    async def wake(self, table_id: int) -> None:
        """Unlike a deadline, the hour of a night does not move back for an outage."""
        async with self.store.edit(table_id) as edit:
            save = saves.load(edit.table.save, ScheduleSave)
            due = {name for name, at in edit.table.due.items() if at <= edit.now}
            if "start" in due:
                await self._open_night(edit, save)
            elif "invite" in due:
                await self._invite_after_the_podium(edit, save)
            elif "ping" in due:
                del edit.table.due["ping"]
                save.pinged = list(save.guests)
                if save.guests:
                    call = messages.LastCall(save.at, tuple(save.guests))
                    edit.owe(messages.encode(call), key="last-call", fleeting=True)
            _keep(edit, save)

    def halt(self, edit: Edit) -> None:
        edit.table.status = "ended"
        edit.owe(messages.encode(messages.Halt()))

    async def erase(self, user_id: int) -> None:
        await privacy.erase(self.store, user_id, [self.name])

    @staticmethod
    def restore(edit: Edit, superseded: Superseded | None) -> None:
        if superseded and superseded.status not in OPEN:
            edit.drop_owed()
            edit.table.status, edit.table.due = "ended", {}

    async def _open_night(self, edit: Edit, save: ScheduleSave) -> None:
        if hitch := await self._try_to_open(edit, save):
            _call_off(edit, save, hitch)
        else:
            _amend(edit, save, "begun")
        if not save.weekly:
            edit.table.status, edit.table.due = "finished", {}
            return
        save.move_on(edit.now)
        _set_clock(edit, save)
        edit.table.due["invite"] = edit.now

    async def _try_to_open(self, edit: Edit, save: ScheduleSave) -> Hitch | None:
        table = edit.table
        latest = await self.store.table_in(table.channel_id, "faro-night")
        if latest and latest.id == save.night_id:
            return None
        if edit.now - save.at > GRACE:
            return "missed"
        try:
            await self._nights.start(
                Venue(table.guild_id, table.channel_id, table.language),
                table.host_id,
                save.options,
                night_id=save.night_id,
                guests=[guest for guest in save.guests if guest not in save.pinged],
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
    return Booking(save.number, save.options, save.at, save.zone, save.weekly, tuple(save.guests))


def _keep(edit: Edit, save: ScheduleSave) -> None:
    edit.table.save = saves.dump(save)
    edit.table.members = {edit.table.host_id, *save.guests, *save.pinged} - {0}


def _invite(edit: Edit, save: ScheduleSave) -> None:
    edit.owe(messages.encode(Invitation(_booking(save), fresh=True)), key=_key(save))


def _amend(edit: Edit, save: ScheduleSave, state: InvitationState) -> None:
    at = edit.now + timedelta(seconds=3) if state == "open" else None
    invitation = messages.encode(Invitation(_booking(save), state))
    edit.owe(invitation, key=_key(save), not_before=at, fleeting=True)


def _call_off(edit: Edit, save: ScheduleSave, hitch: Hitch) -> None:
    _amend(edit, save, "called_off")
    edit.owe(messages.encode(CalledOff(save.at, hitch)), key="last-call")


def _key(save: ScheduleSave) -> str:
    return f"invitation-{save.number}"

"""Erasing a person from every Faro night and booking, while the others play on."""

import sqlite3
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.store import Store
from data.store.table import Kind
from engine.faro_night import dealer
from services.faro_night import guest_list, messages, saves
from services.faro_night.messages import (
    Beat,
    CalledOff,
    Changed,
    Invitation,
    LastCall,
    Notice,
    Opening,
    Podium,
)
from services.faro_night.open_night import OpenNight
from services.faro_night.saves import ScheduleSave


async def erase(
    store: Store, user_id: int, kinds: Sequence[Kind] = ("faro-night", "faro-schedule")
) -> None:
    tables = [
        table for kind in kinds for table in await store.tables_of(user_id, kind, closed=True)
    ]
    for table in tables:
        async with store.edit(table.id) as edit:
            if edit.table.host_id == user_id:
                edit.table.host_id = 0
            try:
                (_from_night if table.kind == "faro-night" else _from_schedule)(edit, user_id)
            except DeniedError:
                # What cannot be read cannot be searched for their name, so all of it goes.
                edit.table.save = b""
            edit.table.members.discard(user_id)
            edit.table.waiting_on.discard(user_id)
            edit.also(partial(_from_other_rows, table.id, user_id))


def _from_night(edit: Edit, user_id: int) -> None:
    open_night = OpenNight.load(edit)
    dealer.forget(open_night.night, user_id)
    open_night.store()


def _from_schedule(edit: Edit, user_id: int) -> None:
    save = saves.load(edit.table.save, ScheduleSave)
    guest_list.remove(save, user_id)
    edit.table.save = saves.dump(save)


def _from_other_rows(table_id: int, user_id: int, db: sqlite3.Connection) -> None:
    for rows in ("faro_placings", "faro_winners"):
        db.execute(f"DELETE FROM {rows} WHERE table_id = ? AND user_id = ?", (table_id, user_id))
    owed = db.execute("SELECT id, payload FROM outbox WHERE table_id = ?", (table_id,)).fetchall()
    for number, payload in owed:
        cleaned = messages.encode(_without(messages.decode(payload), user_id))
        db.execute("UPDATE outbox SET payload = ? WHERE id = ?", (cleaned, number))


def _without(notice: Notice, user_id: int) -> Notice:
    def others(guests: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(guest for guest in guests if guest != user_id)

    match notice:
        case Beat() | Podium():
            standings = tuple(
                replace(each, id=-1, name="") if each.id == user_id else each
                for each in notice.view.standings
            )
            return replace(notice, view=replace(notice.view, standings=standings))
        case Opening() | LastCall() | CalledOff():
            return replace(notice, guests=others(notice.guests))
        case Invitation(booking) | Changed(booking):
            guests, dropped = others(booking.guests), others(booking.dropped)
            return replace(notice, booking=replace(booking, guests=guests, dropped=dropped))
    return notice

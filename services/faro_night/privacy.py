"""Erasing a person from every Faro night and booking, while the others play on."""

from functools import partial

import msgspec
from msgspec.structs import replace

from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.outbox import rewrite
from data.store.store import Store
from data.store.table import Kind
from engine.faro_night import dealer
from services.faro_night import guest_list, messages, saves
from services.faro_night.open_night import OpenNight
from services.runtime.notices import NOTICE_KEY


async def erase(store: Store, user_id: int, kind: Kind) -> None:
    for table in await store.tables_of(user_id, kind, closed=True):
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
    await store.database.write(rewrite, kind, partial(_cleaned, user_id))


def _from_night(edit: Edit, user_id: int) -> None:
    open_night = OpenNight.load(edit)
    dealer.forget(open_night.night, user_id)
    open_night.save.agreed = [each for each in open_night.save.agreed if each != user_id]
    open_night.store()


def _from_schedule(edit: Edit, user_id: int) -> None:
    save = saves.load(edit.table.save, saves.ScheduleSave)
    guest_list.remove(save, user_id)
    edit.table.save = saves.dump(save)


def _cleaned(user_id: int, key: str, payload: bytes) -> bytes | None:
    if key == NOTICE_KEY:
        return None if b"%d" % user_id in payload else payload
    try:
        return messages.encode(_without(messages.decode(payload), user_id))
    except msgspec.DecodeError:
        return None


def _without(notice: messages.Notice, user_id: int) -> messages.Notice:
    def others(guests: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(guest for guest in guests if guest != user_id)

    match notice:
        case messages.Beat() | messages.Podium():
            standings = tuple(
                replace(each, id=-1, name="") if each.id == user_id else each
                for each in notice.view.standings
            )
            return replace(notice, view=replace(notice.view, standings=standings))
        case messages.LastCall():
            return replace(notice, guests=others(notice.guests), spared=others(notice.spared))
        case messages.Opening() | messages.CalledOff():
            return replace(notice, guests=others(notice.guests))
        case messages.Invitation(booking) | messages.Changed(booking):
            lists = {
                name: others(getattr(booking, name)) for name in ("guests", "dropped", "excused")
            }
            return replace(notice, booking=replace(booking, **lists))
    return notice

"""Stopping and starting a game: by its host, or because Discord will not take its messages."""

from contextlib import suppress
from datetime import datetime

from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.outbox import park
from data.store.table import Person
from data.tables import waits
from data.tables.countdown import ALLOWANCES
from data.tables.lobby import checked_pace
from data.tables.posts import Notice, NoticeCode, encode_post
from data.tables.record import encode_record, read_record
from data.tables.room import Room
from data.tables.settling import clear_table, pause, resume, settle
from data.tables.shapes import GameInfo, Pace
from data.tables.sitting import check_host

_PACE_NOTICES: dict[Pace, NoticeCode] = {
    "live": "pace_live",
    "daily": "pace_daily",
    "none": "pace_none",
}


class Host:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._store = room.store

    async def pause(self, table_id: int, who: Person) -> GameInfo:
        async with self._room.sit(table_id) as sitting:
            check_host(sitting.table, who)
            sitting.check_running()
            pause(sitting, "host")
            sitting.post(Notice("paused_host", name=who.name, people=(who.id,)))
            settle(sitting)
            return sitting.info()

    async def resume(self, table_id: int, who: Person) -> GameInfo:
        async with self._room.sit(table_id) as sitting:
            check_host(sitting.table, who)
            if sitting.table.status != "paused":
                raise DeniedError("not_paused")
            seat = sitting.record.seat_of(who.id)
            if seat is not None and sitting.chairs[seat].away:
                sitting.chairs[seat].away, sitting.chairs[seat].missed_turns = False, 0
                sitting.notify("back", seat)
            if not any(chair.present for chair in sitting.chairs):
                raise DeniedError("nobody_playing")
            sitting.watching.add(who.id)
            sitting.notify("resumed")
            resume(sitting)
            settle(sitting)
        await self._store.outbox.release(table_id)
        return sitting.info()

    async def set_pace(self, table_id: int, who: Person, pace: Pace) -> GameInfo:
        """A deadline that is already running stands. Whoever gains one is pinged with it."""
        async with self._room.sit(table_id) as sitting:
            check_host(sitting.table, who)
            if checked_pace(pace) != sitting.record.pace and sitting.table.status != "lobby":
                sitting.notify(_PACE_NOTICES[pace])
            sitting.record.pace = pace
            for chair in sitting.chairs:
                if chair.wait and not chair.countdown and pace in ALLOWANCES:
                    chair.wait.owe_ping()
            settle(sitting)
            return sitting.info()

    async def set_language(self, table_id: int, who: Person, language: str) -> GameInfo:
        async with self._room.sit(table_id) as sitting:
            check_host(sitting.table, who)
            sitting.table.language = language
            settle(sitting)
            return sitting.info()

    async def check_end(self, table_id: int, who: Person) -> None:
        check_host(await self._store.table(table_id), who)

    async def end(self, table_id: int, who: Person) -> None:
        """For good. It needs nothing of the game itself, which may be unreadable."""
        async with self._store.edit(table_id) as edit:
            if edit.table.kind != "game":
                raise DeniedError("no_game")
            check_host(edit.table, who)
            close(edit, Notice("ended", name=who.name, people=(who.id,)))

    async def cut_off(self, table_id: int) -> None:
        """Its channel cannot be posted in: go quiet, and let no deadline run out meanwhile."""
        with suppress(DeniedError):
            async with self._room.sit(table_id) as sitting:
                if sitting.running:
                    pause(sitting, "unreachable")
                    # Parked as it is owed: it marks the game, and goes out once it is true.
                    sitting.notify("reconnected")
                    sitting.edit.also(lambda db: park(db, table_id))
                    settle(sitting)
        await self._store.outbox.park(table_id)

    async def hold_clocks(self, table_id: int, until: datetime) -> None:
        """Discord keeps failing on its messages: nobody's time runs until the next try."""
        with suppress(DeniedError):
            async with self._room.sit(table_id) as sitting:
                if sitting.running:
                    waits.skip(sitting, sitting.now, until)
                    settle(sitting)

    async def reconnect(self, table_id: int) -> None:
        table = await self._store.table(table_id)
        if table.kind == "game" and table.status == "paused":
            async with self._room.sit(table_id) as sitting:
                if sitting.table.status == "paused" and sitting.record.pause == "unreachable":
                    resume(sitting)
                    settle(sitting)
        await self._store.outbox.release(table_id)


def close(edit: Edit, notice: Notice | None) -> None:
    table = edit.table
    table.status, table.due, table.waiting_on = "ended", {}, set()
    with suppress(DeniedError):
        record = read_record(table.state)
        clear_table(record)
        table.state, table.members = encode_record(record), record.people
    if notice:
        edit.owe(encode_post(notice))


def halt(edit: Edit) -> None:
    """The clock has paused a game that keeps failing."""
    with suppress(DeniedError):
        record = read_record(edit.table.state)
        if edit.table.status == "paused" and record.paused_at is None:
            record.pause, record.paused_at = "failures", edit.now
            edit.table.state = encode_record(record)
    edit.owe(encode_post(Notice("paused_failures")))

"""Seats changing hands."""

from data.store.errors import DeniedError
from data.store.table import Person
from data.tables import waits
from data.tables.lobby import vacate
from data.tables.posts import Notice
from data.tables.record import Chair, Record
from data.tables.room import Room
from data.tables.settling import resume, settle
from data.tables.shapes import GameInfo
from data.tables.sitting import Sitting, check_host
from engine.computer import LEANINGS, LEVELS, Mind
from engine.questions import Seat


class Seats:
    def __init__(self, room: Room) -> None:
        self._room = room

    async def leave(self, table_id: int, who: Person) -> GameInfo:
        """Once the game has begun, a computer player takes the seat."""
        async with self._room.sit(table_id) as sitting:
            sitting.check_open()
            seat = sitting.seat_of(who.id)
            if sitting.table.status == "lobby":
                vacate(sitting, seat)
            else:
                _hand_over(sitting, seat, Mind())
            settle(sitting)
            return sitting.info()

    async def replace(self, table_id: int, who: Person, seat: Seat, to: Person | Mind) -> GameInfo:
        async with self._room.sit(table_id, to.id if isinstance(to, Person) else None) as sitting:
            _check_begun(sitting)
            if not 0 <= seat < len(sitting.chairs):
                raise DeniedError("no_such_seat")
            chair = sitting.chairs[seat]
            taking_back = (
                isinstance(to, Person) and to.id == who.id and chair.may_go_back_to(who.id)
            )
            if chair.user_id != who.id and not taking_back:
                if who.id != sitting.table.host_id and not who.moderator:
                    raise DeniedError("not_your_seat")
                if waits.is_around(sitting, chair) and not chair.lapsed:
                    raise DeniedError("owner_active")
            _check_successor(sitting, chair, to)
            _hand_over(sitting, seat, to, asked=taking_back)
            settle(sitting)
            return sitting.info()

    async def take_back(self, table_id: int, who: Person) -> GameInfo:
        async with self._room.sit(table_id, who.id) as sitting:
            _check_begun(sitting)
            if sitting.record.seat_of(who.id) is not None:
                raise DeniedError("already_seated")
            seat = next((n for n, c in enumerate(sitting.chairs) if c.may_go_back_to(who.id)), None)
            if seat is None:
                raise DeniedError("no_seat_to_take")
            _hand_over(sitting, seat, who, asked=True)
            settle(sitting)
            return sitting.info()

    async def pass_host(self, table_id: int, who: Person, user_id: int) -> GameInfo:
        async with self._room.sit(table_id) as sitting:
            check_host(sitting.table, who)
            seat = sitting.record.seat_of(user_id)
            if seat is None or not waits.is_around(sitting, sitting.chairs[seat]):
                raise DeniedError("host_must_play")
            if sitting.table.host_id != user_id:
                sitting.table.host_id = user_id
                sitting.notify("host_passed", seat)
            settle(sitting)
            return sitting.info()

    async def left_server(self, table_id: int, user_id: int) -> None:
        """A stand-in keeps the seat, in case they come back."""
        async with self._room.sit(table_id) as sitting:
            seat = sitting.record.seat_of(user_id)
            if seat is None or not sitting.table.open or sitting.chairs[seat].away:
                return
            if sitting.table.status == "lobby":
                vacate(sitting, seat)
            else:
                sitting.chairs[seat].away = sitting.chairs[seat].lapsed = True
                sitting.notify("left_server", seat)
            settle(sitting)


def welcome_back(sitting: Sitting, seat: Seat) -> None:
    chair = sitting.chairs[seat]
    chair.away, chair.covered = False, None
    waits.heard_from(sitting, chair)
    _wake_table(sitting)


def reseat(record: Record, seat: Seat, to: Person | Mind) -> None:
    """Nothing of the last holder's stays with the seat: no orders, no clock, no old buttons."""
    old = record.chairs[seat]
    new = Chair(name=record.computer_name(), holders=old.holders, seen=old.seen, turns=old.turns)
    if isinstance(to, Mind):
        new.mind = to
    else:
        new.name, new.user_id = to.name, to.id
        new.holders = list(dict.fromkeys([*old.holders, to.id]))
    record.chairs[seat] = new


def _hand_over(sitting: Sitting, seat: Seat, to: Person | Mind, *, asked: bool = False) -> None:
    old = sitting.chairs[seat]
    reseat(sitting.record, seat, to)
    new = sitting.chairs[seat]
    people = tuple(chair.user_id for chair in (old, new) if chair.user_id)
    sitting.post(Notice("replaced", seat, old.name, new.name, people=people))
    waits.hand_over_clock(sitting, old, new, taken_back=asked)
    if asked:
        waits.heard_from(sitting, new)
    if new.present:
        _wake_table(sitting)


def _wake_table(sitting: Sitting) -> None:
    if sitting.table.status == "paused" and sitting.record.pause == "away":
        sitting.notify("resumed")
        resume(sitting)


def _check_begun(sitting: Sitting) -> None:
    sitting.check_open()
    if sitting.table.status == "lobby":
        raise DeniedError("not_started")


def _check_successor(sitting: Sitting, chair: Chair, to: Person | Mind) -> None:
    if isinstance(to, Mind):
        if to.level not in LEVELS or to.leaning not in (None, *LEANINGS):
            raise DeniedError("bad_option")
    # Whoever has held another seat has seen its cards.
    elif to.id == chair.user_id or any(
        to.id in c.holders for c in sitting.chairs if c is not chair
    ):
        raise DeniedError("two_seats")

"""From `/game new` to the first question."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Final, get_args

from data.store.errors import DeniedError
from data.store.table import Person, Table
from data.tables.record import Chair, Record
from data.tables.room import Room
from data.tables.settling import settle
from data.tables.shapes import GameInfo, Pace
from data.tables.sitting import Sitting, check_host
from engine.computer import LEANINGS, LEVELS, Leaning, Level, Mind
from engine.match import Match
from engine.options import ALTERNATES, MAX_PLAYERS, MIN_PLAYERS, TARGETS, GameOptions
from engine.questions import Seat

LOBBY_LIFE: Final = timedelta(weeks=1)
MAX_INVITED: Final = 25
_DEFAULTS: Final = GameOptions()


class Lobby:
    def __init__(self, room: Room, new_seed: Callable[[], str]) -> None:
        self._room = room
        self._new_seed = new_seed

    async def new(
        self,
        guild_id: int,
        channel_id: int,
        who: Person,
        language: str,
        options: GameOptions = _DEFAULTS,
        pace: Pace = "daily",
        invited: Iterable[int] | None = None,
    ) -> GameInfo:
        """Whoever opens a lobby is seated, and is its host."""
        store = self._room.store
        table = Table(
            kind="game",
            guild_id=guild_id,
            channel_id=channel_id,
            host_id=who.id,
            language=language,
            created_at=store.now(),
        )
        record = Record(
            options=_checked(options),
            pace=checked_pace(pace),
            chairs=[_chair_for(who)],
            invited=_guest_list(invited),
            closes_at=table.created_at + LOBBY_LIFE,
        )
        async with store.create(table) as edit:
            sitting = Sitting(edit, record)
            settle(sitting)
        return sitting.info()

    async def join(self, table_id: int, who: Person) -> GameInfo:
        async with self._change(table_id, who, host_only=False) as sitting:
            record = sitting.record
            if record.seat_of(who.id) is not None:
                raise DeniedError("already_seated")
            if record.invited is not None and who.id not in record.invited:
                raise DeniedError("not_invited")
            _add(sitting, _chair_for(who))
        return sitting.info()

    async def add_computer(
        self, table_id: int, who: Person, level: Level = "normal", leaning: Leaning | None = None
    ) -> GameInfo:
        """With no leaning given, it takes one that nobody at the table has."""
        async with self._change(table_id, who) as sitting:
            if level not in LEVELS or leaning not in (None, *LEANINGS):
                raise DeniedError("bad_option")
            taken = {chair.mind.leaning for chair in sitting.chairs if chair.mind}
            free = [one for one in LEANINGS if one not in taken] or list(LEANINGS)
            mind = Mind(level, leaning or free[sitting.table.channel_id % len(free)])
            _add(sitting, Chair(name=sitting.record.computer_name(), mind=mind))
        return sitting.info()

    async def remove(
        self, table_id: int, who: Person, seat: Seat, name: str | None = None
    ) -> GameInfo:
        """Seats close up as people leave, so give the `name` that was shown beside this one."""
        async with self._change(table_id, who) as sitting:
            if not 0 <= seat < len(sitting.chairs):
                raise DeniedError("no_such_seat")
            if name not in (None, sitting.chairs[seat].name):
                raise DeniedError("stale")
            gone = sitting.chairs[seat].user_id
            if sitting.record.invited and gone in sitting.record.invited:
                sitting.record.invited.remove(gone)
            vacate(sitting, seat)
        return sitting.info()

    async def invite(self, table_id: int, who: Person, user_ids: Iterable[int] | None) -> GameInfo:
        """Set who may still join: these people, or with None anybody."""
        async with self._change(table_id, who) as sitting:
            sitting.record.invited = _guest_list(user_ids)
        return sitting.info()

    async def set_options(self, table_id: int, who: Person, options: GameOptions) -> GameInfo:
        async with self._change(table_id, who) as sitting:
            sitting.record.options = _checked(options)
        return sitting.info()

    async def start(self, table_id: int, who: Person) -> GameInfo:
        async with self._change(table_id, who) as sitting:
            record, players = sitting.record, len(sitting.chairs)
            if players < MIN_PLAYERS:
                raise DeniedError("too_few_players", MIN_PLAYERS)
            edition = sitting.edition = self._room.contents.current
            sitting.edit.also(edition.store)
            seed = self._new_seed()
            sitting.loaded, outcome = Match.start(edition.content, record.options, players, seed)
            sitting.take(outcome)
            record.content, record.invited, record.closes_at = edition.hash, None, None
            sitting.table.status = "running"
        return sitting.info()

    @asynccontextmanager
    async def _change(
        self, table_id: int, who: Person, *, host_only: bool = True
    ) -> AsyncIterator[Sitting]:
        async with self._room.sit(table_id) as sitting:
            sitting.check_open()
            if sitting.table.status != "lobby":
                raise DeniedError("already_started")
            if host_only:
                check_host(sitting.table, who)
            yield sitting
            settle(sitting)


def vacate(sitting: Sitting, seat: Seat) -> None:
    """The last person out closes the lobby."""
    del sitting.chairs[seat]
    if not any(chair.present for chair in sitting.chairs):
        sitting.table.status, sitting.table.host_id = "ended", 0


def checked_pace(pace: Pace) -> Pace:
    if pace not in get_args(Pace):
        raise DeniedError("bad_option")
    return pace


def _checked(options: GameOptions) -> GameOptions:
    if options.target not in TARGETS or not set(options.alternates) <= set(ALTERNATES):
        raise DeniedError("bad_option")
    return options


def _guest_list(user_ids: Iterable[int] | None) -> list[int] | None:
    guests = None if user_ids is None else list(dict.fromkeys(user_ids))
    if guests and len(guests) > MAX_INVITED:
        raise DeniedError("too_many_invited", MAX_INVITED)
    return guests


def _chair_for(who: Person) -> Chair:
    return Chair(name=who.name, user_id=who.id, holders=[who.id])


def _add(sitting: Sitting, chair: Chair) -> None:
    if len(sitting.chairs) >= MAX_PLAYERS:
        raise DeniedError("table_full", MAX_PLAYERS)
    sitting.chairs.append(chair)

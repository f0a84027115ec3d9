"""The door to Faro nights. It hands out only views, and each change is one transaction."""

import logging
from collections.abc import Callable, Sequence
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from data.faro_night import notices, saves
from data.faro_night.evening import Evening, round_key
from data.faro_night.leaderboard import standings
from data.faro_night.regulars import Regular
from data.faro_night.saves import NightSave
from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.faults import describe
from data.store.store import Store
from data.store.table import Person, Table, new_table_id
from engine.faro_night import betting, shoe, sight
from engine.faro_night.house import HouseRuleError, NightOptions
from engine.faro_night.moves import Move
from engine.faro_night.state import Night
from engine.faro_night.views import NightView, PunterView

log = logging.getLogger(__name__)


class Venue(NamedTuple):
    guild_id: int
    channel_id: int
    language: str


class Seat(NamedTuple):
    """What a player's own panel shows."""

    view: PunterView
    until: datetime
    last_call: bool  # everyone has answered, so `until` is sooner than was announced


class FaroNights:
    """Every method may raise `DeniedError` or `HouseRuleError`, and has then changed nothing."""

    def __init__(self, store: Store, new_seed: Callable[[], str]) -> None:
        self._store = store
        self._new_seed = new_seed

    async def start(
        self,
        venue: Venue,
        host_id: int,
        options: NightOptions,
        *,
        in_thread: bool = False,
        night_id: int | None = None,
        guests: Sequence[int] = (),
    ) -> int:
        game = await self._store.table_in(venue.channel_id, "game")
        seed = shoe.make_seed(options, sha256(self._new_seed().encode()).hexdigest()[:32])
        table = Table(
            id=night_id or new_table_id(),
            kind="faro-night",
            guild_id=venue.guild_id,
            channel_id=venue.channel_id,
            host_id=host_id,
            language=venue.language,
            status="running",
            created_at=self._store.now(),
        )
        async with self._store.create(table) as edit:
            offer = game is not None and game.open and not in_thread
            opening = notices.Opening(options, shoe.seed_hash(seed), offer, tuple(guests))
            edit.owe(notices.encode(opening))
            Evening(edit, NightSave(night=Night(options, seed), until=edit.now)).begin_beat()
        return table.id

    async def open_in(self, channel_id: int) -> Table | None:
        table = await self._store.table_in(channel_id, "faro-night")
        return table if table and table.open else None

    async def view(self, night_id: int) -> NightView:
        table = await self._store.table(night_id)
        return sight.public_view(saves.load(table.save, NightSave).night)

    async def regulars(self, guild_id: int, month: datetime) -> tuple[list[Regular], list[Regular]]:
        """The leaderboard since the start of `month`, and of all time."""
        return await self._store.database.read(
            lambda db: (standings(db, guild_id, month), standings(db, guild_id, None))
        )

    async def play(self, night_id: int, person: Person, move: Move) -> Seat:
        async with self._store.edit(night_id) as edit:
            _require_running(edit.table)
            evening = Evening.load(edit)
            before = evening.view
            player = betting.play(evening.night, person.id, person.name, move)
            evening.note_move(before)
            (due,) = edit.table.due.values()
            return Seat(sight.punter_view(evening.night, player), due, due < evening.save.until)

    async def check_host(self, night_id: int, person: Person) -> Table:
        """The night's table, if it is open and this person may end or move it."""
        table = await self._store.table(night_id)
        _require_host(table, person)
        return table

    async def end(self, night_id: int, person: Person) -> None:
        """Even a night that cannot be read, or whose rules fail, can be ended."""
        try:
            async with self._store.edit(night_id) as edit:
                _require_host(edit.table, person)
                Evening.load(edit).end()
                return
        except HouseRuleError:
            raise
        except Exception as error:
            if isinstance(error, DeniedError) and error.code != "unreadable":
                raise
            log.warning("Night %d is ended without a result: %s", night_id, describe(error))
        async with self._store.edit(night_id) as edit:
            _require_host(edit.table, person)
            edit.table.status, edit.table.due, edit.table.waiting_on = "ended", {}, set()
            edit.owe(notices.encode(notices.Scrapped()))

    async def move(self, night_id: int, person: Person, here: int, thread_id: int) -> int | None:
        """Carry on in a thread. Returns the id of the round's message that is left behind."""
        async with self._store.edit(night_id) as edit:
            _require_host(edit.table, person)
            _require_running(edit.table)
            if edit.table.channel_id != here:
                raise HouseRuleError("moved")
            evening = Evening.load(edit)
            view = evening.view
            left_behind = await self._store.outbox.message_id(night_id, round_key(view))
            edit.table.channel_id = thread_id
            edit.also(lambda db: db.execute("DELETE FROM messages WHERE table_id = ?", (night_id,)))
            # The players have to find the thread, so the beat starts over.
            guests = tuple(each.id for each in view.standings if each.id > 0)
            edit.owe(notices.encode(notices.Opening(view.options, view.seed_hash, False, guests)))
            evening.begin_beat()
            return left_behind

    async def wake(self, table_id: int) -> None:
        async with self._store.edit(table_id) as edit:
            evening = Evening.load(edit)
            if evening.is_due:
                evening.move_on(unseen=await self._store.outbox.is_stuck(table_id))

    def halt(self, edit: Edit) -> None:
        edit.owe(notices.encode(notices.Halt()))


def _require_running(table: Table) -> None:
    if table.kind != "faro-night" or not table.open:
        raise HouseRuleError("night_over")
    if table.status == "paused":
        raise HouseRuleError("halted")


def _require_host(table: Table, person: Person) -> None:
    if table.kind != "faro-night" or not table.open:
        raise HouseRuleError("night_over")
    if person.id != table.host_id and not person.moderator:
        raise HouseRuleError("host_only")

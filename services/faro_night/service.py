"""Starts, plays and ends Faro nights. Only views come out, and each change is one transaction."""

import logging
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.outbox import forget_messages
from data.store.queries import faro
from data.store.safe_logging import describe
from data.store.store import Store
from data.store.table import OPEN, Person, Table
from engine.faro_night import betting, build_views, dealer, shoe
from engine.faro_night.house import HouseRuleError, NightOptions
from engine.faro_night.moves import Move
from engine.faro_night.state import Night, Player
from engine.faro_night.views import NightView, PunterView
from services.faro_night import messages, past_winners, privacy, saves
from services.faro_night.leaderboard import done_for_today
from services.faro_night.open_night import OpenNight, round_key
from services.faro_night.saves import NightSave
from services.faro_night.scoring import PastNights
from services.runtime.kinds import Superseded, TableKind, Venue

log = logging.getLogger(__name__)


class PunterSnapshot(NamedTuple):
    """What a player's own panel shows."""

    view: PunterView
    until: datetime
    last_call: bool  # everyone has answered, so `until` is sooner than was announced
    # These are looked up only until their first bet of the night.
    newcomer: bool = False  # to Faro nights
    done_for_today: bool = False  # and can score no more points


class FaroNights(TableKind):
    """Every method may raise `DeniedError` or `HouseRuleError`, and has then changed nothing."""

    name = "faro-night"
    one_entry_each = True

    def __init__(self, store: Store, new_seed: Callable[[], str]) -> None:
        super().__init__(store)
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
        game = await self.store.table_in(venue.channel_id, "game")
        seed = shoe.make_seed(options, sha256(self._new_seed().encode()).hexdigest()[:32])
        night = Night(options, seed, greeting=await self._next_greeting(venue.channel_id))
        dealer.open_table(night)
        table = self.new_table(venue, host_id)
        table.id, table.status = night_id or table.id, "running"
        async with self.store.create(table) as edit:
            offer = game is not None and game.open and not in_thread
            opening = messages.Opening(
                options, shoe.seed_hash(seed), offer, tuple(guests), night.greeting
            )
            edit.owe(messages.encode(opening))
            OpenNight(edit, NightSave(night=night, until=edit.now)).begin_beat()
        return table.id

    async def view(self, night_id: int) -> NightView:
        table = await self.store.table(night_id)
        return build_views.public_view(saves.load(table.save, NightSave).night)

    async def snapshots(self, night_id: int, users: Collection[int]) -> dict[int, PunterSnapshot]:
        """For those of these people who are seated. It changes nothing."""
        table = await self.store.table(night_id)
        open_night = OpenNight(Edit(table, self.store.now()), saves.load(table.save, NightSave))
        public, players = open_night.view, open_night.night.players
        return {p.id: _snapshot(open_night, p, public) for p in players if p.id in users}

    async def past(self, guild_id: int, night_id: int, options: NightOptions) -> PastNights:
        return await self.store.database.read(past_winners.before, guild_id, night_id, options)

    async def scorers(self, night_id: int) -> set[int]:
        return await self.store.database.read(faro.placed_at, night_id)

    async def play(
        self, night_id: int, person: Person, move: Move, roles: Collection[int] = ()
    ) -> PunterSnapshot:
        async with self.store.edit(night_id) as edit:
            _require_running(edit.table)
            open_night = OpenNight.load(edit)
            before = open_night.view
            player = betting.play(open_night.night, person.id, person.name, move, roles)
            open_night.note_move(before)
            seat = _snapshot(open_night, player, open_night.view)
        if player.rounds_played or player.wagers:
            return seat
        return await self.store.database.read(
            lambda db: seat._replace(
                newcomer=not faro.has_played_elsewhere(db, person.id, night_id),
                done_for_today=person.id in done_for_today(db, edit.table.guild_id, edit.now),
            )
        )

    async def check_host(self, night_id: int, person: Person) -> Table:
        """The night's table, if it is open and this person may end or move it."""
        table = await self.store.table(night_id)
        _require_host(table, person)
        return table

    async def end(self, night_id: int, person: Person) -> bool:
        """False if the others must agree. A night that cannot be read or played can be ended."""
        try:
            async with self.store.edit(night_id) as edit:
                _require_host(edit.table, person)
                OpenNight.load(edit).ask_to_end(person)
                return not edit.table.open
        except HouseRuleError:
            raise
        except Exception as error:
            if isinstance(error, DeniedError) and error.code != "unreadable":
                raise
            log.warning("Night %d is ended without a result: %s", night_id, describe(error))
        async with self.store.edit(night_id) as edit:
            _require_host(edit.table, person)
            edit.table.status, edit.table.due, edit.table.waiting_on = "ended", {}, set()
            edit.owe(messages.encode(messages.Scrapped()))
        return True

    async def agree_to_end(self, night_id: int, person: Person) -> bool:
        """Whether that ends it."""
        async with self.store.edit(night_id) as edit:
            _require_running(edit.table)
            OpenNight.load(edit).agree_to_end(person)
        return not edit.table.open

    async def move(self, night_id: int, person: Person, here: int, thread_id: int) -> int | None:
        """Carry on in a thread. Returns the id of the round's message that is left behind."""
        async with self.store.edit(night_id) as edit:
            _require_host(edit.table, person)
            _require_running(edit.table)
            if edit.table.channel_id != here:
                raise HouseRuleError("moved")
            open_night = OpenNight.load(edit)
            view = open_night.view
            left_behind = await self.store.outbox.message_id(night_id, round_key(view))
            edit.table.channel_id = thread_id
            edit.also(forget_messages, night_id)
            # The players have to find the thread, so the beat starts over.
            guests = tuple(each.id for each in view.standings if each.id > 0)
            edit.owe(messages.encode(messages.Opening(view.options, view.seed_hash, False, guests)))
            open_night.begin_beat()
            return left_behind

    async def wake(self, table_id: int) -> None:
        async with self.store.edit(table_id) as edit:
            open_night = OpenNight.load(edit)
            if open_night.is_due:
                open_night.move_on(unseen=await self.store.outbox.is_stuck(table_id))
            else:
                open_night.remind_if_due()

    def halt(self, edit: Edit) -> None:
        edit.owe(messages.encode(messages.Halt()))

    async def names_of(self, user_id: int) -> list[str]:
        names = []
        for table in await self.store.tables_of(user_id, self.name, closed=True):
            with suppress(saves.UnreadableError):
                if player := saves.load(table.save, NightSave).night.player(user_id):
                    names.append(player.name)
        return list(dict.fromkeys(names))

    async def erase(self, user_id: int) -> None:
        await privacy.erase(self.store, user_id, self.name)

    @staticmethod
    def restore(edit: Edit, superseded: Superseded | None) -> None:
        """A night that has played on since would deal the same cards again, and so ends."""
        if superseded and superseded.revision > edit.table.revision:
            edit.drop_owed()
            edit.table.status, edit.table.due, edit.table.waiting_on = "ended", {}, set()
            if superseded.status in OPEN:
                edit.owe(messages.encode(messages.Scrapped()), not_before=edit.table.created_at)

    async def _next_greeting(self, channel_id: int) -> int:
        latest = await self.store.table_in(channel_id, "faro-night")
        try:
            return saves.load(latest.save, NightSave).night.greeting + 1 if latest else 0
        except saves.UnreadableError:
            return 0


def _snapshot(open_night: OpenNight, player: Player, public: NightView) -> PunterSnapshot:
    view, closes = build_views.punter_view(open_night.night, player, public), open_night.closes_at
    return PunterSnapshot(view, closes, closes < open_night.save.until)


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

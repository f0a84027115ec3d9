"""Takes games out of the store and puts them back."""

import logging
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Final

from data.store import preferences, rows
from data.store.errors import DeniedError
from data.store.faults import describe
from data.store.store import Store
from data.tables import waits
from data.tables.contents import Contents
from data.tables.record import read_record
from data.tables.settling import settle
from data.tables.shapes import GameInfo
from data.tables.sitting import Sitting
from engine.content import Content
from engine.match import Match
from engine.questions import RefusedError

MATCHES_KEPT: Final = 64
#: How far back "since you last acted" goes.
RECAP_EVENTS: Final = 300
#: A due row that the operator's commands leave for a game they have put back.
RESTORED: Final = "restored"

log = logging.getLogger(__name__)


class Room:
    def __init__(self, store: Store, content: Content) -> None:
        self.store = store
        self.contents = Contents(content)
        #: By table and person: clicks that are waiting for computer players to reply.
        self.watching: Counter[tuple[int, int]] = Counter()
        # A match is only ever used with the very save it stands for.
        self._matches: dict[int, tuple[bytes, Match]] = {}

    @asynccontextmanager
    async def sit(self, table_id: int, user_id: int | None = None) -> AsyncIterator[Sitting]:
        """Lock and load a game, with what that person has yet to see. Commit it if settled."""
        async with self.store.lock(table_id):
            try:
                sitting = await self._open(table_id, user_id)
                yield sitting
                if sitting.settled:
                    await self.store.commit(sitting.edit)
                self._keep(sitting)
            except (DeniedError, RefusedError):
                raise
            except Exception as error:
                log.error("Game %d failed, and stays as it was: %s", table_id, describe(error))
                raise DeniedError("rule_failed") from None

    async def info(self, table_id: int) -> GameInfo:
        """It needs neither the lock nor the engine."""
        return await self.store.database.read(lambda db: self._begin(db, table_id).info())

    async def _open(self, table_id: int, user_id: int | None) -> Sitting:
        sitting = await self.store.database.read(lambda db: self._read(db, table_id, user_id))
        sitting.edit.now = self.store.now()
        sitting.watching = {user for table, user in self.watching if table == table_id}
        changed = self._load_match(sitting)
        if RESTORED in sitting.table.due:
            _announce_restoring(sitting)
        elif not changed:
            return sitting
        # This must be stored even if the request is then refused, as an old button will be.
        settle(sitting)
        await self.store.commit(sitting.edit)
        self._keep(sitting)
        return await self._open(table_id, user_id)

    def _begin(self, db: sqlite3.Connection, table_id: int) -> Sitting:
        edit = self.store.begin(db, table_id)
        if edit.table.kind != "game":
            raise DeniedError("no_game")
        sitting = Sitting(edit, read_record(edit.table.state))
        for outage in edit.outages:
            waits.make_up_for(sitting, outage)
        return sitting

    def _read(self, db: sqlite3.Connection, table_id: int, user_id: int | None) -> Sitting:
        sitting = self._begin(db, table_id)
        record = sitting.record
        sitting.preferences = preferences.load(db, sitting.table.members | {user_id or 0})
        if record.content:
            sitting.edition = self.contents.get(db, record.content)
            seat = None if user_id is None else record.seat_of(user_id)
            seen = record.events if seat is None else record.chairs[seat].seen
            first = min(record.told, max(seen, record.events - RECAP_EVENTS))
            sitting.recent = rows.events(db, table_id, first)
        return sitting

    def _load_match(self, sitting: Sitting) -> bool:
        """Whether this release's rules have changed the action in progress."""
        table = sitting.table
        if sitting.edition is None:
            return False
        save, match = self._matches.pop(table.id, (None, None))
        if save == table.save:
            sitting.loaded = match
            return False
        try:
            sitting.loaded, restart = Match.load(sitting.edition.content, table.save)
        except Exception as error:
            log.error("Game %d cannot be loaded: %s", table.id, describe(error))
            raise DeniedError("unreadable") from None
        if not table.open:
            return False
        if restart:
            log.info("Game %d goes back to its checkpoint: the rules have changed", table.id)
            sitting.take(restart)
            sitting.notify("rules_changed")
        return sitting.renew_question_ids(all_of_them=restart is not None)

    def _keep(self, sitting: Sitting) -> None:
        if sitting.loaded and (sitting.settled or not sitting.played):
            self._matches[sitting.table.id] = (sitting.table.save, sitting.loaded)
            if len(self._matches) > MATCHES_KEPT:
                del self._matches[next(iter(self._matches))]


def _announce_restoring(sitting: Sitting) -> None:
    """The channel may be ahead of the game now, so show where it stands and void old buttons."""
    sitting.notify("restored")
    sitting.record.told_turn = -1
    for chair in sitting.chairs:
        chair.question_id = ""
        if chair.wait:
            chair.wait.owe_ping()

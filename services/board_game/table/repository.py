"""Loads a board game from the store under its lock, and commits what was changed."""

import logging
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import Final, TypeAlias, TypeVar

from cachetools import LRUCache

from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.safe_logging import describe
from data.store.store import Store
from engine.box.content import Content
from engine.core.questions import RefusedError
from engine.match import Match
from services.board_game.table.content_versions import ContentVersions
from services.board_game.table.game_rows import GameRows, read_rows
from services.board_game.table.open_game import OpenGame
from services.board_game.table.reconcile import reconcile
from services.board_game.table.snapshots import GameInfo
from services.runtime.notices import PLAY
from services.runtime.workers import JobFailedError, WorkerLostError, foreground

T = TypeVar("T")
#: By table. A match is only ever used with the very save it stands for.
_Matches: TypeAlias = LRUCache[int, tuple[bytes, Match]]

MATCHES_KEPT: Final = 32  # in each process
#: A due row that the operator's commands leave for a game they have put back.
RESTORED: Final = "restored"

log = logging.getLogger(__name__)

_workers_matches: Final[_Matches] = LRUCache(MATCHES_KEPT)


class GameRepository:
    def __init__(self, store: Store, content: Content) -> None:
        self.store = store
        self.contents = ContentVersions(content)
        #: By table and person: clicks that are waiting for computer players to reply.
        self.watching: Counter[tuple[int, int]] = Counter()
        self._matches: _Matches = LRUCache(MATCHES_KEPT)

    @asynccontextmanager
    async def open(self, table_id: int, user_id: int | None = None) -> AsyncIterator[OpenGame]:
        """Lock and load a game, with the events that this person has yet to see.

        Whoever changes it calls `reconcile` last, and it is then committed. Forgetting to raises.
        """
        async with self.store.lock(table_id):
            with _failing_safely(table_id):
                game = await self._open(table_id, user_id)
                game.mark_consistent()
                yield game
                game.check_consistent()
                if game.reconciled:
                    await self.store.commit(game.edit)
                _keep(self._matches, game)

    async def in_worker(
        self, table_id: int, user_id: int, change: Callable[[OpenGame], T]
    ) -> T | None:
        """Like `open`, but a worker makes the `change`, which must pickle, as must its result.

        None if it was refused or failed, with nothing stored. Under `open` it would say why.
        """
        async with self.store.lock(table_id):
            with _failing_safely(table_id), suppress(JobFailedError, WorkerLostError):
                found = await self._fetch(table_id, user_id)
                if found.edition:  # its text is large, and only a lobby needs it
                    found = found._replace(edition=found.edition._replace(body=b""))
                job = partial(_changed, found, self._watchers(table_id), change)
                edit, result = await foreground.run(job, table_id)
                await self.store.commit(edit)
                return result
        return None

    @asynccontextmanager
    async def change(self, table_id: int, user_id: int | None = None) -> AsyncIterator[OpenGame]:
        """Like `open`, and reconciles at the end of the block."""
        async with self.open(table_id, user_id) as game:
            yield game
            reconcile(game)

    async def info(self, table_id: int) -> GameInfo:
        """A quick read, which takes no lock and does not load the match."""
        return GameRows(await self.store.database.read(self._begin, table_id)).game().info()

    async def _fetch(self, table_id: int, user_id: int | None) -> GameRows:
        found = await self.store.database.glance(
            lambda db: read_rows(db, self._begin(db, table_id), self.contents, user_id)
        )
        found.edit.now = self.store.now()
        return found

    def _watchers(self, table_id: int) -> set[int]:
        return {user for table, user in self.watching if table == table_id}

    async def _open(self, table_id: int, user_id: int | None) -> OpenGame:
        game = (await self._fetch(table_id, user_id)).game()
        game.watching = self._watchers(table_id)
        changed = _load_match(self._matches, game)
        if RESTORED in game.table.due:
            _announce_restoring(game)
        elif not changed:
            return game
        # This must be stored even if the request is then refused, as an old button will be.
        reconcile(game)
        await self.store.commit(game.edit)
        _keep(self._matches, game)
        return await self._open(table_id, user_id)

    def _begin(self, db: sqlite3.Connection, table_id: int) -> Edit:
        edit = self.store.begin(db, table_id)
        if edit.table.kind != "game":
            raise DeniedError("no_game")
        return edit


@contextmanager
def _failing_safely(table_id: int) -> Iterator[None]:
    try:
        yield
    except (DeniedError, RefusedError):
        raise
    except Exception as error:
        log.error("Game %d failed, and stays as it was: %s", table_id, describe(error))
        raise DeniedError("rule_failed") from None


def _changed(
    found: GameRows, watching: set[int], change: Callable[[OpenGame], T]
) -> tuple[Edit, T]:
    """A worker's part. It stores nothing, so it may die at any point."""
    game = found.game()
    game.watching = watching
    if _load_match(_workers_matches, game) or RESTORED in game.table.due:
        raise DeniedError("stale")  # `open` must put it right first
    result = change(game)
    game.check_consistent()
    _keep(_workers_matches, game)
    return game.edit, result


def _load_match(matches: _Matches, game: OpenGame) -> bool:
    """Load the match. True if this release's rules changed it, so that it must be stored."""
    table = game.table
    if game.edition is None:
        return False
    save, match = matches.pop(table.id, (None, None))
    if save == table.save:
        game.loaded = match
        return False
    try:
        game.loaded, restart = Match.load(game.edition.content, table.save)
    except Exception as error:
        log.error("Game %d cannot be loaded: %s", table.id, describe(error))
        raise DeniedError("unreadable") from None
    if not table.open:
        return False
    if restart:
        log.info("Game %d goes back to its checkpoint: the rules have changed", table.id)
        game.take(restart)
        game.notify("rules_changed", buttons=(PLAY,))
    return game.renew_question_ids(all_of_them=restart is not None)


def _keep(matches: _Matches, game: OpenGame) -> None:
    if game.loaded and (game.reconciled or not game.played):
        matches[game.table.id] = (game.table.save, game.loaded)


def _announce_restoring(game: OpenGame) -> None:
    """The channel may be ahead of the game now, so show where it stands and void old buttons."""
    game.notify("restored")
    game.record.told_turn = -1
    for chair in game.chairs:
        chair.panel.question_id = ""
        if chair.clock.wait:
            chair.clock.wait.owe_ping()

"""A person across all their games: their list, their preferences and their privacy."""

import sqlite3
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from data.store import preferences
from data.store.edit import Edit
from data.store.errors import DeniedError, StorageError
from data.store.preferences import Preferences
from data.store.table import Table
from engine.computer import Mind
from services.board_game.host import close
from services.board_game.lobby import vacate
from services.board_game.messages import Notice, Nudge, Report, decode_post, encode_post
from services.board_game.open_game import OpenGame
from services.board_game.reconcile import reconcile
from services.board_game.record import GameRecord, encode_record, game_info, read_record
from services.board_game.repository import GameRepository
from services.board_game.seats import reseat
from services.board_game.snapshots import GameInfo, Stored
from services.board_game.table_news import NEWS_KEY, decode_news
from services.server import ratings


class People:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository
        self._store = repository.store

    async def games(self, user_id: int) -> list[GameInfo]:
        """The open games they sit in: first those waiting on them, the most urgent on top."""
        games = []
        for table in await self._store.tables_of(user_id, "game"):
            with suppress(DeniedError):
                games.append(await self._repository.info(table.id))

        def urgency(game: GameInfo) -> tuple[bool, bool, float]:
            wait = game.waits_on(user_id)
            if wait is None:
                return True, game.status != "running", 0
            return False, wait.deadline is None, (wait.deadline or wait.since).timestamp()

        return sorted((game for game in games if game.seat_of(user_id) is not None), key=urgency)

    async def set_preferences(self, user_id: int, chosen: Preferences) -> None:
        """Reminders follow at once. Deadlines that are running stay where they are."""
        chosen.check(self._store.now())
        await self._store.database.write(lambda db: preferences.save(db, user_id, chosen))
        for table in await self._store.tables_of(user_id, "game"):
            if user_id in table.waiting_on:
                await self._settle(table.id)

    async def stored(self, user_id: int) -> Stored:
        known = _readable(await self._store.tables_of(user_id, "game", closed=True))
        chairs = [c for _, record in known for c in record.chairs if c.user_id == user_id]
        former = [one for _, record in known for one in record.former if one.user_id == user_id]
        counts = """SELECT (SELECT count(*) FROM results WHERE user_id = :user), count(*)
            FROM members JOIN tables ON id = table_id WHERE user_id = :user AND kind LIKE 'faro%'"""
        results, others = await self._store.database.read(
            lambda db: db.execute(counts, {"user": user_id}).fetchone()
        )
        return Stored(
            preferences=await self._store.preferences(user_id) != Preferences(),
            games=[game_info(table, record) for table, record in known],
            names=sorted({one.name for one in chairs} | {one.name for one in former}),
            orders=sum(len(chair.orders) for chair in chairs),
            results=results,
            other_tables=others,
            plans=sum(chair.plan is not None for chair in chairs),
            notes=sum(bool(chair.note) for chair in chairs),
        )

    async def erase(self, user_id: int) -> None:
        """Computer players take over their seats. If this fails part way, it can be run again."""
        for table in await self._store.tables_of(user_id, "game", closed=True):
            try:
                async with self._repository.open(table.id) as game:
                    _forget(game, user_id)
                    reconcile(game)
            except StorageError:
                raise
            except DeniedError:
                async with self._store.edit(table.id) as edit:
                    _forget_in_unreadable(edit, user_id)
        await self._store.database.write(lambda db: _erase_rows(db, user_id))

    async def _settle(self, table_id: int) -> None:
        with suppress(DeniedError):
            async with self._repository.open(table_id) as game:
                reconcile(game)


def _readable(tables: list[Table]) -> list[tuple[Table, GameRecord]]:
    found = []
    for table in tables:
        with suppress(DeniedError):
            found.append((table, read_record(table.state)))
    return found


def _forget(game: OpenGame, user_id: int) -> None:
    record, table = game.record, game.table
    seat = record.seat_of(user_id)
    if seat is not None and table.status == "lobby":
        vacate(game, seat)
    elif seat is not None:
        reseat(record, seat, Mind())
        if table.open:
            game.notify("seat_erased", seat)
    for people in (record.invited or [], *(chair.holders for chair in record.chairs)):
        if user_id in people:
            people.remove(user_id)
    record.former = [one for one in record.former if one.user_id != user_id]
    if record.setup.organiser == user_id:
        record.setup = replace(record.setup, organiser=None)
    if table.host_id == user_id:
        table.host_id = 0
    if table.open and not record.setup.organiser and not any(c.holders for c in record.chairs):
        table.status, table.due = "ended", {}  # nobody could ever come back to it


def _forget_in_unreadable(edit: Edit, user_id: int) -> None:
    table = edit.table
    table.last_outage = edit.before.last_outage
    try:
        game = OpenGame(edit, read_record(table.state))
    except DeniedError:
        # There is no telling which of these bytes are theirs.
        if table.open:
            close(edit, None)
        table.state, table.members, table.host_id = b"", set(), 0
        return
    _forget(game, user_id)
    table.state, table.members = encode_record(game.record), game.record.people
    table.waiting_on.discard(user_id)


def _erase_rows(db: sqlite3.Connection, user_id: int) -> None:
    preferences.save(db, user_id, Preferences())
    ratings.erase(db, user_id)
    db.execute("DELETE FROM decisions WHERE user_id = ?", (user_id,))
    db.execute("UPDATE results SET user_id = NULL WHERE user_id = ?", (user_id,))
    db.execute("UPDATE tables SET host_id = 0 WHERE kind = 'game' AND host_id = ?", (user_id,))
    mentions = db.execute(
        "SELECT outbox.id, key, payload FROM outbox JOIN tables ON tables.id = table_id "
        "WHERE kind = 'game' AND instr(CAST(payload AS TEXT), ?)",
        (str(user_id),),
    )
    for row, key, payload in mentions.fetchall():
        kept = (_news_without if key == NEWS_KEY else _without)(payload, user_id)
        if kept is None:
            db.execute("DELETE FROM outbox WHERE id = ?", (row,))
        else:
            db.execute("UPDATE outbox SET payload = ? WHERE id = ?", (kept, row))


def _news_without(payload: bytes, user_id: int) -> bytes:
    """The other guests still get their invitation."""
    news = decode_news(payload)
    others = tuple(user for user in news.people if user != user_id)
    return msgspec.json.encode(replace(news, people=others))


def _without(payload: bytes, user_id: int) -> bytes | None:
    try:
        post = decode_post(payload)
    except msgspec.DecodeError:
        return None
    match post:
        case Report(calls=calls):
            return encode_post(replace(post, calls=[c for c in calls if c.user_id != user_id]))
        case Nudge(call=call):
            return None if call.user_id == user_id else payload
        case Notice(people=people):
            return None if user_id in people else payload

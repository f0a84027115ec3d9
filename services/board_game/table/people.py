"""A person across all their games: their list, their preferences and their privacy."""

import sqlite3
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from data.store import outbox, preferences
from data.store.edit import Edit
from data.store.errors import DeniedError, StorageError
from data.store.queries import results
from data.store.table import Table
from engine.assist.orders import orders_in
from engine.computer import Mind
from services.board_game.posts.messages import Nudge, Progress, Report, decode_post, encode_post
from services.board_game.posts.table_news import NEWS_KEY, decode_news
from services.board_game.table.host import close
from services.board_game.table.lobby import vacate
from services.board_game.table.open_game import OpenGame
from services.board_game.table.record import GameRecord, encode_record, game_info, read_record
from services.board_game.table.repository import GameRepository
from services.board_game.table.seats import reseat
from services.board_game.table.snapshots import GameInfo, Stored
from services.runtime.notices import Notice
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

    async def set_preferences(self, user_id: int, chosen: preferences.Preferences) -> None:
        """Reminders follow at once. Deadlines that are running stay where they are."""
        chosen.check(self._store.now())
        travels = chosen.holidays != (await self._store.preferences(user_id)).holidays
        await self._store.database.write(preferences.save, user_id, chosen)
        for table in await self._store.tables_of(user_id, "game"):
            if travels or user_id in table.waiting_on:
                with suppress(DeniedError):
                    async with self._repository.change(table.id):
                        pass  # reconciling reads the new preferences

    async def stored(self, user_id: int) -> Stored:
        known = _readable(await self._store.tables_of(user_id, "game", closed=True))
        chairs = [c for _, record in known for c in record.chairs if c.user_id == user_id]
        former = [one for _, record in known for one in record.former if one.user_id == user_id]
        return Stored(
            preferences=await self._store.preferences(user_id) != preferences.Preferences(),
            games=[game_info(table, record) for table, record in known],
            names=sorted({one.name for one in chairs} | {one.name for one in former}),
            orders=sum(len(orders_in(chair.planning.standing)) for chair in chairs),
            plans=sum(chair.planning.plan is not None for chair in chairs),
            ways=sum(chair.planning.way is not None for chair in chairs),
            notes=sum(bool(chair.planning.note) for chair in chairs),
        )

    async def erase(self, user_id: int) -> None:
        """Computer players take over their seats. If this fails part way, it can be run again."""
        forfeits = {
            table.guild_id
            for table, record in _readable(await self._store.tables_of(user_id, "game"))
            for seat, chair in enumerate(record.chairs)
            if chair.owner == user_id and record.at_stake and record.has_had_a_turn(seat)
        }
        await self._store.database.write(ratings.withdraw, user_id, forfeits, self._store.now())
        for table in await self._store.tables_of(user_id, "game", closed=True):
            try:
                async with self._repository.change(table.id) as game:
                    _forget(game, user_id)
            except StorageError:
                raise
            except DeniedError:
                async with self._store.edit(table.id) as edit:
                    forget_in_record(edit, user_id)
        await self._store.database.write(_erase_rows, user_id)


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
        reseat(record, seat, Mind(), table.turn)
        if table.open:
            game.notify("seat_erased", seat)
    for people in (record.invited or [], *(chair.holders for chair in record.chairs)):
        if user_id in people:
            people.remove(user_id)
    _forget_part_played(record, user_id)
    if record.setup.organiser == user_id:
        record.setup = replace(record.setup, organiser=None)
    if table.host_id == user_id:
        table.host_id = 0
    if table.open and not record.setup.organiser and not any(c.holders for c in record.chairs):
        table.status, table.due = "ended", {}  # nobody could ever come back to it


def _forget_part_played(record: GameRecord, user_id: int) -> None:
    for number, chair in enumerate(record.chairs):
        if chair.owner == user_id:
            chair.owner, chair.forfeited = None, record.has_had_a_turn(number)
        if chair.offer and user_id in (chair.offer.to, chair.offer.by):
            chair.offer = None
    for spell in (*record.spells, *record.credits):
        if spell.user_id == user_id:
            spell.user_id, spell.name = None, ""
    if record.proposal and user_id in record.proposal.agreed:
        record.proposal = None
    record.former = [one for one in record.former if one.user_id != user_id]


def forget_in_record(edit: Edit, user_id: int) -> None:
    """Without loading the match, which may be unreadable."""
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
    results.disown(db, user_id)

    def without(key: str, payload: bytes) -> bytes | None:
        return (_news_without if key == NEWS_KEY else _without)(payload, user_id)

    outbox.rewrite(db, "game", without, holding=b"%d" % user_id)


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
        case Progress():
            return payload
        case Nudge(call=call):
            return None if call.user_id == user_id else payload
        case Notice(people=people, to=to):
            others = tuple(user for user in to if user != user_id)
            gone = user_id in people or (to and not others)
            return None if gone else encode_post(replace(post, to=others))

"""Checks an exported game and writes it into a database."""

import sqlite3
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import msgspec
from msgspec import structs

from data.store import rows
from data.store.edit import Edit
from data.store.erasures import Erasure, among
from data.store.queries import listing
from data.store.table import Table
from engine.core.views import PublicView
from engine.match import Match
from engine.options import MAX_PLAYERS
from engine.powers import POWERS
from services.board_game.archive import attached_rows
from services.board_game.archive.export_file import TABLE_FIELDS, ArchiveError, ExportedGame
from services.board_game.archive.stats import finished_at, rate_old_game, write_results
from services.board_game.table.content_versions import ContentVersion
from services.board_game.table.lobby import LOBBY_LIFE
from services.board_game.table.people import forget_in_record
from services.board_game.table.record import encode_record, read_record
from services.board_game.table.repository import RESTORED


class Checked(NamedTuple):
    """An exported game that this release can play."""

    game: ExportedGame
    edition: ContentVersion | None
    view: PublicView | None


def moved(game: ExportedGame, channel_id: int | None, guild_id: int | None) -> ExportedGame:
    """A game that leaves its thread leaves its card too, and is seen by whoever sees it now."""
    game = structs.replace(game, guild_id=guild_id or game.guild_id)
    if channel_id in (None, game.channel_id):
        return game
    setup = structs.replace(game.record.setup, parent_id=None, in_forum=False)
    record = structs.replace(game.record, setup=setup)
    return structs.replace(game, channel_id=channel_id, record=record)


def check(game: ExportedGame) -> Checked:
    """Raises `ArchiveError`."""
    record, chairs = game.record, game.record.chairs
    try:
        read_record(encode_record(record))
        msgspec.json.encode(game)
        edition = ContentVersion.read(game.content.encode()) if game.content else None
        match = Match.load(edition.content, game.save)[0] if edition else None
        view = match.public_view() if match else None
    except Exception as error:
        raise ArchiveError(f"its game cannot be loaded ({type(error).__name__})") from None
    seats = range(len(chairs))
    agreed = (
        record.content == (edition.hash if edition else "")
        and (len(view.players) == len(chairs) if view else len(chairs) <= MAX_PLAYERS)
        and game.status in _statuses(view)
        and (edition is None or edition.content.powers <= POWERS.keys())
        and 0 <= record.told <= record.events == len(game.events)
        and record.active in (None, *seats)
        and all((c.mind is None) == (c.user_id in c.holders) for c in chairs)
        and all(c.owner in (None, *c.holders) for c in chairs)
        and all(spell.seat in seats for spell in record.spells)
        and len(record.credits) in (0, len(chairs))
        and all(0 < user_id < 2**63 for user_id in record.people)
        and attached_rows.is_sound(game.attached, record.people)
    )
    if not agreed:
        raise ArchiveError("it is damaged: its parts do not belong together")
    return Checked(game, edition, view)


def _statuses(view: PublicView | None) -> tuple[str, ...]:
    if view is None:
        return "lobby", "ended"
    return ("finished",) if view.scores else ("running", "paused", "ended")


def put_back(
    db: sqlite3.Connection,
    checked: Checked,
    now: datetime,
    *,
    replace: bool,
    erased: Sequence[Erasure] = (),
) -> Table:
    """A running bot picks the game up at its next heartbeat. Raises `ArchiveError`."""
    game, record = checked.game, checked.game.record
    fields = {name: getattr(game, name) for name in TABLE_FIELDS}
    table = Table(kind="game", members=record.people, **fields)
    # Whoever still sits in the stored copy has joined it after erasing their data.
    staying = {user_id for old in rows.find(db, game.id) for user_id in old.members}
    gone = among(
        (one for one in erased if one.at > game.created_at), "person", record.people - staying
    )
    table.revision = _make_room(db, table, replace=replace) + 1
    record.turn_began = now if table.open else record.turn_began
    record.paused_at = now if table.status == "paused" else None
    record.closes_at = now + LOBBY_LIFE if table.status == "lobby" else None
    record.announced.card, record.announced.closing = 0, False  # Discord may show a later state
    for chair in record.chairs:
        chair.clock.wait = chair.clock.countdown = chair.clock.withdrawn = None
    table.state = encode_record(record)
    if table.open:
        table.due = {RESTORED: now}
    if checked.view and table.status == "running":
        awaited = [record.chairs[waiting.seat] for waiting in checked.view.waiting]
        table.waiting_on = {
            chair.user_id for chair in awaited if chair.user_id and not chair.attendance.away
        }
    rows.insert(db, table)
    history = [(turn, msgspec.json.encode(event)) for turn, event in game.events]
    rows.add_events(db, table.id, [rows.EventRow(n, *event) for n, event in enumerate(history)])
    decisions = tuple(row for row in game.attached.decisions if row[1] not in gone)
    attached_rows.write(db, table.id, structs.replace(game.attached, decisions=decisions))
    for user_id in gone:
        forget_in_record(edit := Edit(table, now), user_id)
        edit.write(db)
        record = read_record(table.state)
    if checked.edition:
        checked.edition.store(db)
    if checked.view and table.status == "finished":
        write_results(db, table, record, checked.view, finished_at(table, record))
        rate_old_game(db, table, record)
    return table


def _make_room(db: sqlite3.Connection, table: Table, *, replace: bool) -> int:
    """Delete any stored copy. Returns its revision, so that clicks on it can be refused."""
    there = listing.game_named(db, table.channel_id)
    if table.open and there and there.open and there.id != table.id:
        raise ArchiveError(
            f"another game is open in channel {table.channel_id}; end it, or give --channel"
        )
    for old in rows.find(db, table.id):
        if table.open and not old.open:
            raise ArchiveError(f"game {table.id} is over in this database, and stays over")
        if not replace:
            raise ArchiveError(f"game {table.id} is already here; give --replace to overwrite it")
        rows.delete(db, table.id)
        return old.revision
    return 0

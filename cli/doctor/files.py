"""Checks the content and the database, and changes neither."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cli.doctor.finding import finding
from data.content import ContentError, load_content
from data.store import schema
from data.store.backup import daily_copies, damage_in, made_at
from data.store.database import check_usable
from data.store.errors import CannotOpenError
from data.store.personal_data import servers_known
from data.store.queries import listing
from services.upkeep.backups import SPARE


def check_content(folder: Path | None) -> str:
    try:
        load_content(folder)
    except ContentError as error:
        return finding("Content.bad", error)
    return finding("Content.own" if folder else "Content.box", folder)


def check_database(path: Path) -> Iterator[str]:
    folder = next(parent for parent in path.absolute().parents if os.path.exists(parent))  # noqa: PTH110
    if os.path.isdir(path) or not folder.is_dir():  # noqa: PTH112
        yield finding("Database.no_file", path)
        return
    try:
        check_usable(path)
    except CannotOpenError as error:
        yield finding("Database.unusable", error)
        return
    if (free := shutil.disk_usage(folder).free) < SPARE:
        yield finding("Disk.low", free // 2**20)
    if not path.exists() or not path.stat().st_size:
        yield finding("Database.new", path)
        return
    try:
        with schema.read_only(path) as db:
            yield from _check_inside(db, path)
    except (CannotOpenError, sqlite3.Error) as error:
        yield finding("Database.unreadable", error)
    if os.name == "posix" and path.stat().st_mode & 0o077:
        yield finding("Database.exposed", path)
    if copies := daily_copies(path):
        hours = (datetime.now(UTC) - made_at(copies[-1])) // timedelta(hours=1)
        yield finding(
            f"Backups.{'fresh' if hours <= 25 else 'stale'}", len(copies), hours, copies[-1]
        )
    else:
        yield finding("Backups.none")


def stored_servers(path: Path) -> set[int]:
    """Empty if the database cannot be read, which `check_database` reports."""
    try:
        with schema.read_only(path) as db:
            return servers_known(db)
    except (CannotOpenError, sqlite3.Error, OSError):
        return set()


def _check_inside(db: sqlite3.Connection, path: Path) -> Iterator[str]:
    if verdict := damage_in(db):
        yield finding("Database.damaged", path, verdict)
        return
    old = schema.check_version(db, path) < len(schema.migrations())
    yield finding("Database.old" if old else "Database.sound", path, listing.count_open(db))
    if channels := listing.shut_channels(db):
        yield finding("Channels.shut", ", ".join(map(str, channels[:20])))

"""Checks the content and the database, and changes neither."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from cli.doctor.finding import Finding
from data.content import ContentError, load_content
from data.settings import CONTENT, DATABASE
from data.store import schema
from data.store.backup import own_copies
from data.store.errors import CannotOpenError
from data.store.personal_data import servers_known
from data.store.rows import IS_OPEN

_LOW_DISK: Final = 200 * 2**20
_RESTORE: Final = "stop the bot and run `anteup backup --restore FILE` with your latest backup."


def check_content(folder: Path | None) -> Finding:
    try:
        load_content(folder)
    except ContentError as error:
        mend = f"correct this, or remove {CONTENT}. `anteup check-content DIR` checks it again."
        return Finding("FAIL", "Content", str(error), mend)
    return Finding("ok", "Content", f"the box, with {folder}" if folder else "the box as it comes")


def check_database(path: Path) -> Iterator[Finding]:
    folder = next(parent for parent in path.absolute().parents if os.path.exists(parent))  # noqa: PTH110
    if os.path.isdir(path) or not folder.is_dir():  # noqa: PTH112
        mend = f"set {DATABASE} to a file's name, in a folder."
        yield Finding("FAIL", "Database", f"{path} cannot be a file.", mend)
        return
    if not os.access(folder, os.W_OK | os.X_OK) or (path.exists() and not os.access(path, os.W_OK)):
        mend = f"give this user the file and its folder, or set {DATABASE} to another place."
        yield Finding("FAIL", "Database", f"{path} cannot be written.", mend)
        return
    if (free := shutil.disk_usage(folder).free) < _LOW_DISK:
        mend = "make room. On a full disk every click is refused."
        yield Finding("note", "Disk", f"only {free // 2**20} MB are free.", mend)
    if not path.exists() or not path.stat().st_size:
        yield Finding("ok", "Database", f"{path} will be created at the first start")
        return
    try:
        with schema.read_only(path) as db:
            yield from _check_inside(db, path)
    except (CannotOpenError, sqlite3.Error) as error:
        yield Finding("FAIL", "Database", str(error), f"check {DATABASE}, or {_RESTORE}")
    if os.name == "posix" and path.stat().st_mode & 0o077:
        what = "other users of this machine can open it, and it holds every hand."
        yield Finding("note", "Database", what, f"chmod 600 {path}")
    if copies := own_copies(path):
        what = "\n".join(
            ["these copies keep data that people may since have erased:", *map(str, copies)]
        )
        yield Finding("note", "Database", what, "delete them once you no longer need to go back.")


def stored_servers(path: Path) -> set[int]:
    """Empty if the database cannot be read, which `check_database` reports."""
    try:
        with schema.read_only(path) as db:
            return servers_known(db)
    except (CannotOpenError, sqlite3.Error, OSError):
        return set()


def _check_inside(db: sqlite3.Connection, path: Path) -> Iterator[Finding]:
    verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
    if verdict != "ok":
        yield Finding("FAIL", "Database", f"{path} is damaged ({verdict}).", _RESTORE)
        return
    old = schema.check_version(db, path) < len(schema.migrations())
    upgrade = "; the next start backs it up and upgrades it" if old else ""
    (count,) = db.execute(f"SELECT count(*) FROM tables WHERE {IS_OPEN}").fetchone()
    yield Finding("ok", "Database", f"{path} is sound (open tables: {count}){upgrade}")
    shut = f"""SELECT DISTINCT channel_id FROM tables JOIN outbox ON table_id = tables.id
        WHERE not_before IS NULL AND {IS_OPEN}"""
    if channels := [str(channel) for (channel,) in db.execute(shut)]:
        what = f"tables wait because the bot cannot post in {', '.join(channels[:20])}."
        yield Finding("note", "Channels", what, "type /checkup in each, if it still exists.")

"""Numbered migrations. The database's `user_version` is the number of the last one applied."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from typing import Final

from data.store.backup import copy_database, own_copies
from data.store.errors import CannotOpenError

APPLICATION_ID: Final = int.from_bytes(b"Ante")
#: Up to this version, the bot never deleted a copy that it had made.
_LAST_TO_KEEP_COPIES: Final = 6


def migrations() -> list[str]:
    folder = files("data.store") / "migrations"
    scripts = [file for file in folder.iterdir() if file.name.endswith(".sql")]
    return [file.read_text("utf-8") for file in sorted(scripts, key=lambda file: file.name)]


def check_version(db: sqlite3.Connection, path: Path) -> int:
    """The database's version, if it is one that this release can use."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise CannotOpenError(f"{path} is some other program's database.")
    known = len(migrations())
    if version > known:
        raise CannotOpenError(
            f"{path} was written by a newer release (its schema is {version}, and this release "
            f"knows {known}). Upgrade Ante Up, or restore the backup taken before that upgrade."
        )
    return version


def migrate(db: sqlite3.Connection, path: Path) -> None:
    """Bring a database up to date, after a backup."""
    version = check_version(db, path)
    db.execute("PRAGMA journal_mode = WAL")
    if 0 < version <= _LAST_TO_KEEP_COPIES:
        for copy in own_copies(path):
            copy.touch()  # their days count from this upgrade
    if 0 < version < len(migrations()):
        copy_database(db, path.with_name(f"{path.name}.before-migration-{version + 1}"))
    apply_migrations(db, version)


def apply_migrations(db: sqlite3.Connection, version: int) -> None:
    """Each one after `version`, whole or not at all."""
    for number, script in enumerate(migrations()[version:], start=version + 1):
        db.executescript(
            f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID}; "
            f"PRAGMA user_version = {number}; COMMIT"
        )


def read_only(path: Path) -> closing[sqlite3.Connection]:
    """Look at a database, whether or not a bot is running on it."""
    if not path.is_file():
        raise CannotOpenError(f"There is no database at {path}.")
    db = None
    try:
        db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)
        if not check_version(db, path):
            raise CannotOpenError(f"{path} is empty: the bot has never run on it.")
    except (sqlite3.Error, CannotOpenError) as error:
        if db:
            db.close()
        if isinstance(error, CannotOpenError):
            raise
        raise CannotOpenError(f"{path} cannot be read: {error}.") from error
    return closing(db)

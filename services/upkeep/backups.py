"""The daily backup, and the end of every copy that the bot has made of its database."""

import logging
import os
import shutil
from datetime import datetime, timedelta
from pathlib import Path
from typing import Final

from data.store import erasures, schema
from data.store.backup import copy_database, daily_copies, daily_path, made_at, own_copies, sidecars

KEPT: Final = 7
#: People who erase their data are told that it is in none of the bot's copies after this long.
COPIES_LAST: Final = timedelta(days=14)
#: Bytes that a backup must leave free, besides room for the database to double.
SPARE: Final = 200 * 2**20

log = logging.getLogger(__name__)


def back_up_if_due(database: Path, now: datetime) -> None:
    """It blocks, so run it in a thread. It reads through a connection that holds up no writer."""
    target, old = daily_path(database, now), daily_copies(database)
    if target in old:
        return
    target.parent.mkdir(mode=0o700, exist_ok=True)
    size = sum(file.stat().st_size for file in sidecars(database) if file.exists())
    while shutil.disk_usage(target.parent).free < 2 * size + SPARE:
        if len(old) <= 1:
            log.warning("No backup was taken today: the disk has too little room for one")
            return
        old.pop(0).unlink()
    with schema.read_only(database) as db:
        copy_database(db, target)
    os.utime(target, (now.timestamp(),) * 2)
    for file in [*old, target][:-KEPT]:
        file.unlink()


def delete_old_copies(database: Path, now: datetime) -> None:
    """If backups keep failing, the last good one stays, unless somebody has been erased since."""
    erased = [one.at for one in erasures.read(database)]
    last = [
        file for file in daily_copies(database)[-1:] if all(at < made_at(file) for at in erased)
    ]
    for file in own_copies(database):
        # An hour early, since the next look is an hour away.
        if file not in last and now - made_at(file) >= COPIES_LAST - timedelta(hours=1):
            file.unlink()
            log.info("Deleted the old copy %s", file)

"""What is stored about a person across every kind of table, and erasing it."""

import asyncio
from collections.abc import Mapping
from errno import ENOSPC
from typing import Literal, NamedTuple

from data.store import erasures, personal_data
from data.store.erasures import Erasure
from data.store.errors import StorageError
from data.store.store import Store
from data.store.table import Kind
from services.runtime.kinds import TableKind


class Inventory(NamedTuple):
    names: set[str]
    tables: dict[Kind, int]  # how many of each kind know the person
    rows: dict[str, int]  # by SQL table


async def inventory(store: Store, kinds: Mapping[Kind, TableKind], user_id: int) -> Inventory:
    found = await store.database.read(
        lambda db: Inventory(
            personal_data.names_in_rows(db, user_id),
            personal_data.kinds_knowing(db, user_id),
            personal_data.rows_about(db, user_id),
        )
    )
    for kind in kinds.values():
        found.names.update(await kind.names_of(user_id))
    return found


async def erase(store: Store, kinds: Mapping[Kind, TableKind], user_id: int) -> None:
    """If this fails part way, it can be run again, and the next start does so."""
    erasure = await _record(store, "person", user_id)
    await _erase(store, kinds, user_id)
    await _finish(store, erasure)


async def forget_server(store: Store, guild_id: int) -> None:
    erasure = await _record(store, "server", guild_id)
    await store.database.write(personal_data.forget_server, guild_id)
    await _finish(store, erasure)


async def repeat_erasures(store: Store, kinds: Mapping[Kind, TableKind]) -> None:
    """Carry out those that this database has missed, since it was a backup at the time."""
    database = store.database
    if not (missed := await database.read(erasures.pending, database.path)):
        return
    servers = await database.read(personal_data.servers_known)
    for guild_id in erasures.among(missed, "server", servers):
        await database.write(personal_data.forget_server, guild_id)
    people = await database.read(personal_data.people_known)
    for user_id in erasures.among(missed, "person", people):
        await _erase(store, kinds, user_id)
    await _finish(store, *missed)


async def _record(store: Store, subject: Literal["person", "server"], number: int) -> Erasure:
    try:
        return await asyncio.to_thread(
            erasures.record, store.database.path, subject, number, store.now()
        )
    except OSError as error:
        raise StorageError("disk_full" if error.errno == ENOSPC else "database_failed") from error


async def _erase(store: Store, kinds: Mapping[Kind, TableKind], user_id: int) -> None:
    once = [name for name, kind in kinds.items() if kind.one_entry_each]
    await store.database.write(personal_data.bar_return, user_id, once)
    for kind in kinds.values():
        await kind.erase(user_id)
    await store.database.write(personal_data.delete_rows_about, user_id)


async def _finish(store: Store, *done: Erasure) -> None:
    await store.database.write(erasures.note_done, *done)
    await store.database.scrub()

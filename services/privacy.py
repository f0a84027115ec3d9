"""What is stored about a person across every kind of table, and erasing it."""

from collections.abc import Mapping
from typing import NamedTuple

from data.store import personal_data
from data.store.store import Store
from data.store.table import Kind
from services.kinds import TableKind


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
    """If this fails part way, it can be run again."""
    once = [name for name, kind in kinds.items() if kind.one_entry_each]
    await store.database.write(lambda db: personal_data.bar_return(db, user_id, once))
    for kind in kinds.values():
        await kind.erase(user_id)
    await store.database.write(lambda db: personal_data.delete_rows_about(db, user_id))
    await store.database.scrub()

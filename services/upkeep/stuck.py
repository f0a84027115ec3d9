"""Ends a table at which nothing will happen by itself, a week after a warning."""

from collections.abc import Mapping
from datetime import datetime

from data.store.queries import retention
from data.store.store import Store
from data.store.table import Kind
from services.runtime.kinds import TableKind
from services.runtime.notices import Notice, owe_notice


async def warn(
    store: Store, kinds: Mapping[Kind, TableKind], table_id: int, at: datetime, *, in_channel: bool
) -> None:
    async with store.edit(table_id) as edit:
        table = edit.table
        table.last_outage = edit.before.last_outage  # its kind has yet to make up for them
        edit.also(retention.note_warned, table_id, at)
        if in_channel:
            people, buttons = (*sorted(table.members),), kinds[table.kind].resume_buttons
            waiting = len(table.waiting_on) if table.status == "running" else 0
            owe_notice(edit, Notice("stuck", to=people, when=at, count=waiting, buttons=buttons))


async def is_ending(store: Store, table_id: int) -> bool:
    found = await store.database.read(retention.stuck, table_id)
    return any(one.ends_at or one.channel_deleted for one in found)


async def end(store: Store, kinds: Mapping[Kind, TableKind], table_id: int) -> None:
    """Unless somebody has taken it up meanwhile."""
    async with store.edit(table_id) as edit:
        if await is_ending(store, table_id):
            edit.drop_owed()
            kinds[edit.table.kind].abandon(edit)
            if not await store.outbox.is_stuck(table_id):
                owe_notice(edit, Notice("abandoned"))

"""What every kind of table must do, so that no other code has to name a kind."""

from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import Any, ClassVar, NamedTuple

from data.store.edit import Edit
from data.store.store import Store
from data.store.table import Kind


class Superseded(NamedTuple):
    """How a table stood in the database that a backup is replacing."""

    status: str
    revision: int


class TableKind:
    """A board game, a Faro night or a booking. The defaults suit a kind with no deadlines."""

    name: ClassVar[Kind]
    #: Whether to cut a running table off as soon as its channel is lost, not at its next message.
    watches_channel: ClassVar[bool] = False
    #: Whether somebody who erases their data is kept from joining the same table a second time.
    one_entry_each: ClassVar[bool] = False

    # These two speak Discord, so the cogs supply them through `Bot.add_table_kind`.
    #: Sends one message that the table owes.
    present: Callable[[Any], Awaitable[None]]
    #: A line for each of a person's open tables, for `/games`.
    list_for: Callable[[Any], Awaitable[list[str]]] | None = None

    def __init__(self, store: Store) -> None:
        self.store = store

    async def wake(self, table_id: int) -> None:
        """Do what is due, and move or remove those due times. It may find nothing to do."""
        raise NotImplementedError

    def halt(self, edit: Edit) -> None:
        """Waking has failed three times and the table is now paused: tell its channel."""
        raise NotImplementedError

    async def names_of(self, user_id: int) -> list[str]:
        """The names under which this kind's saves know a person, for `/privacy`."""
        return []

    async def erase(self, user_id: int) -> None:
        """Remove a person from every table of this kind. It must be safe to run twice."""
        raise NotImplementedError

    async def cut_off(self, table_id: int) -> None:
        """Its channel cannot be posted in: keep its messages until `reconnect`."""
        await self.store.outbox.park(table_id)

    async def reconnect(self, table_id: int) -> None:
        await self.store.outbox.release(table_id)

    async def hold_clocks(self, table_id: int, until: datetime) -> None:
        """Discord keeps failing on its messages: nobody's time runs until the next try."""

    @staticmethod
    def restore(edit: Edit, superseded: Superseded | None) -> None:
        """An open table is coming back from a backup. No bot is running."""

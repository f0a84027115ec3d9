"""What every kind of table must do, so that the clock and the courier need not know it."""

from abc import ABC, abstractmethod
from datetime import datetime
from typing import ClassVar, NamedTuple

from data.store.edit import Edit
from data.store.store import Store
from data.store.table import Kind, Table
from services.runtime.notices import NoticeButton


class Venue(NamedTuple):
    guild_id: int
    channel_id: int
    language: str


class Superseded(NamedTuple):
    """How a table stood in the database that a backup is replacing."""

    status: str
    revision: int


class TableKind(ABC):
    """A board game, a Faro night or a booking. The defaults suit a kind with no deadlines."""

    name: ClassVar[Kind]
    #: Whether to cut a running table off as soon as its channel is lost, not at its next message.
    watches_channel: ClassVar[bool] = False
    #: Whether somebody who erases their data is kept from joining the same table a second time.
    one_entry_each: ClassVar[bool] = False
    #: On the warning that a stuck table is about to be ended.
    resume_buttons: ClassVar[tuple[NoticeButton, ...]] = ()

    def __init__(self, store: Store) -> None:
        self.store = store

    async def open_in(self, channel_id: int) -> Table | None:
        table = await self.store.table_in(channel_id, self.name)
        return table if table and table.open else None

    def new_table(self, venue: Venue, host_id: int = 0) -> Table:
        """Of this kind, and not stored yet."""
        return Table(
            kind=self.name, host_id=host_id, created_at=self.store.now(), **venue._asdict()
        )

    @abstractmethod
    async def wake(self, table_id: int) -> None:
        """Do what is due, and move or remove those due times. It may find nothing to do."""

    @abstractmethod
    def halt(self, edit: Edit) -> None:
        """Waking has failed three times and the table is now paused: tell its channel."""

    def abandon(self, edit: Edit) -> None:
        """It has been stuck for too long: end it, even if it cannot be read."""
        edit.table.status, edit.table.due, edit.table.waiting_on = "ended", {}, set()

    def parent_of(self, table: Table) -> int | None:
        """The channel in which the bot opened its thread."""
        return None

    async def names_of(self, user_id: int) -> list[str]:
        """The names under which this kind's saves know a person, for `/privacy`."""
        return []

    @abstractmethod
    async def erase(self, user_id: int) -> None:
        """Remove a person from every table of this kind. It must be safe to run twice."""

    async def cut_off(self, table_id: int) -> None:
        """Its channel cannot be posted in: keep its messages until `reconnect`."""
        await self.store.outbox.park(table_id)

    async def reconnect(self, table_id: int) -> None:
        await self.store.outbox.release(table_id)

    async def hold_clocks(self, table_id: int, until: datetime) -> None:  # noqa: B027
        """Discord keeps failing on its messages: nobody's time runs until the next try."""

    @staticmethod  # noqa: B027
    def restore(edit: Edit, superseded: Superseded | None) -> None:
        """An open table is coming back from a backup. No bot is running."""

"""What the store knows of a table, whatever is played at it."""

import secrets
from datetime import UTC, datetime
from typing import Final, Literal, TypeAlias

from msgspec import Struct, field

Kind: TypeAlias = Literal["game", "faro-night", "faro-schedule", "queue", "season"]
Status: TypeAlias = Literal["lobby", "running", "paused", "finished", "ended"]

#: A channel has at most one table of each kind in one of these states.
OPEN: Final[tuple[Status, ...]] = ("lobby", "running", "paused")
#: These belong to a whole server, whatever channel they began in.
SERVER_WIDE: Final[tuple[Kind, ...]] = ("queue", "season")


class Person(Struct, frozen=True):
    """Whoever is asking."""

    id: int
    name: str = ""
    moderator: bool = False  # has Manage Channels where the table is
    by_dm: bool = False  # so `name` is their account's, and not their nickname on the server


class Outage(Struct, frozen=True):
    """Time that counts against nobody. If the clock was set back, it ends before it began."""

    began: datetime
    ended: datetime


def new_table_id() -> int:
    """Random, so that a restored backup never gives an old button's id to a new table."""
    return 10**11 + secrets.randbelow(9 * 10**11)


class Table(Struct, kw_only=True):
    id: int = field(default_factory=new_table_id)
    kind: Kind
    guild_id: int
    channel_id: int
    host_id: int
    language: str
    status: Status = "lobby"
    turn: int = 0  # turns or rounds begun
    created_at: datetime
    revision: int = 0  # counts the commits
    failures: int = 0  # of due work, in a row
    last_outage: int = 0  # the latest one made up for
    state: bytes = b""
    save: bytes = b""
    members: set[int] = set()  # everyone of whom it knows anything, for `/games` and `/privacy`
    waiting_on: set[int] = set()
    due: dict[str, datetime] = {}  # the clock wakes the table at the earliest

    @property
    def open(self) -> bool:
        return self.status in OPEN


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)

"""How a game's table is arranged, as opposed to its rules. These are stored with its record."""

from datetime import datetime
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from engine.options import MAX_PLAYERS

MAX_NAME_LENGTH: Final = 60

NewsCode: TypeAlias = Literal["lobby", "invited", "full", "closing", "gathered"]
Motion: TypeAlias = Literal["end", "pause", "live", "daily", "relaxed"]


class TableSetup(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str = ""  # as typed: escape it. Games of release 1.0 have none
    size: int = MAX_PLAYERS  # how many seats the lobby offers
    rated: bool = True
    hints: bool = True
    parent_id: int | None = None  # the channel or forum in which the bot opened the game's thread
    in_forum: bool = False
    organiser: int | None = None  # hosts without needing a seat
    rematch_of: int | None = None


class FormerPlayer(Struct, frozen=True, omit_defaults=True):
    """Somebody whose seat went to another during the game."""

    user_id: int
    name: str
    deadlines_kept: int = 0
    deadlines_missed: int = 0
    #: If the game ends before this, they had no time to take the seat back, and keep its place.
    safe_until: datetime | None = None


class SeatOffer(Struct, frozen=True):
    to: int
    by: int
    lapses: datetime


class Proposal(Struct, omit_defaults=True):
    motion: Motion
    token: str  # on its buttons
    turn: int
    agreed: list[int]  # whoever asked comes first
    declined: bool = False


class Announced(Struct, kw_only=True, omit_defaults=True):
    """What has been said about a table, so that it is not said again."""

    card: int = 0  # a checksum of what its card shows
    round: int = 0  # on its card
    closing: bool = False

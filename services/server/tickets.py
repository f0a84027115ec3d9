"""Who is in a server's queue, and who fits with whom. It is stored, so fields are only added."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Final

from msgspec import Struct, field

from data.store.table import new_table_id
from services.board_game.table.snapshots import Pace

USUAL_SIZE: Final = 4


class Wish(Struct, frozen=True):
    """People fit together if their wishes are equal."""

    size: int
    pace: Pace
    language: str

    @property
    def patience(self) -> timedelta:
        """After this long, a person may start short or with computers."""
        return timedelta(minutes=10) if self.pace == "live" else timedelta(days=1)

    @property
    def lifetime(self) -> timedelta:
        """Somebody who wants a live game is not still there tomorrow."""
        return timedelta(hours=1) if self.pace == "live" else timedelta(weeks=1)


class Ticket(Struct, kw_only=True):
    user_id: int
    name: str
    wish: Wish
    since: datetime
    channel_id: int  # where they asked, and are spoken to
    parent_id: int  # the channel or forum in which their game's thread would open
    sees: frozenset[int]  # the `parent_id`s of the tickets up to this one that they can see
    offered: bool = False
    renewed: datetime | None = None  # when they last asked again

    @property
    def offer_at(self) -> datetime:
        return self.since + self.wish.patience

    @property
    def expires_at(self) -> datetime:
        return (self.renewed or self.since) + self.wish.lifetime


class Gathering(Struct, kw_only=True):
    """People who have left the queue together, and whose thread is still to be opened."""

    game_id: int = field(default_factory=new_table_id)  # so that a second try makes no second game
    tickets: list[Ticket]  # the first is the host's
    computers: int = 0
    card_id: int | None = None  # once it is posted


class QueueState(Struct, kw_only=True):
    tickets: list[Ticket] = []  # oldest first
    gatherings: list[Gathering] = []

    def ticket_of(self, user_id: int) -> Ticket | None:
        return next((ticket for ticket in self.tickets if ticket.user_id == user_id), None)

    def gathering(self, game_id: int) -> Gathering | None:
        return next((one for one in self.gatherings if one.game_id == game_id), None)

    @property
    def people(self) -> set[int]:
        gathered = [ticket for one in self.gatherings for ticket in one.tickets]
        return {ticket.user_id for ticket in (*self.tickets, *gathered)}


def company_of(ticket: Ticket, tickets: Sequence[Ticket]) -> list[Ticket]:
    """The largest group that this person could play with, themselves included, oldest first.

    Their thread opens where the first of them asked, so all the others must see that channel.
    """
    alike = [other for other in tickets if other.wish == ticket.wish]
    groups = [
        [other for other in alike[index:] if first.parent_id in other.sees]
        for index, first in enumerate(alike)
    ]
    return max((group for group in groups if ticket in group), key=len)

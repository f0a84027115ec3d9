"""A server's queue of people looking for a game. It is a table, for the clock and the courier."""

from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from typing import Final, TypeAlias

import msgspec
from msgspec import Struct

from data.store import outbox
from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.table import Person, Table
from engine.options import MAX_PLAYERS, MIN_PLAYERS
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.lobby import checked_pace
from services.runtime.kinds import TableKind, Venue
from services.server.denials import ServerDeniedError
from services.server.tickets import Gathering, QueueState, Ticket, Wish, company_of


class OpenThread(Struct, frozen=True, tag="open_thread"):
    game_id: int


class OfferToStart(Struct, frozen=True, tag="offer"):
    user_id: int


class Expired(Struct, frozen=True, tag="expired"):
    user_id: int
    channel_id: int
    language: str


QueuePost: TypeAlias = OpenThread | OfferToStart | Expired

decode_queue_post: Final = msgspec.json.Decoder[QueuePost](QueuePost).decode


class Queue(TableKind):
    """Its table's `channel_id` is the server's id, so the store allows one for each server."""

    name = "queue"

    async def state(self, guild_id: int) -> QueueState:
        table = await self.store.table_in(guild_id, self.name)
        return read_state(table) if table else QueueState()

    async def join(
        self,
        guild_id: int,
        who: Person,
        wish: Wish,
        channel_id: int,
        parent_id: int,
        can_see: Callable[[int], bool],
    ) -> Gathering | None:
        """The people they will play with, if that fills a table. A new wish replaces the old."""
        checked_pace(wish.pace)
        if not MIN_PLAYERS <= wish.size <= MAX_PLAYERS:
            raise GameDeniedError("bad_option")
        async with self._change(guild_id) as (edit, state):
            if old := state.ticket_of(who.id):
                if old.wish == wish:
                    old.renewed = edit.now
                    return None
                state.tickets.remove(old)
            elif who.id in state.people:
                raise ServerDeniedError("being_seated")
            others = {ticket.parent_id for ticket in state.tickets}
            ticket = Ticket(
                user_id=who.id,
                name=who.name,
                wish=wish,
                since=edit.now,
                channel_id=channel_id,
                parent_id=parent_id,
                sees=frozenset({parent_id, *filter(can_see, others)}),
            )
            state.tickets.append(ticket)
            company = company_of(ticket, state.tickets)
            full = len(company) >= wish.size
            return _gather(edit, state, Gathering(tickets=company[: wish.size])) if full else None

    async def leave(self, guild_id: int, user_id: int) -> None:
        async with self._change(guild_id) as (_, state):
            state.tickets.remove(_ticket(state, user_id))

    async def start_early(self, guild_id: int, user_id: int, *, computers: bool) -> Gathering:
        """With whoever fits so far, and perhaps computer players in the other seats."""
        async with self._change(guild_id) as (edit, state):
            ticket = _ticket(state, user_id)
            company = company_of(ticket, state.tickets)
            if edit.now < ticket.offer_at:
                raise ServerDeniedError("too_soon")
            if not computers and len(company) < MIN_PLAYERS:
                raise ServerDeniedError("nobody_fits")
            free = ticket.wish.size - len(company)
            return _gather(edit, state, Gathering(tickets=company, computers=computers * free))

    async def note_card(self, guild_id: int, game_id: int, card_id: int) -> None:
        async with self._change(guild_id) as (_, state):
            if gathering := state.gathering(game_id):
                gathering.card_id = card_id

    async def send_back(self, guild_id: int, game_id: int, without: Collection[int]) -> None:
        """Some of a gathering cannot play after all. The others get their places back."""
        async with self._change(guild_id) as (edit, state):
            if (gathering := state.gathering(game_id)) is None:
                return
            state.gatherings.remove(gathering)
            back = [ticket for ticket in gathering.tickets if ticket.user_id not in without]
            state.tickets = sorted([*back, *state.tickets], key=lambda ticket: ticket.since)
            company = max((company_of(one, state.tickets) for one in back), key=len, default=[])
            if company and len(company) >= (size := company[0].wish.size):
                _gather(edit, state, Gathering(game_id=game_id, tickets=company[:size]))

    async def disband(self, guild_id: int, game_id: int) -> None:
        """A gathering's game is open, or never will be."""
        async with self._change(guild_id) as (_, state):
            state.gatherings = [one for one in state.gatherings if one.game_id != game_id]

    async def wake(self, table_id: int) -> None:
        async with self._change((await self.store.table(table_id)).guild_id) as (edit, state):
            for ticket in list(state.tickets):
                if ticket.expires_at <= edit.now:
                    state.tickets.remove(ticket)
                    _owe(edit, Expired(ticket.user_id, ticket.channel_id, ticket.wish.language))
                elif ticket.offer_at <= edit.now and not ticket.offered:
                    ticket.offered = True
                    _owe(edit, OfferToStart(ticket.user_id))

    def halt(self, edit: Edit) -> None:
        _keep(edit, QueueState())

    async def names_of(self, user_id: int) -> list[str]:
        states = map(read_state, await self.store.tables_of(user_id, self.name))
        return [ticket.name for state in states if (ticket := state.ticket_of(user_id))]

    async def erase(self, user_id: int) -> None:
        for table in await self.store.tables_of(user_id, self.name):
            async with self._change(table.guild_id) as (_, state):
                for tickets in (state.tickets, *(one.tickets for one in state.gatherings)):
                    tickets[:] = [ticket for ticket in tickets if ticket.user_id != user_id]
                for gathering in state.gatherings:
                    if len(gathering.tickets) + gathering.computers < MIN_PLAYERS:
                        gathering.computers = 1
                state.gatherings = [one for one in state.gatherings if one.tickets]
        mention = b'"user_id":%d' % user_id
        await self.store.database.write(outbox.rewrite, self.name, lambda *_: None, mention)

    @asynccontextmanager
    async def _change(self, guild_id: int) -> AsyncIterator[tuple[Edit, QueueState]]:
        # Locked by server, since its table may not exist yet.
        async with self.store.lock(guild_id):
            table = await self.store.table_in(guild_id, self.name)
            fresh = self.new_table(Venue(guild_id, guild_id, "en"))
            async with self.store.edit(table.id) if table else self.store.create(fresh) as edit:
                state = read_state(edit.table)
                yield edit, state
                _keep(edit, state)


def read_state(table: Table) -> QueueState:
    try:
        return msgspec.json.decode(table.state or b"{}", type=QueueState)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise DeniedError("unreadable") from None


def _ticket(state: QueueState, user_id: int) -> Ticket:
    if ticket := state.ticket_of(user_id):
        return ticket
    raise ServerDeniedError("being_seated" if user_id in state.people else "not_queued")


def _gather(edit: Edit, state: QueueState, gathering: Gathering) -> Gathering:
    state.tickets = [ticket for ticket in state.tickets if ticket not in gathering.tickets]
    state.gatherings.append(gathering)
    _owe(edit, OpenThread(gathering.game_id))
    return gathering


def _owe(edit: Edit, post: QueuePost) -> None:
    edit.owe(msgspec.json.encode(post))


def _keep(edit: Edit, state: QueueState) -> None:
    table = edit.table
    table.state, table.members = msgspec.json.encode(state), state.people
    table.status = "lobby" if state.people else "finished"
    times = [one.expires_at if one.offered else one.offer_at for one in state.tickets]
    table.due = {"queue": min(times)} if times else {}

"""Sends what a server's queue owes: a thread for each table that fills, offers and farewells."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import nullcontext

import discord
import msgspec

from cogs.common.access import Access, access_of
from cogs.common.base_bot import Bot
from cogs.common.error_codes import TOO_MANY_THREADS
from cogs.common.refusals import DeclinedError, explain
from cogs.common.responding import DISCORD_ERRORS, describe_failure
from cogs.courier import threads
from cogs.courier.delivery import Delivery
from cogs.courier.failures import Failure, failure_of
from cogs.courier.notify import notify
from cogs.server.queue import early_start_buttons, hindrance, leave_button
from data.store.errors import DeniedError, StorageError
from data.store.table import Person
from engine.computer import Mind
from render.message.reply import Reply
from render.words import words_for
from render.words.core.game_name import made_up_name
from services.board_game.table.new_game import NewGame
from services.board_game.table.table_setup import TableSetup
from services.server.queue import Expired, OfferToStart, OpenThread, Queue, decode_queue_post
from services.server.tickets import Gathering, company_of

log = logging.getLogger(__name__)


class QueuePresenter:
    """The queue speaks in many channels, so one that refuses it must not hold up the rest."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._queue = Queue(bot.store)
        # Or two servers' queues could seat one person at the same moment.
        self._seating_live = asyncio.Lock()

    async def present(self, delivery: Delivery) -> None:
        state = await self._queue.state(delivery.owed.guild_id)
        match decode_queue_post(delivery.owed.payload):
            case OpenThread(game_id) if gathering := state.gathering(game_id):
                live = gathering.tickets[0].wish.pace == "live"
                async with self._seating_live if live else nullcontext():
                    if await self._all_can_play(delivery, gathering):
                        await self._seat(delivery, gathering)
                        await self._queue.disband(delivery.owed.guild_id, game_id)
            case OfferToStart(user_id) if ticket := state.ticket_of(user_id):
                words = words_for(ticket.wish.language)
                count = len(company_of(ticket, state.tickets))
                text = words("queue-offer", who=f"<@{user_id}>", count=count, size=ticket.wish.size)
                row = [*early_start_buttons(words, count), leave_button(words)]
                await _tell(delivery, ticket.channel_id, [user_id], Reply(text, rows=[row]))
            case Expired(user_id, channel_id, language):
                text = words_for(language)("queue-expired", who=f"<@{user_id}>")
                await _tell(delivery, channel_id, [user_id], Reply(text))

    async def _all_can_play(self, delivery: Delivery, gathering: Gathering) -> bool:
        """Much may have changed since they asked. If so, the rest go back into the queue."""
        bot, guild_id, host = self._bot, delivery.owed.guild_id, gathering.tickets[0]
        if gathering.card_id:  # they were looked at before the card was posted
            return True
        out = []
        for ticket in gathering.tickets:
            access = await access_of(bot, guild_id, ticket.user_id, host.parent_id)
            if access in (Access.LEFT, Access.HIDDEN) or (ticket is host and access is Access.SEES):
                out.append(ticket.user_id)
            elif why := await hindrance(bot, ticket.user_id, ticket.wish):
                out.append(ticket.user_id)
                words, who = words_for(ticket.wish.language), f"<@{ticket.user_id}>"
                text = words("queue-dropped", who=who, why=explain(why, words) or "")
                await _tell(delivery, ticket.channel_id, [ticket.user_id], Reply(text))
        if out:
            await self._queue.send_back(guild_id, gathering.game_id, out)
        return not out

    async def _seat(self, delivery: Delivery, gathering: Gathering) -> None:
        host = gathering.tickets[0]
        words = words_for(host.wish.language)
        try:
            await self._open_game(delivery.owed.guild_id, gathering)
        except StorageError:
            raise
        except (DeclinedError, DeniedError, *DISCORD_ERRORS) as error:
            if isinstance(error, DISCORD_ERRORS) and failure_of(error) is Failure.PASSING:
                raise
            why = explain(error, words) or words("queue-no-channel")
            if isinstance(error, discord.HTTPException) and error.code in TOO_MANY_THREADS:
                why = words("delivery-too-many-threads")
            parent = self._bot.get_channel(host.parent_id)
            if gathering.card_id and isinstance(parent, threads.Parent):
                await threads.take_down(self._bot, parent, gathering.card_id)
            for channel_id in {ticket.channel_id for ticket in gathering.tickets}:
                people = [t.user_id for t in gathering.tickets if t.channel_id == channel_id]
                text = words("queue-failed", who=" ".join(f"<@{user}>" for user in people), why=why)
                await _tell(delivery, channel_id, people, Reply(text))

    async def _open_game(self, guild_id: int, gathering: Gathering) -> None:
        """Each step can be repeated, so a restart at any point still makes one table."""
        bot, host, game_id = self._bot, gathering.tickets[0], gathering.game_id
        if await bot.games.directory.exists(game_id):
            return
        words = words_for(host.wish.language)
        parent = bot.get_channel(host.parent_id) or await bot.fetch_channel(host.parent_id)
        if not isinstance(parent, threads.Parent):
            raise DeclinedError(words("queue-no-channel"))
        if reason := threads.obstacle(words, parent):
            raise DeclinedError(reason)
        name = made_up_name(words, game_id)
        if gathering.card_id is None:
            gathering.card_id = await threads.post_card(bot, parent, name, words.language, game_id)
            await self._queue.note_card(guild_id, game_id, gathering.card_id)
        await threads.start_thread(parent, gathering.card_id, name)
        first, *others = (Person(ticket.user_id, ticket.name) for ticket in gathering.tickets)
        wanted = NewGame(
            id=game_id,
            host=first,
            language=host.wish.language,
            pace=host.wish.pace,
            setup=TableSetup(name=name, parent_id=parent.id, in_forum=threads.is_forum(parent)),
            computers=(Mind(),) * gathering.computers,
            gathered=tuple(others),
        )
        await bot.games.lobby.open(guild_id, gathering.card_id, wanted)


async def _tell(delivery: Delivery, channel_id: int, people: Sequence[int], reply: Reply) -> None:
    """Offers and farewells come at about the hour when a person asked, so they are awake."""
    nonce = f"{delivery.owed.nonce}:{channel_id}:{people[0]}"
    owed = msgspec.structs.replace(delivery.owed, channel_id=channel_id, nonce=nonce)
    there = Delivery(delivery.bot, owed, {})
    try:
        await notify(there, people, lambda _: reply, at_once=True, in_channel=True)
    except DISCORD_ERRORS as error:
        if failure_of(error) is Failure.PASSING:
            raise
        log.info("The queue cannot post in %d (%s)", channel_id, describe_failure(error))

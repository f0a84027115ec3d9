"""Sends what a server's queue owes: a thread for each table that fills, offers and farewells."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

import discord
import msgspec

from cogs.board_game import threads
from cogs.common.base_bot import Bot
from cogs.common.error_codes import TOO_MANY_THREADS
from cogs.common.guard import DISCORD_ERRORS, describe_failure
from cogs.common.refusals import DeclinedError, explain
from cogs.common.replies import Reply
from cogs.courier.delivery import Delivery
from cogs.courier.failures import Failure, failure_of
from cogs.server.queue import early_start_buttons, leave_button
from data.store.errors import DeniedError, StorageError
from data.store.table import Person
from engine.computer import Mind
from render.words import words_for
from render.words.table_names import made_up_name
from services.board_game.new_game import NewGame
from services.board_game.table_setup import TableSetup
from services.server.queue import Expired, OfferToStart, OpenThread, Queue, decode_queue_post
from services.server.tickets import Gathering, Ticket, company_of

log = logging.getLogger(__name__)


class QueuePresenter:
    """The queue speaks in many channels, so one that refuses it must not hold up the rest."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._queue = Queue(bot.store)

    async def present(self, delivery: Delivery) -> None:
        state = await self._queue.state(delivery.owed.guild_id)
        match decode_queue_post(delivery.owed.payload):
            case OpenThread(game_id) if gathering := state.gathering(game_id):
                await self._seat(delivery, gathering)
                await self._queue.disband(delivery.owed.guild_id, game_id)
            case OfferToStart(user_id) if ticket := state.ticket_of(user_id):
                await self._offer(delivery, ticket, len(company_of(ticket, state.tickets)))
            case Expired(user_id, channel_id, language):
                words = words_for(language)
                await self._tell(
                    delivery,
                    channel_id,
                    [user_id],
                    lambda who: Reply(words("queue-expired", who=who)),
                )

    async def _offer(self, delivery: Delivery, ticket: Ticket, company: int) -> None:
        words = words_for(ticket.wish.language)
        buttons = [*early_start_buttons(words, company), leave_button(words)]

        def offer(who: str) -> Reply:
            text = words("queue-offer", who=who, count=company, size=ticket.wish.size)
            return Reply(text, rows=[buttons])

        await self._tell(delivery, ticket.channel_id, [ticket.user_id], offer)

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
                await self._tell(
                    delivery,
                    channel_id,
                    people,
                    lambda who: Reply(words("queue-failed", who=who, why=why)),
                )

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
            gathering.card_id = await threads.post_card(parent, name, words.language, game_id)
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

    async def _tell(
        self,
        delivery: Delivery,
        channel_id: int,
        people: Sequence[int],
        message: Callable[[str], Reply],
    ) -> None:
        """Offers and farewells come at about the hour when a person asked, so they are awake."""
        reply = message(" ".join(f"<@{user}>" for user in people))
        nonce = f"{delivery.owed.nonce}:{channel_id}"
        there = msgspec.structs.replace(delivery.owed, channel_id=channel_id, nonce=nonce)
        try:
            await Delivery(self._bot, there, {}).post(replace(reply, pings=people))
        except DISCORD_ERRORS as error:
            if failure_of(error) is Failure.PASSING:
                raise
            log.info("The queue cannot post in %d (%s)", channel_id, describe_failure(error))

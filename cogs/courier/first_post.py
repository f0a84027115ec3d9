"""A new table whose first message Discord refuses is deleted again, and its host told why."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.permissions import why_refused
from cogs.common.refusals import DeclinedError
from cogs.courier.courier import Courier, Progress


async def confirm_posted(interaction: Interaction, table_id: int) -> None:
    """Wait for the messages that a new table owes. Raises `DeclinedError` unless they are out."""
    bot = interaction.client
    courier = Courier.of(bot)
    match await courier.wait_for(table_id):
        case Progress.REFUSED:
            code = bot.refusals.get((await bot.store.table(table_id)).channel_id, 0)
            await courier.discard(table_id)
            raise DeclinedError(why_refused(interaction, words_of(interaction), code))
        case Progress.DELAYED:
            raise DeclinedError(words_of(interaction)("delivery-delayed"))


@asynccontextmanager
async def discarded_if_refused(interaction: Interaction, table_id: int) -> AsyncIterator[None]:
    """Around a first message that the handler posts itself.

    After a server error the table stays, since the message may have been posted all the same.
    """
    try:
        yield
    except discord.HTTPException as error:
        if error.status >= 500:
            raise
        await Courier.of(interaction.client).discard(table_id)
        raise DeclinedError(why_refused(interaction, words_of(interaction), error.code)) from None

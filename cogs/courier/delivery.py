"""One attempt to send one outbox entry, which may become several Discord messages."""

import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from hashlib import blake2b

import discord

from cogs.common.replies import Reply, edit, post
from cogs.courier.failures import CANNOT_EDIT, MISSING_PERMISSIONS, Failure, failure_of
from data.store.outbox import Owed

log = logging.getLogger(__name__)


class Delivery:
    """A presenter calls these, and lets their errors through: the courier deals with them.

    `plain` is what to say if Discord will not take the picture. Without it, the picture's alt text
    stands in. A `part` that went out on an earlier attempt is not sent again.
    """

    def __init__(self, bot: discord.Client, owed: Owed, sent: dict[str, int]) -> None:
        self.owed = owed
        self._bot = bot
        self._sent = sent
        # Not from the cache, which forgets an archived thread. Sending to one reopens it.
        self._channel = bot.get_partial_messageable(owed.channel_id, guild_id=owed.guild_id)

    @property
    def message_id(self) -> int | None:
        """Of the main part, once it is posted."""
        return self._sent.get("")

    async def post(
        self,
        reply: Reply,
        *,
        plain: Reply | None = None,
        in_words: Callable[[], Iterable[str]] = tuple,
        part: str = "",
    ) -> None:
        """A new message in the table's channel. The main part is kept under the owed key.

        If it goes without a picture, the pages of `in_words` go first, and its buttons last.
        """
        if part in self._sent:
            return

        async def send(version: Reply) -> None:
            for number, page in enumerate(() if version.picture else in_words()):
                await self.post(Reply(page, silent=True), part=f"{part}/{number}")
            message = await post(self._channel, version, nonce=self._nonce(part))
            self._sent[part] = message.id

        await _with_fallback(send, reply, plain)

    async def update(self, reply: Reply, *, plain: Reply | None = None) -> None:
        """Edit the message last sent under the owed key. If that is gone, post afresh."""
        if not await self.amend(reply, plain=plain):
            await self.post(reply, plain=plain)

    async def amend(
        self, reply: Reply, *, plain: Reply | None = None, message_id: int | None = None
    ) -> bool:
        """Like `update`, but only says so if there is nothing to edit. It may name a message."""
        message_id = message_id or self.owed.message_id
        if message_id is None:
            return False
        message = self._channel.get_partial_message(message_id)
        try:
            await _with_fallback(lambda version: edit(message, version), reply, plain)
        except discord.HTTPException as error:
            if error.code not in CANNOT_EDIT:
                raise
            return False
        return True

    async def whisper(self, user_id: int, reply: Reply) -> bool:
        """A DM. False if the person cannot be reached that way."""
        part = f"dm-{user_id}"
        if part not in self._sent:
            try:
                channel = await self._bot.create_dm(discord.Object(user_id))
                self._sent[part] = (await post(channel, reply, nonce=self._nonce(part))).id
            except discord.HTTPException as error:
                # One person's DMs must not hold up the table for long.
                if failure_of(error) is Failure.PASSING and self.owed.attempts < 2:
                    raise
                self._sent[part] = 0
        return self._sent[part] != 0

    def _nonce(self, part: str) -> str:
        return blake2b(f"{self.owed.nonce}:{part}".encode(), digest_size=12).hexdigest()


async def _with_fallback(
    send: Callable[[Reply], Awaitable[None]], reply: Reply, plain: Reply | None
) -> None:
    try:
        await send(reply)
    except discord.HTTPException as error:
        rejected = failure_of(error) is Failure.REJECTED
        if reply.picture is None or not (rejected or error.code == MISSING_PERMISSIONS):
            raise
        log.info("Discord refused a picture (code %d); sending text", error.code)
        described = replace(reply, text=f"{reply.text}\n-# {reply.picture.alt}", picture=None)
        await send(plain or described)

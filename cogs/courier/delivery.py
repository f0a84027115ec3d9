"""One attempt to send one outbox entry, which may become several Discord messages."""

from collections.abc import Callable, Iterable
from functools import partial
from hashlib import blake2b

import discord

from cogs.common.access import Access, access_of
from cogs.common.base_bot import Bot
from cogs.common.error_codes import CANNOT_EDIT, UNKNOWN_MESSAGE
from cogs.common.replies import edit, post
from cogs.common.uploads import may_upload
from cogs.courier.failures import Failure, failure_of
from cogs.courier.fallbacks import send_what_goes
from data.store.outbox import Owed
from render.message.reply import Reply


class Delivery:
    """A presenter calls these, and lets their errors through: the courier deals with them.

    `plain` is what to say if Discord will not take the picture. Without it, the picture's alt text
    stands in. If Discord will not take the words, the pings and the buttons go alone.
    A `part` that went out on an earlier attempt is not sent again.
    """

    def __init__(self, bot: Bot, owed: Owed, sent: dict[str, int]) -> None:
        self.owed = owed
        self.bot = bot
        #: Whether the channel has taken a new message in this attempt.
        self.reached_channel = False
        self._sent = sent
        # Not from the cache, which forgets an archived thread. Sending to one reopens it.
        self._channel = bot.get_partial_messageable(owed.channel_id, guild_id=owed.guild_id)

    @property
    def may_upload(self) -> bool:
        """False while the server is known to refuse files, so that nothing need be drawn."""
        return may_upload(self.bot, self.owed.guild_id)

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
            for number, page in enumerate(() if version.pictures else in_words()):
                await self.post_page(page, f"{part}/{number}")
            message = await post(self._channel, version, nonce=self._nonce(part))
            self._sent[part], self.reached_channel = message.id, True

        await send_what_goes(self.bot, self.owed, send, reply, plain=plain)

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
            await send_what_goes(self.bot, self.owed, partial(edit, message), reply, plain=plain)
        except discord.HTTPException as error:
            if error.code not in CANNOT_EDIT:
                raise
            return False
        return True

    async def is_deleted(self, message_id: int) -> bool:
        """Finds out by an edit that changes nothing, since reading takes another permission."""
        try:
            message = self._channel.get_partial_message(message_id)
            await message.edit(allowed_mentions=discord.AllowedMentions.none())
        except discord.HTTPException as error:
            return error.code == UNKNOWN_MESSAGE
        return False

    async def whisper(self, user_id: int, reply: Reply) -> bool:
        """A DM. False if the person cannot be reached that way, or may not see the table."""
        part = f"dm-{user_id}"
        if part not in self._sent:
            owed = self.owed
            access = await access_of(self.bot, owed.guild_id, user_id, owed.channel_id)
            if access < Access.NO_CHANNEL:
                return False
            try:
                channel = await self.bot.create_dm(discord.Object(user_id))
                self._sent[part] = (await post(channel, reply, nonce=self._nonce(part))).id
            except discord.HTTPException as error:
                # One person's DMs must not hold up the table for long.
                if failure_of(error) is Failure.PASSING and self.owed.attempts < 2:
                    raise
                self._sent[part] = 0
        return self._sent[part] != 0

    def _nonce(self, part: str) -> str:
        return blake2b(f"{self.owed.nonce}:{part}".encode(), digest_size=12).hexdigest()

    async def post_page(self, page: str, part: str) -> None:
        """Words that go before the main part, and are skipped if Discord rejects them."""
        try:
            await self.post(Reply(page, silent=True), part=part)
        except discord.HTTPException as error:
            if failure_of(error) is not Failure.REJECTED:
                raise
            self._sent[part] = 0

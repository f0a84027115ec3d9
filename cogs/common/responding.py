"""An interaction's first response: the reply itself if that is ready in time, else a deferral."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, Final

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context, interaction_message_response_params

#: Discord said no, or could not be reached.
DISCORD_ERRORS: Final = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
#: Of Discord's three seconds. The rest is for the interaction's way here and the deferral's back.
DEFER_AFTER: Final = 1.2

_ALREADY_ACKNOWLEDGED: Final = 40060
_EXPIRED: Final = 10062
_CALLBACK: Final = "/interactions/{webhook_id}/{webhook_token}/callback"
_KEY: Final = "responder"

log = logging.getLogger(__name__)


class Responder:
    """Discord takes one first response. This keeps a reply and a deferral from racing for it."""

    def __init__(self, interaction: discord.Interaction, *, opens: bool = False) -> None:
        self._interaction = interaction
        #: Whether the original response is a new private message, and not the one pressed.
        self.opens = opens or interaction.message is None
        #: Of that message, once it exists.
        self.message_id = None if opens or not interaction.message else interaction.message.id
        #: Whether the person has been shown anything but "thinking…".
        self.shown = False
        #: Whether Discord has stopped waiting, and shown the interaction as failed.
        self.expired = False
        #: Called when a reply is ready, and only the network is left to wait for.
        self.on_reply: Callable[[], None] = lambda: None
        self._tried = self._acknowledged = False
        self._one_at_a_time = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None
        interaction.extras[_KEY] = self

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Responder":
        responder: Responder = interaction.extras.get(_KEY) or cls(interaction)
        return responder

    @property
    def acknowledged(self) -> bool:
        return self._acknowledged or self._interaction.response.is_done()

    @property
    def untouched(self) -> bool:
        """No first response has been tried."""
        return not self._tried and not self.acknowledged

    async def respond(self, send: Callable[[], Awaitable[object]]) -> bool:
        """Make `send` the first response. False: it was deferred instead, so edit the original."""
        self._tried = True
        async with self._one_at_a_time:
            if self.acknowledged:
                return False
            try:
                await send()
                return True
            except DISCORD_ERRORS as error:
                if _is_refusal(error):
                    raise
                log.warning("A first response failed: %s", describe_failure(error))
        await self.defer()
        return False

    async def update(self, changes: dict[str, Any]) -> None:
        """As `response.edit_message`, which would have the whole message sent back and parse it."""
        interaction, kind = self._interaction, discord.InteractionResponseType.message_update
        request = interaction_message_response_params(type=kind.value, **changes)
        await async_context.get().request(
            Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token),
            interaction._session,
            payload=request.payload,
            multipart=request.multipart,
            files=request.files,
        )
        self._acknowledged = True

    async def defer(self) -> None:
        self._tried = True
        async with self._one_at_a_time:
            if self.acknowledged:
                return
            try:
                await self._interaction.response.defer(ephemeral=self.opens, thinking=self.opens)
            except discord.HTTPException as error:
                self.expired = error.code == _EXPIRED
                if error.code != _ALREADY_ACKNOWLEDGED:
                    raise
                self._acknowledged = True  # an earlier try arrived, though its receipt did not

    def defer_when_late(self) -> asyncio.TimerHandle:
        """Cancel the timer once the interaction has been handled."""

        def start() -> None:
            self._deferral = asyncio.create_task(self.settle())

        return asyncio.get_running_loop().call_later(DEFER_AFTER, start)

    async def settle(self) -> None:
        """Defer unless there has been a response. A failure is only logged."""
        try:
            if not self.expired:
                await self.defer()
        except DISCORD_ERRORS as error:
            log.warning("An interaction could not be acknowledged: %s", describe_failure(error))


def describe_failure(error: BaseException) -> str:
    """For the log. The text of a network error may hold an interaction's token, in its URL."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def _is_refusal(error: BaseException) -> bool:
    """Of the message itself, so that sending it another way would fail too."""
    return (
        isinstance(error, discord.HTTPException)
        and error.status in (400, 403, 413)
        and error.code != _ALREADY_ACKNOWLEDGED
    )


def certificate_trouble(error: BaseException) -> str | None:
    """For the operator, if that is why Discord could not be reached."""
    if not isinstance(error, aiohttp.ClientConnectorCertificateError):
        return None
    return (
        "Discord's certificate cannot be verified, most likely because Python has no certificate "
        'store. On macOS run "Install Certificates.command" in Python\'s folder; '
        "on Linux install ca-certificates. Otherwise check this machine's date and its proxy."
    )

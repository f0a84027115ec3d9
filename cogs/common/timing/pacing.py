"""Keeps the bot's requests, taken together, inside Discord's limits.

discord.py follows the limit of each route, but meets the global one only by being refused.
"""

import asyncio
import re
import time
from collections import deque
from typing import Final

import aiohttp
import discord.http

REQUESTS_PER_SECOND: Final = 40  # of Discord's 50
#: Discord bans an address for 10,000 refusals in ten minutes. After this many, the bot crawls.
MOST_REFUSALS: Final = 2_000
_REFUSAL_WINDOW: Final = 600
_REFUSED: Final = (401, 403, 429)
#: Replies to an interaction do not count against the global limit.
_EXEMPT: Final = {"interactions", "webhooks"}
#: Seconds that discord.py may sit out a rate limit, before it raises `RateLimited` instead.
LONGEST_WAIT: Final = 30
#: Creating these takes no nonce, so discord.py's own retry could make a second one.
_NO_NONCE: Final = re.compile(r"/(channels/\d+/threads|scheduled-events)$")


class _Bucket(discord.http.Ratelimit):
    """discord.py raises for any bucket that resets after `LONGEST_WAIT`, even with requests left.

    So while some are left, it is told of an earlier reset. Each reply corrects its count.
    """

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        super().update(response, use_clock=use_clock)
        if self.remaining > 0 and self.reset_after >= LONGEST_WAIT:
            self.reset_after = LONGEST_WAIT - 1
            self.expires = asyncio.get_running_loop().time() + self.reset_after


class Pacer:
    """Give `trace` to discord.py, and each request waits for its turn."""

    def __init__(self) -> None:
        discord.http.Ratelimit = _Bucket  # type: ignore[misc]
        self._requests, self._connections = _Gate(), _Gate()
        self._refusals: deque[float] = deque(maxlen=MOST_REFUSALS)
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._before)
        self.trace.on_request_end.append(self._after)
        self.trace.on_request_exception.append(_stop_retry)

    @property
    def gap(self) -> float:
        """Seconds between two requests."""
        full = len(self._refusals) == MOST_REFUSALS
        if full and time.monotonic() - self._refusals[0] < _REFUSAL_WINDOW:
            return 1
        return 1 / REQUESTS_PER_SECOND

    async def _before(
        self, _: aiohttp.ClientSession, __: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if request.url.scheme.startswith("ws"):
            # discord.py does not pause between tries at a gateway that hangs up at once.
            await self._connections.enter(1)
        elif _EXEMPT.isdisjoint(request.url.parts):
            await self._requests.enter(self.gap)

    async def _after(
        self, _: aiohttp.ClientSession, __: object, request: aiohttp.TraceRequestEndParams
    ) -> None:
        if request.response.status in _REFUSED:
            self._refusals.append(time.monotonic())
        elif request.response.status >= 500:
            await _stop_retry(_, __, request)


async def _stop_retry(
    _: aiohttp.ClientSession,
    __: object,
    request: aiohttp.TraceRequestEndParams | aiohttp.TraceRequestExceptionParams,
) -> None:
    """Raises what discord.py does not retry. The caller can look whether it was made."""
    cancelled = isinstance(getattr(request, "exception", None), asyncio.CancelledError)
    if request.method == "POST" and _NO_NONCE.search(request.url.path) and not cancelled:
        raise aiohttp.ClientConnectionError


class _Gate:
    def __init__(self) -> None:
        self._queue = asyncio.Lock()
        self._last = float("-inf")

    async def enter(self, gap: float) -> None:
        """In order of arrival, and no sooner than `gap` seconds after the one before."""
        async with self._queue:
            await asyncio.sleep(max(0, self._last + gap - time.monotonic()))
            self._last = time.monotonic()

"""A few clicks are worked on at a time. The rest are acknowledged first, and served in order.

If every click began its work at once, they would all finish late.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Final

from cogs.common.responding import Responder

AT_ONCE: Final = 16
#: That may wait, in all and from one server.
MOST_WAITING: Final = 5000
MOST_FROM_ONE_SERVER: Final = 2500
#: Acknowledgements under way. Each takes a connection, and opening one costs more than using it.
_CONNECTIONS: Final = 150
#: After so many seconds Discord has given up, and the effort is better spent on a later click.
_HOPELESS: Final = 2.7
#: A click that takes longer is waiting for something, and need not keep others out.
_LONGEST_HOLD: Final = 0.5


class BusyError(Exception):
    """Too many clicks are waiting already."""


class Admission:
    def __init__(self) -> None:
        self._unread: deque[tuple[float, Callable[[], None]]] = deque()  # with when it is hopeless
        self._working: set[Responder] = set()
        #: By server. The first is served next, and then goes to the back.
        self._lines: dict[int, deque[tuple[Responder, asyncio.Future[None]]]] = {}
        self._connections = asyncio.Semaphore(_CONNECTIONS)
        self._deferrals: set[asyncio.Task[None]] = set()
        self.waiting = 0

    def arrive(self, read: Callable[[], None]) -> None:
        """`read` an interaction once it can be acknowledged, and never if that comes too late.

        Reading one costs about as much as acknowledging one, so a flood would crowd those out.
        """
        self._unread.append((asyncio.get_running_loop().time() + _HOPELESS, read))
        self._read_on()

    @asynccontextmanager
    async def turn(self, server: int, responder: Responder) -> AsyncIterator[None]:
        """The turn ends when its reply is ready. Raises `BusyError`."""
        if len(self._working) < AT_ONCE and not self.waiting:
            self._working.add(responder)
        else:
            await self._wait(server, responder)
        responder.on_reply = lambda: self._release(responder)
        timer = asyncio.get_running_loop().call_later(_LONGEST_HOLD, responder.on_reply)
        try:
            yield
        finally:
            timer.cancel()
            self._release(responder)

    async def acknowledge(self, send: Callable[[], Awaitable[None]]) -> None:
        """Send a first response, as soon as a connection is free."""
        try:
            async with self._connections:
                await send()
        finally:
            asyncio.get_running_loop().call_soon(self._read_on)

    def _read_on(self) -> None:
        loop = asyncio.get_running_loop()
        while self._unread and self._unread[0][0] < loop.time():
            self._unread.popleft()
        if self._unread and not self._connections.locked():
            _, read = self._unread.popleft()
            if self._unread:
                loop.call_soon(self._read_on)
            read()
        self._admit()

    async def _wait(self, server: int, responder: Responder) -> None:
        full = len(self._lines.get(server, ())) >= MOST_FROM_ONE_SERVER
        if full or self.waiting >= MOST_WAITING:
            raise BusyError
        admitted = asyncio.get_running_loop().create_future()
        self._lines.setdefault(server, deque()).append((responder, admitted))
        self.waiting += 1
        deferral = asyncio.create_task(self.acknowledge(responder.settle))
        self._deferrals.add(deferral)
        deferral.add_done_callback(self._deferrals.discard)
        await admitted

    def _release(self, responder: Responder) -> None:
        self._working.discard(responder)
        self._admit()

    def _admit(self) -> None:
        """Nobody while acknowledgements queue: they have three seconds, and work has minutes."""
        if self._unread or self._connections.locked():
            return
        while self._lines and len(self._working) < AT_ONCE:
            server = next(iter(self._lines))
            line = self._lines.pop(server)
            responder, admitted = line.popleft()
            self.waiting -= 1
            if line:
                self._lines[server] = line
            if not admitted.cancelled():
                self._working.add(responder)
                admitted.set_result(None)

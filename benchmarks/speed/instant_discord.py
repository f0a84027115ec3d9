"""The real bot, with the network replaced by a Discord that answers at once, or after a delay.

simcord would add its own work and memory to the figures, and its clock is not the real one.
"""

import asyncio
import json
import math
import time
from dataclasses import dataclass
from typing import Any, NamedTuple, cast
from unittest import mock

from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter

from benchmarks.speed import payloads
from benchmarks.speed.games import Click
from benchmarks.speed.payloads import Json
from bot import AnteUp

_DEFERRALS = (5, 6)


class Reply(NamedTuple):
    at: float  # by `time.perf_counter`
    acknowledged: float  # sooner, if it was deferred


@dataclass
class Link:
    """Each request takes `latency`, after its turn on an uplink that they all share."""

    latency: float = 0
    bits_a_second: float = math.inf
    _free_at: float = 0

    async def carry(self, size: int) -> None:
        if self.latency:
            now = time.perf_counter()
            self._free_at = max(now, self._free_at) + size * 8 / self.bits_a_second
            await asyncio.sleep(self._free_at - now + self.latency)


def _size(request: Json) -> int:
    """Of its body, which the real client would serialise here too."""
    body = request.get("payload") or request.get("json")
    parts = request.get("multipart") or request.get("form") or ()
    return len(json.dumps(body)) + sum(
        len(value) if isinstance(value := part["value"], str) else value.getbuffer().nbytes
        for part in parts
    )


class InstantDiscord:
    def __init__(self, bot: AnteUp) -> None:
        self.bot = bot
        self.link = Link()
        self.posts = self.pictures_posted = self.panel_pictures = 0
        self.private_bytes = self.public_bytes = 0
        self.panels: dict[int, str] = {}  # the id of each person's latest
        self._openers: dict[str, int] = {}  # by token
        self._deferred: dict[str, float] = {}  # when, by token
        self._replies: dict[str, asyncio.Future[Reply]] = {}

    async def log_in(self) -> None:
        mock.patch.object(self.bot.http, "request", self._request).start()
        mock.patch.object(AsyncWebhookAdapter, "request", self._webhook).start()
        await self.bot.login("token")
        self.bot._ready.set()
        self.bot.dispatch("ready")

    def send_servers(self, games: int) -> None:
        """A channel for each game, as the gateway would fill the cache."""
        for server in payloads.servers(games):
            self.bot._connection._add_guild_from_data(cast(Any, server))

    def press(self, click: Click, *, play: bool = False) -> asyncio.Future[Reply]:
        """Give the click's answer from the panel, or only press Play."""
        panel = payloads.message()
        panel["id"] = self.panels.get(click.user_id, panel["id"])
        interaction: Any = payloads.play(click) if play else payloads.answer(click, panel)
        token = interaction["token"]
        if play:
            self._openers[token] = click.user_id
        reply = self._replies[token] = asyncio.get_running_loop().create_future()
        self.bot._connection.parsers["INTERACTION_CREATE"](interaction)
        return reply

    async def _request(self, route: Route, **request: object) -> object:
        size = _size(request)
        self.public_bytes += size
        await self.link.carry(size)
        if "/messages" in route.path:
            self.posts += route.method == "POST"
            self.pictures_posted += bool(request.get("files"))
        return payloads.answer_to(route.url)

    async def _webhook(self, route: Route, *_: object, **request: object) -> object:
        token, size, message = route.webhook_token or "", _size(request), payloads.message()
        self.private_bytes += size
        self.panel_pictures += bool(request.get("files"))
        await self.link.carry(size)
        if cast(Json, request.get("payload") or {}).get("type") in _DEFERRALS:
            self._deferred[token] = time.perf_counter()
        elif reply := self._replies.pop(token, None):
            now = time.perf_counter()
            reply.set_result(Reply(now, self._deferred.pop(token, now)))
            if opener := self._openers.pop(token, None):
                self.panels[opener] = message["id"]
        if route.path.endswith("/callback"):
            return {"interaction": {"id": token, "type": 3, "response_message_id": message["id"]}}
        return message

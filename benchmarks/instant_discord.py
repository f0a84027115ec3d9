"""The real bot, with the network replaced by a Discord that answers at once, or after a delay.

simcord would add its own work and memory to the figures, and its clock is not the real one.
"""

import asyncio
import itertools
import json
import math
import time
from dataclasses import dataclass
from typing import Any, NamedTuple, cast
from unittest import mock

import discord
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter

from benchmarks.games import GAMES_A_SERVER, Click
from bot import AnteUp
from cogs.board_game.panel.rows import KEY
from cogs.controls.components import Address

Json = dict[str, Any]
_BOT: Json = {"id": "1", "username": "Ante Up", "discriminator": "0", "avatar": None}
_DEFERRALS = (5, 6)
_ALLOWED = str(discord.Permissions.all().value)


class Reply(NamedTuple):
    at: float  # by `time.perf_counter`
    first_request: bool  # no deferral came before it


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


def _member(user_id: int) -> Json:
    user = _BOT | {"id": str(user_id), "username": f"Player {user_id % 10 + 1}"}
    return {"user": user, "roles": [], "flags": 0, "joined_at": None, "permissions": _ALLOWED}


def _channel(channel_id: int) -> Json:
    return {"id": str(channel_id), "type": 0, "name": "saloon", "position": 0}


class InstantDiscord:
    def __init__(self, bot: AnteUp) -> None:
        self.bot = bot
        self.link = Link()
        self.posts = self.pictures_posted = self.panel_pictures = 0
        self.private_bytes = self.public_bytes = 0
        self.panels: dict[int, str] = {}  # the id of each person's latest
        self._openers: dict[str, int] = {}  # by token
        self._deferred: set[str] = set()
        self._ids = itertools.count(discord.utils.time_snowflake(discord.utils.utcnow()))
        self._replies: dict[str, asyncio.Future[Reply]] = {}

    async def log_in(self) -> None:
        mock.patch.object(self.bot.http, "request", self._request).start()
        mock.patch.object(AsyncWebhookAdapter, "request", self._webhook).start()
        await self.bot.login("token")
        self.bot._ready.set()
        self.bot.dispatch("ready")

    def send_servers(self, games: int) -> None:
        """A channel for each game, as the gateway would fill the cache."""
        for guild_id, first in enumerate(range(1, games + 1, GAMES_A_SERVER), start=1):
            channels = [_channel(n) for n in range(first, first + GAMES_A_SERVER)]
            guild: Any = {"id": str(guild_id), "name": "Darkrock", "channels": channels}
            self.bot._connection._add_guild_from_data(guild)

    def press(self, click: Click, *, play: bool = False) -> asyncio.Future[Reply]:
        """Give the click's answer from the panel, or only press Play."""
        token = str(next(self._ids))
        if play:
            control: Json = {"type": 2, "style": 1, "label": "Play"}
            address = Address("panel", "play", click.table_id)
        elif click.anyway:
            control = {"type": 2, "style": 2, "label": "Anyway"}
            address = Address("panel", "anyway", click.table_id, click.question_id, *click.answer)
        else:
            control = {"type": 3, "options": []}
            address = Address("panel", "pick", click.table_id, click.question_id)
        control["custom_id"] = str(address)
        message = self._message() | {"components": [{"type": 1, "components": [control]}]}
        if play:
            self._openers[token] = click.user_id
        else:
            message["id"] = self.panels.get(click.user_id, message["id"])
        interaction: Any = {
            "id": token,
            "token": token,
            "application_id": "1",
            "type": 3,
            "version": 1,
            "guild_id": str(click.guild_id),
            "channel": _channel(click.channel_id),
            "member": _member(click.user_id),
            "app_permissions": _ALLOWED,
            "locale": "en-US",
            "attachment_size_limit": 10 * 2**20,
            "message": message,
            "data": {
                "custom_id": str(address),
                "component_type": control["type"],
                "values": [f"{n}{KEY}{key}" for n, key in enumerate(click.answer)],
            },
        }
        reply = self._replies[token] = asyncio.get_running_loop().create_future()
        self.bot._connection.parse_interaction_create(interaction)
        return reply

    def _message(self) -> Json:
        return {"id": str(next(self._ids)), "channel_id": "1", "type": 0, "content": ""}

    async def _request(self, route: Route, **request: object) -> object:
        size = _size(request)
        self.public_bytes += size
        await self.link.carry(size)
        if "/messages" in route.path:
            self.posts += route.method == "POST"
            self.pictures_posted += bool(request.get("files"))
            return self._message()
        if "/members/" in route.path:
            return _member(int(route.url.rpartition("/")[2]))
        if route.path.endswith("/commands"):
            return []
        return _BOT | {
            "name": "Ante Up", "description": "", "icon": None, "owner": _BOT, "verify_key": "",
            "bot_public": False, "bot_require_code_grant": False,
        }  # fmt: skip

    async def _webhook(self, route: Route, *_: object, **request: object) -> object:
        token, size, message = route.webhook_token or "", _size(request), self._message()
        self.private_bytes += size
        self.panel_pictures += bool(request.get("files"))
        await self.link.carry(size)
        if cast(Json, request.get("payload") or {}).get("type") in _DEFERRALS:
            self._deferred.add(token)
        elif reply := self._replies.pop(token, None):
            reply.set_result(Reply(time.perf_counter(), token not in self._deferred))
            self._deferred.discard(token)
            if opener := self._openers.pop(token, None):
                self.panels[opener] = message["id"]
        if route.path.endswith("/callback"):
            return {"interaction": {"id": token, "type": 3, "response_message_id": message["id"]}}
        return message

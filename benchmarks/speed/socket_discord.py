"""A Discord on 127.0.0.1 for the real bot in another process: a gateway and slow replies.

It holds each first response to the three seconds, and hands each panel back with the next press.
"""

import asyncio
import itertools
import json
import multiprocessing
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final, TypeAlias

import discord
import psutil
import yarl
from aiohttp import web

from benchmarks.speed import games, payloads
from benchmarks.speed.payloads import Json
from bot import AnteUp, create_bot
from cli.gc_tuning import spare_long_lived_objects, tune_for_clicks

Extra: TypeAlias = Callable[[AnteUp], Coroutine[Any, Any, None]]

PATIENCE: Final = 3.0
_DEFERRALS: Final = (5, 6)


@dataclass
class Exchange:
    """An interaction. Its times are seconds since it was sent, when a request reached Discord."""

    sent: float
    acknowledged: float | None = None
    shown: float | None = None
    message: Json = field(default_factory=dict)
    ended: asyncio.Event = field(default_factory=asyncio.Event)


class SocketDiscord:
    def __init__(self, games: int, round_trip: float) -> None:
        self.round_trip = round_trip
        self.process = psutil.Process()  # the bot's, once it runs
        self.posts: list[Json] = []
        self._games = games
        self._exchanges: dict[str, Exchange] = {}
        self._sequence = itertools.count(1)
        self._socket = web.WebSocketResponse()
        self._ready = asyncio.Event()
        self._port = 0

    async def send(self, interaction: Json) -> Exchange:
        exchange = self._exchanges[interaction["token"]] = Exchange(time.perf_counter())
        await self._dispatch("INTERACTION_CREATE", interaction)
        return exchange

    async def ask(self, interaction: Json) -> Exchange:
        exchange = await self.send(interaction)
        await asyncio.wait_for(exchange.ended.wait(), 60)
        return exchange

    def loop_cpu(self) -> float:
        """Seconds so far on the bot's main thread."""
        main = next(each for each in self.process.threads() if each.id == self.process.pid)
        return main.user_time + main.system_time

    @asynccontextmanager
    async def serving(self, database: Path, extra: Extra | None = None) -> AsyncIterator[None]:
        """`extra` runs in the bot's process when it is ready."""
        app = web.Application(client_max_size=11 * 2**20)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_route("*", "/api/{path:.*}", self._rest)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
        self._port = runner.addresses[0][1]
        spawn = multiprocessing.get_context("spawn")
        bot = spawn.Process(target=_run_bot, args=(database, self._port, extra))
        bot.start()
        self.process = psutil.Process(bot.pid)
        try:
            await asyncio.wait_for(self._ready.wait(), 120)
            yield
        finally:
            for process in (*self.process.children(), self.process):
                process.kill()
            bot.join()
            await runner.cleanup()

    async def _dispatch(self, name: str, data: Json) -> None:
        await self._socket.send_json({"op": 0, "t": name, "s": next(self._sequence), "d": data})

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        await self._socket.prepare(request)
        await self._socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in self._socket:
            if json.loads(frame.data)["op"] == 1:
                await self._socket.send_json({"op": 11})
                continue
            servers = payloads.servers(self._games)
            ready = {
                "user": payloads.BOT, "session_id": "1", "shard": [0, 1], "resume_gateway_url": "",
                "guilds": [{"id": each["id"], "unavailable": True} for each in servers],
                "application": {"id": "1", "flags": 0},
            }  # fmt: skip
            await self._dispatch("READY", ready)
            for server in servers:
                await self._dispatch("GUILD_CREATE", server)
        return self._socket

    async def _rest(self, request: web.Request) -> web.Response:
        raw, path = await request.read(), request.match_info["path"].split("/")
        body = json.loads(raw) if request.content_type == "application/json" else None
        # The interaction's way to the bot is counted here too.
        arrived = time.perf_counter() + self.round_trip
        await asyncio.sleep(self.round_trip)
        status, answer = self._answer(request.method, path, body, arrived)
        if status == 200 and path[-1] == "callback" and "with_response" not in request.query:
            return web.Response(status=204)
        headers = {"Content-Type": "application/json"}
        return web.Response(body=json.dumps(answer).encode(), status=status, headers=headers)

    def _answer(self, method: str, path: list[str], body: Any, at: float) -> tuple[int, object]:  # noqa: ANN401
        if path[0] in ("interactions", "webhooks"):
            return self._reply(self._exchanges[path[2]], path, body, at)
        if path == ["ready"]:
            self._ready.set()
        if path == ["gateway", "bot"]:
            logins = {"total": 1000, "remaining": 999, "reset_after": 0, "max_concurrency": 1}
            url = f"ws://127.0.0.1:{self._port}/gateway"
            return 200, {"url": url, "shards": 1, "session_start_limit": logins}
        answer = payloads.answer_to("/".join(["", *path]), body)
        if method == "POST" and path[-1] == "messages" and isinstance(answer, dict):
            self.posts.append(answer)
        return 200, answer

    def _reply(self, exchange: Exchange, path: list[str], body: Any, at: float) -> tuple[int, Json]:  # noqa: ANN401
        first, age = path[-1] == "callback", at - exchange.sent
        if (first and age > PATIENCE) or (not first and exchange.acknowledged is None):
            exchange.ended.set()
            return 404, {"code": 10062 if first else 10015, "message": "Unknown"}
        if first:
            exchange.acknowledged = age
        data = body and (body.get("data") if first else body)
        if exchange.shown is None and data and body.get("type") not in _DEFERRALS:
            exchange.shown, exchange.message = age, payloads.message(data)
            exchange.ended.set()
        message = exchange.message or payloads.message()
        if not first:
            return 200, message
        said = {"id": path[1], "type": 3, "response_message_id": message["id"]}
        return 200, {"interaction": said, "resource": {"type": body["type"], "message": message}}


def _run_bot(database: Path, port: int, extra: Extra | None) -> None:
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    tune_for_clicks()
    games.skip_todays_backup(database)
    bot = create_bot(database)

    async def on_ready() -> None:
        if extra:
            await extra(bot)
        spare_long_lived_objects()
        await bot.http.request(discord.http.Route("GET", "/ready"))

    bot.add_listener(on_ready)
    bot.run("token", log_handler=None)

"""A small Discord on 127.0.0.1: its REST routes, with latency, limits and refusals to order."""

import asyncio
import json
import time
from dataclasses import dataclass, field
from random import Random

from aiohttp import web

from tests.recording import record
from tests.wire.gateway import Gateway
from tests.wire.rate_limits import RateLimits, reply
from tests.wire.world import EPHEMERAL, LOADING, PRIVATE_THREAD, World, buttons

API = "/api/v10"
COMMAND, COMPONENT = 2, 3
MESSAGE, THINKING, UPDATE = 4, 5, 7


@dataclass
class Request:
    at: float  # when it was due to arrive, by `time.monotonic`
    method: str
    path: str
    body: object
    files: list[tuple[str, bytes]]
    status: int = 0

    @property
    def is_exempt(self):
        return self.path.startswith(("/interactions", "/webhooks"))

    @property
    def is_post(self):
        return self.method == "POST" and self.path.endswith("/messages")


@dataclass
class Exchange:
    """An interaction, and the message that answers it."""

    payload: dict
    original: dict | None = None
    answered: bool = False
    sent_at: float = field(default_factory=time.monotonic)


def refusal(status, code, **more):
    return reply({"code": code, "message": "Refused", **more}, status)


async def until(happened, seconds=60):
    """Returns whatever `happened` gives once that is true. The limit only ends a failing test."""
    async with asyncio.timeout(seconds):
        while not (result := happened()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return result


class Loopback:
    def __init__(self):
        self.token = "MTIz.GaBc-d.e_f"
        self.world, self.gateway = World(), Gateway(self)
        self.requests = []
        self.latency = (0, 0)  # of a round trip, at least and at most
        #: Given each request, it may return the response to send in place of the usual one.
        self.refuse = lambda request: None
        #: The same, but after the request has had its effect.
        self.spoil = lambda request: None
        #: Seconds for a first response. A busy test machine needs more than Discord's 3.
        self.patience = None
        self._limits, self._random = RateLimits(), Random(1)
        self._exchanges, self._nonces = {}, {}

    async def __aenter__(self):
        app = web.Application(client_max_size=11 * 2**20)
        app.router.add_get("/gateway", self.gateway.connect)
        for route, handler in self._routes().items():
            method, path = route.split()
            app.router.add_route(method, API + path, self._serving(handler))
        app.router.add_route(
            "*", API + "/{unknown:.*}", self._serving(lambda *_, **__: refusal(405, 0))
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway_url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    # What people do

    async def slash(self, user_id, command, channel_id=World.CHANNEL, **options):
        """Returns the private reply, or None if the bot has removed it."""
        name, *subcommand = command.split()
        given = [
            {"name": k, "type": 4 if isinstance(v, int) else 3, "value": v}
            for k, v in options.items()
        ]
        places = {}
        for option in given:
            if option["value"] in self.world.channels:
                places[str(option["value"])] = self.world.channel(option["value"]) | {
                    "permissions": "0"
                }
                option |= {"type": 7, "value": str(option["value"])}
        given = [{"name": subcommand[0], "type": 1, "options": given}] if subcommand else given
        data = {
            "id": "1",
            "name": name,
            "type": 1,
            "options": given,
            "resolved": {"channels": places},
        }
        return await self._interact(self.world.interaction(COMMAND, user_id, channel_id, data))

    async def press(self, user_id, message, label):
        data = {"custom_id": buttons(message)[label], "component_type": 2}
        payload = self.world.interaction(COMPONENT, user_id, int(message["channel_id"]), data)
        return await self._interact(payload | {"message": json.loads(json.dumps(message))})

    async def _interact(self, payload):
        exchange = self._exchanges[payload["token"]] = Exchange(payload)
        await self.gateway.send("INTERACTION_CREATE", payload)
        await until(lambda: exchange.answered)
        return exchange.original

    # What the bot asks

    def _routes(self):
        world = self.world
        logins = {"total": 1000, "remaining": 999, "reset_after": 1000, "max_concurrency": 1}
        return {
            "GET /users/@me": lambda _: world.user(world.BOT),
            "GET /users/@me/guilds": lambda _: [
                {"id": str(world.GUILD), "name": "Darkrock", "permissions": str(world.granted)}
            ],
            "GET /oauth2/applications/@me": lambda _: world.application,
            "GET /gateway/bot": lambda _: {
                "url": self.gateway_url,
                "shards": 1,
                "session_start_limit": logins,
            },
            "GET /applications/{app}/commands": lambda _, app: world.commands,
            "PUT /applications/{app}/commands": self._put_commands,
            "GET /guilds/{guild}/members/{user}": lambda _, guild, user: world.member(int(user)),
            "GET /channels/{channel}": lambda _, channel: world.channel(int(channel)),
            "POST /channels/{channel}/messages": self._post,
            "PATCH /channels/{channel}/messages/{message}": self._edit,
            "DELETE /channels/{channel}/messages/{message}": self._delete,
            "POST /channels/{channel}/messages/{message}/threads": self._start_thread,
            "POST /channels/{channel}/threads": self._post_in_forum,
            "GET /guilds/{guild}/threads/active": lambda _, guild: {
                "threads": list(map(world.channel, world.threads)),
                "members": [],
            },
            "GET /guilds/{guild}/scheduled-events": lambda _, guild: list(world.events.values()),
            "POST /guilds/{guild}/scheduled-events": lambda asked, guild: world.add_event(
                asked.body
            ),
            "PATCH /guilds/{guild}/scheduled-events/{event}": self._change_event,
            "DELETE /guilds/{guild}/scheduled-events/{event}": self._change_event,
            "GET /applications/{a}/guilds/{g}/commands/{c}/permissions": lambda _, **__: refusal(
                404, 10066
            ),
            "POST /interactions/{number}/{token}/callback": self._callback,
            "POST /webhooks/{app}/{token}": self._follow_up,
            "PATCH /webhooks/{app}/{token}/messages/{message}": self._edit,
            "DELETE /webhooks/{app}/{token}/messages/{message}": self._delete,
        }

    def _serving(self, handler):
        async def serve(raw):
            body, files = await _read(raw)
            one_way = self._random.uniform(*self.latency) / 2
            await asyncio.sleep(one_way)
            arrived = float(raw.headers["X-Sent-At"]) + one_way
            request = Request(arrived, raw.method, raw.path.removeprefix(API), body, files)
            record(raw.method, request.path, dict(raw.query), body, [(n, len(d)) for n, d in files])
            response = self._answer(request, raw, handler)
            request.status = response.status
            self.requests.append(request)
            await asyncio.sleep(one_way)
            return response

        return serve

    def _answer(self, request, raw, handler):
        channel_id, headers = int(raw.match_info.get("channel", 0)) or None, {}
        if not request.is_exempt:
            if raw.headers.get("Authorization") != f"Bot {self.token}":
                return refusal(401, 0)
            if not isinstance(headers := self._limits.count(request, channel_id), dict):
                return headers
        if self.world.channels.get(channel_id) == PRIVATE_THREAD:
            return refusal(403, 50001)  # nobody has let the bot in
        if (result := self.refuse(request)) is None:
            result = handler(request, **raw.match_info)
        if (spoilt := self.spoil(request)) is not None:
            return spoilt
        return result if isinstance(result, web.Response) else reply(result, headers=headers)

    def _put_commands(self, request, app):
        self.world.commands = [
            command | {"id": str(self.world.new_id()), "application_id": app, "version": "1"}
            for command in request.body
        ]
        return self.world.commands

    def _post(self, request, channel):
        nonce = request.body["nonce"] if request.body.get("enforce_nonce") else object()
        if nonce not in self._nonces:
            self._nonces[nonce] = self.world.add_message(channel, request.body, request.files)
        return self._nonces[nonce]

    def _start_thread(self, request, channel, message):
        if int(message) in self.world.threads:
            return refusal(400, 160004)
        return self.world.add_thread(int(message), channel, request.body["name"])

    def _post_in_forum(self, request, channel):
        first = self.world.add_message(channel, request.body["message"], request.files)
        first["channel_id"] = first["id"]
        thread = self.world.add_thread(int(first["id"]), channel, request.body["name"])
        return thread | {"message": first}

    def _change_event(self, request, guild, event):
        if (found := self.world.events.pop(event, None)) is None:
            return refusal(404, 10070)
        if request.method == "DELETE":
            return web.Response(status=204)
        return self.world.events.setdefault(event, found | request.body)

    def _edit(self, request, message, token=None, **_):
        if message == "@original":
            exchange = self._exchanges[token]
            exchange.answered, message = True, exchange.original["id"]
        if (found := self.world.messages.get(message)) is None:
            return refusal(404, 10008)
        found["flags"] &= ~LOADING
        return self.world.edit_message(found, request.body, request.files)

    def _delete(self, _request, message, token=None, **_):
        message = self._exchanges[token].original["id"] if message == "@original" else message
        return (
            web.Response(status=204)
            if self.world.messages.pop(message, None)
            else refusal(404, 10008)
        )

    def _callback(self, request, number, token):
        exchange, kind = self._exchanges[token], request.body["type"]
        data, payload = request.body.get("data") or {}, exchange.payload
        if self.patience and request.at - exchange.sent_at > self.patience:
            exchange.answered = True
            return refusal(404, 10062)
        if exchange.original:
            return refusal(400, 40060)
        if kind in (MESSAGE, THINKING):
            exchange.original = self.world.add_message(payload["channel_id"], data, request.files)
            exchange.original["flags"] |= LOADING * (kind == THINKING)
        else:
            pressed = self.world.messages[payload["message"]["id"]]
            exchange.original = self.world.edit_message(pressed, data, request.files)
        exchange.answered = kind in (MESSAGE, UPDATE)
        answer = {
            "id": number,
            "type": payload["type"],
            "response_message_id": exchange.original["id"],
            "response_message_ephemeral": bool(exchange.original["flags"] & EPHEMERAL),
        }
        return {"interaction": answer, "resource": {"type": kind, "message": exchange.original}}

    def _follow_up(self, request, app, token):
        exchange = self._exchanges[token]
        if exchange.original is None:
            return refusal(404, 10015)
        assert not exchange.original["flags"] & LOADING, "deprecated: edit the original instead"
        exchange.answered = True
        return self.world.add_message(exchange.payload["channel_id"], request.body, request.files)


async def _read(raw):
    """The JSON body, and any files."""
    if raw.content_type != "multipart/form-data":
        return (await raw.json() if raw.can_read_body else None), []
    body, files = None, []
    async for part in await raw.multipart():
        if part.name == "payload_json":
            body = json.loads(await part.text())
        else:
            assert part.name == f"files[{len(files)}]"
            files.append((part.filename, bytes(await part.read())))
    return body, files

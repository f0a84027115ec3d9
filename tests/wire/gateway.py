"""Discord's gateway: HELLO, IDENTIFY, heartbeats, RESUME with a replay, and ways to fail."""

import json

from aiohttp import WSMsgType, web

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
TOKEN_REFUSED = 4004


class Gateway:
    def __init__(self, discord):
        self.discord = discord
        #: What the next connections meet: an HTTP status, or "hang up" before HELLO.
        self.mishaps = []
        self.identified = self.resumed = 0
        self.intents = None
        self._socket = None
        self._events = []  # of this session

    async def connect(self, request):
        mishap = self.mishaps.pop(0) if self.mishaps else None
        if isinstance(mishap, int):
            return web.Response(status=mishap)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        if mishap:
            await socket.close(code=1001)
            return socket
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is WSMsgType.TEXT:
                await self._receive(socket, **json.loads(frame.data))
        return socket

    async def send(self, name, data):
        """With nobody connected, it waits for a RESUME."""
        event = {"op": DISPATCH, "t": name, "s": len(self._events) + 1, "d": data}
        self._events.append(event)
        if self._socket is not None and not self._socket.closed:
            await self._socket.send_json(event)

    async def drop(self, code=4000):
        await self._socket.close(code=code)

    async def _receive(self, socket, op, d):
        if op == HEARTBEAT:
            await socket.send_json({"op": ACK})
        elif d["token"] != self.discord.token:
            await socket.close(code=TOKEN_REFUSED)
        elif op == IDENTIFY:
            await self._identify(socket, d)
        elif op == RESUME and d["session_id"] == str(self.identified):
            self._socket, self.resumed = socket, self.resumed + 1
            for event in self._events[d["seq"] :]:
                await socket.send_json(event)
            await self.send("RESUMED", {})
        else:
            await socket.send_json({"op": INVALID_SESSION, "d": False})

    async def _identify(self, socket, data):
        self._socket, self._events, self.intents = socket, [], data["intents"]
        self.identified += 1
        world = self.discord.world
        ready = {
            "v": 10,
            "user": world.user(world.BOT),
            "guilds": [{"id": str(world.GUILD), "unavailable": True}],
            "session_id": str(self.identified),
            "resume_gateway_url": self.discord.gateway_url,
            "shard": data["shard"],
            "application": {"id": str(world.BOT), "flags": 0},
        }
        await self.send("READY", ready)
        await self.send("GUILD_CREATE", world.guild())

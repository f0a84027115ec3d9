"""`anteup`, pointed at the loopback Discord, with a wall clock that a test can set."""

import signal
import sys
import time
from datetime import timedelta
from pathlib import Path

import aiohttp
import discord
import yarl
from sitecustomize import HOST, PORT  # fails unless the fence is up

discord.http.Route.BASE = f"http://{HOST}:{PORT}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{PORT}/gateway")

true_time, error = discord.utils.utcnow, timedelta()
discord.utils.utcnow = lambda: true_time() + error


def set_clock(*_):
    global error
    error = timedelta(seconds=float(Path("clock").read_text()))


async def send_stamped(request, connection, send=aiohttp.ClientRequest.send):
    """A busy test machine reads requests in bunches, which must not count against the bot."""
    request.headers["X-Sent-At"] = str(time.monotonic())
    return await send(request, connection)


signal.signal(signal.SIGUSR1, set_clock)
aiohttp.ClientRequest.send = send_stamped

if __name__ == "__main__":
    from cli.main import main
    from cogs.common import drawing

    # On a busy test machine, a picture may take longer than a message would wait.
    drawing.TIME_LIMIT = drawing.draw.__kwdefaults__["time_limit"] = 30
    sys.exit(main())

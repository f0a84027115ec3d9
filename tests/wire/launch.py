"""`anteup`, pointed at the loopback Discord, with a wall clock that a test can set."""

import signal
import sys
from datetime import timedelta
from pathlib import Path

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


signal.signal(signal.SIGUSR1, set_clock)

if __name__ == "__main__":
    from cli.main import main

    sys.exit(main())

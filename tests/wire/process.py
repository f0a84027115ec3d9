"""The real `anteup` in a process of its own, fenced in with the loopback Discord."""

import asyncio
import os
import signal
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from tests.wire.loopback import until

HERE = Path(__file__).parent


def fenced(port):
    """An environment with none of the developer's own settings or proxies."""
    path = os.pathsep.join(map(str, (HERE / "fence", HERE.parents[1])))
    return {"PYTHONPATH": path, "WIRE_PORT": str(port), "PYTHONUTF8": "1"}


class Host:
    """The machine that the bot runs on."""

    def __init__(self, discord, folder):
        self.discord, self.folder = discord, folder
        self.database = folder / "anteup.db"
        self.settings = {"DISCORD_TOKEN": discord.token, "ANTEUP_DATABASE": self.database}
        self.process = None

    @property
    def log(self):
        return (self.folder / "log").read_text("utf-8")

    async def launch(self, *words):
        (self.folder / ".env").write_text("".join(f"{k}={v}\n" for k, v in self.settings.items()))
        with (self.folder / "log").open("w") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.wire.launch", *words),
                cwd=self.folder,
                env=fenced(self.discord.port),
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    async def run(self):
        """Returns once the bot is at work."""
        await self.launch("run")
        await self.logs("Ready")

    async def logs(self, text, times=1):
        await until(lambda: self.log.count(text) >= times or self.process.returncode is not None)
        assert self.log.count(text) >= times, self.log

    async def exit_status(self):
        return await asyncio.wait_for(self.process.wait(), 60)

    async def stop(self):
        """As systemd does it, to the whole process group."""
        os.killpg(self.process.pid, signal.SIGTERM)
        return await self.exit_status()

    async def kill(self):
        if self.process and self.process.returncode is None:
            for pid in (*self.workers(), self.process.pid):
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            await self.process.wait()

    def set_clock(self, wrong_by):
        (self.folder / "clock").write_text(str(wrong_by))
        self.process.send_signal(signal.SIGUSR1)

    async def freeze(self, seconds):
        self.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(seconds)
        self.process.send_signal(signal.SIGCONT)

    def workers(self):
        """The ids of the bot's own child processes. Linux only."""
        found = []
        for thread in Path(f"/proc/{self.process.pid}/task").glob("*/children"):
            with suppress(OSError):
                found += map(int, thread.read_text().split())
        return found

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.database)) as db:
            return db.execute(query, values).fetchall()

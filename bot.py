"""Builds the bot from its cogs. `python bot.py` is `anteup run`."""

import asyncio
import logging
import secrets
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Final

from cogs.common.base_bot import Bot
from cogs.common.drawing import start_drawing, stop_drawing
from cogs.common.late_pictures import LatePictures
from cogs.common.permissions import invite_link
from cogs.common.responding import DISCORD_ERRORS, describe_failure
from cogs.common.tree import Tree, sync_if_changed
from cogs.controls.router import on_interaction
from data.content import load_content
from data.settings import content_folder
from engine.box.content import Content
from render.panel.job import warm_up
from services.runtime.workers import foreground
from services.upkeep import privacy

#: Each has `async def setup(bot)`, which adds its cogs and its dynamic items.
COGS: Final = (
    "cogs.clock",
    "cogs.courier",
    "cogs.housekeeping.cog",
    "cogs.checkup",
    "cogs.board_game.messages.presenter",
    "cogs.board_game.game_commands.cog",
    "cogs.board_game.panel.cog",
    "cogs.board_game.panel.plan_handlers",
    "cogs.board_game.actions.cog",
    "cogs.board_game.help_and_rules",
    "cogs.board_game.learn",
    "cogs.board_game.review",
    "cogs.preferences",
    "cogs.faro_night",
    "cogs.server",
)

log = logging.getLogger(__name__)


class AnteUp(Bot):
    async def login(self, token: str) -> None:
        # First, so that a process that may not have the database never reaches Discord.
        await self.store.open()
        await super().login(token)

    async def setup_hook(self) -> None:
        await asyncio.gather(
            start_drawing(self.content), foreground.warm_up(partial(warm_up, self.content))
        )
        await self.add_cog(LatePictures())
        for name in COGS:
            # Not `load_extension`, which runs a module afresh and so makes twins of its classes.
            await import_module(name).setup(self)
        await privacy.repeat_erasures(self.store, self.kinds)  # before anybody can be pinged
        self.add_listener(on_interaction)
        try:
            await sync_if_changed(self)
        except DISCORD_ERRORS as error:
            # Games go on with the commands that Discord has, and the next start tries again.
            log.error("The commands could not be updated (%s)", describe_failure(error))
        log.info("Invite the bot to a server with %s", self.invite_link)

    @property
    def invite_link(self) -> str:
        return invite_link(self.application_id or 0)

    async def connect(self, *, reconnect: bool = True) -> None:
        self.shard_count = None  # type: ignore[assignment]  # Discord will say
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        """Safe at any time, and more than once."""
        try:
            if isinstance(self.loop, asyncio.AbstractEventLoop):
                await super().close()
        finally:
            stop_drawing()
            await self.games.close()
            await self.store.close()


def create_bot(
    database: Path,
    *,
    content: Content | None = None,
    new_seed: Callable[[], str] = lambda: secrets.token_hex(16),
) -> AnteUp:
    """The bot, unstarted. It opens the database when it logs in, and `close` releases it."""
    return AnteUp(database, content or load_content(content_folder()), new_seed, Tree)


if __name__ == "__main__":
    sys.exit(import_module("cli.main").main(["run", *sys.argv[1:]]))

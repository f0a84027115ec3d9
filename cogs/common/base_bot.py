"""The bot's base class, with the services that cogs use. bot.py adds the cogs to it."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any, Final, TypeAlias
from weakref import WeakSet

import discord
from discord import app_commands
from discord.ext import commands

from cogs.common.admission import Admission
from cogs.common.timing.lateness import Lateness
from cogs.common.timing.pacing import LONGEST_WAIT, Pacer
from data.store.store import Store
from data.store.table import Kind
from engine.box.content import Content
from services.board_game.service import BoardGames
from services.runtime.kinds import TableKind
from services.runtime.timekeeper import Timekeeper

#: A line for each of a person's open tables of one kind, for `/games`.
Lister: TypeAlias = Callable[["Interaction"], Awaitable[list[str]]]

_INTERACTION: Final = "INTERACTION_CREATE"


class Bot(commands.AutoShardedBot):
    def __init__(
        self,
        database: Path,
        content: Content,
        new_seed: Callable[[], str],
        tree: type[app_commands.CommandTree[Any]],
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_WAIT,
            http_trace=Pacer().trace,
            # Installed for a person alone, the bot could answer but never post.
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            shard_count=1,  # until `connect` asks Discord how many it wants
        )
        self.content = content  # of new games; a running one keeps its own
        self.new_seed = new_seed
        self.store = Store(database, discord.utils.utcnow)
        self.games = BoardGames(self.store, content)
        self.games.new_seed = new_seed
        self.kinds: dict[Kind, TableKind] = {}
        self.listers: list[Lister] = []
        #: Called with the server and channel of each click, if the bot may post there.
        self.on_sign_of_life: Callable[[int, int], Awaitable[None]] | None = None
        #: By channel: the code with which Discord has refused the courier, until a post succeeds.
        self.refusals: dict[int, int] = {}
        #: How long a table is kept once it is over. None: for good.
        self.keep_days: int | None = None
        #: Who runs this bot, for the privacy policy.
        self.contact = ""
        #: The tasks that answer clicks and commands, so that a stop can let them finish.
        self.handlers: WeakSet[asyncio.Task[Any]] = WeakSet()
        self.admission = Admission()
        self.lateness = Lateness()
        self.timekeeper = Timekeeper(self.store, self.kinds)
        parsers = self._connection.parsers
        parsers[_INTERACTION] = partial(self._arrive, parsers[_INTERACTION])

    @property
    def unavailable_servers(self) -> set[int]:
        return {guild.id for guild in self.guilds if guild.unavailable}

    def _arrive(self, parse: Callable[[Any], None], interaction: dict[str, Any]) -> None:
        # Nothing reads a pressed message's controls, and parsing them is most of a press's cost.
        if "message" in interaction:
            interaction = interaction | {"message": interaction["message"] | {"components": []}}
        self.admission.arrive(partial(parse, interaction))


Interaction: TypeAlias = discord.Interaction[Bot]

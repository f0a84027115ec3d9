"""The bot's base class, with the services that cogs use. bot.py adds the cogs to it."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias
from weakref import WeakSet

import discord
from discord import app_commands
from discord.ext import commands

from cogs.common.pacing import Pacer
from data.store.store import Store
from data.store.table import Kind
from engine.content import Content
from services.board_game.service import BoardGames
from services.kinds import TableKind
from services.timekeeper import Timekeeper

if TYPE_CHECKING:
    from cogs.courier.delivery import Delivery

Presenter: TypeAlias = Callable[["Delivery"], Awaitable[None]]
Lister: TypeAlias = Callable[["Interaction"], Awaitable[list[str]]]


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
            max_ratelimit_timeout=30,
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
        self.timekeeper = Timekeeper(self.store, self.kinds)
        self._control_ids: list[re.Pattern[str]] = []

    @property
    def unavailable_servers(self) -> set[int]:
        return {guild.id for guild in self.guilds if guild.unavailable}

    def add_table_kind(
        self, kind: Kind, service: TableKind, presenter: Presenter, lister: Lister | None = None
    ) -> None:
        """Give a kind of table its Discord side, and make it known to the clock and the courier."""
        service.present, service.list_for = presenter, lister
        self.kinds[kind] = service

    def add_dynamic_items(self, *items: type[discord.ui.DynamicItem[Any]]) -> None:
        super().add_dynamic_items(*items)
        # discord.py offers a class's template only as a property of its instances.
        self._control_ids += [item.__new__(item).template for item in items]

    def knows_control(self, custom_id: str) -> bool:
        return any(pattern.fullmatch(custom_id) for pattern in self._control_ids)


Interaction: TypeAlias = discord.Interaction[Bot]
